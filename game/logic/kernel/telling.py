"""How an event or a move comes by its words, though neither holds any nor knows who makes them."""

from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple, TypeAlias

Names: TypeAlias = Sequence[str]


class Gist(NamedTuple):
    """The facts that it takes to name a move or a play without the pack."""

    key: str
    """Its entry under `plays` in content/wording/, such as "climbing.pair"."""
    names: tuple[str, ...] = ()
    """Of the cards that it is named after."""
    suit: str = ""
    number: int = 0


@singledispatch
def in_words(told: object, names: Names) -> str:
    """Each module of `game.logic.descriptions` registers the events and moves of its engine here."""
    raise NotImplementedError
