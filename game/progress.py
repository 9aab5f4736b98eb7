"""How far a slow job has got. Code at any depth may tell of its own parts, whether or not anyone watches."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass
class Progress:
    words: str = ""
    """What is being done, such as "Loading pranks"."""
    share: float = 0
    """Of the whole job, from 0 to 1."""
    span: float = 1
    """The share that the part in hand stands for."""


WATCHED = ContextVar[Progress]("progress")
"""Each thread has its own."""


@contextmanager
def part(fraction: float, words: str = "") -> Iterator[None]:
    """What is done inside is this fraction of the part that it lies in."""
    progress = WATCHED.get(Progress())
    whole = progress.span
    progress.words, progress.span = words or progress.words, whole * fraction
    end = min(1, progress.share + progress.span)
    try:
        yield
    finally:
        progress.share, progress.span = max(progress.share, end), whole


def steps(
    items: Collection[T], fraction: float = 1, weigh: Callable[[T], float] = lambda _: 1
) -> Iterator[T]:
    """Each item as a part of its own. Together they are that fraction of the part that they lie in."""
    total = sum(map(weigh, items)) or 1
    for item in items:
        with part(fraction * weigh(item) / total):
            yield item
