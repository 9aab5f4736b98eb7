"""Mistakes in content files, each with its file and line."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.logic.english import unknown
from game.logic.errors import SetupError

MOST_PROBLEMS = 100
"""Past this many, looking for more and a fix for each would only keep the modder waiting."""
MAY_BE_MORE = "There may be more mistakes: mend these, and check again."


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Place(NamedTuple):
    file: str
    line: int

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, message)


def unknown_in_mods(kind: str, word: str, known: Collection[str]) -> str:
    """For an id, which may be another mod's."""
    mod, colon, _ = word.partition(":")
    if colon and not any(each.startswith(f"{mod}:") for each in known):
        return f'unknown {kind} "{word}"; the mod "{mod}" must be on, and earlier in the load order'
    return unknown(kind, word, known)


class ContentError(SetupError):
    """The mistakes that were found, a line each, up to the limit."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))[:MOST_PROBLEMS]
        more = [MAY_BE_MORE] if len(self.problems) == MOST_PROBLEMS else []
        super().__init__("\n".join([*map(str, self.problems), *more]))
