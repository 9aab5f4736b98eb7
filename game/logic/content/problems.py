"""Mistakes in content files, each with its file and line."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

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


class ContentError(SetupError):
    """The mistakes that were found, a line each, up to the limit."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))[:MOST_PROBLEMS]
        more = [MAY_BE_MORE] if len(self.problems) == MOST_PROBLEMS else []
        super().__init__("\n".join([*map(str, self.problems), *more]))
