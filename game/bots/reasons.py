"""Why a move is good, as an id with its facts, and the one place where that is put into words."""

from functools import cache
from string import Formatter
from typing import Any

import yaml

from game.logic.english import listed, with_article
from game.resources import ASSETS

_LONGEST = 90


class Reason:
    def __init__(self, id: str, **facts: object) -> None:
        self.id, self.facts = id, facts


class _Wording(Formatter):
    """The notation is explained at the top of the file of sentences."""

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        return [*map(with_article, value)] if conversion == "a" else value

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Reason):
            return in_words(value)
        if isinstance(value, list):
            return listed(value, format_spec)
        one, _, several = format_spec.partition("|")
        return (one if value == 1 else several) or str(value)


@cache
def sentences() -> dict[str, list[str]]:
    """Each id's wordings, the fullest first."""
    written = yaml.load((ASSETS / "hints.yaml").read_bytes(), yaml.CSafeLoader)
    return {key: [ways] if isinstance(ways, str) else ways for key, ways in written.items()}


def in_words(reason: Reason) -> str:
    ways = [_Wording().format(way, **reason.facts) for way in sentences()[reason.id]]
    return next((way for way in ways if len(way) <= _LONGEST), ways[-1])
