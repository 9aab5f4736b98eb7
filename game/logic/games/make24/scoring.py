"""What an answer is worth: points by time, bonuses for streaks, and the round's grade."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, TypeAlias

from game.logic.kernel.events import Event

POINTS = {5: 20, 7.5: 17, 10: 15, 15: 13, 20: 11, 25: 10, 30: 9, 40: 8, 50: 7, 60: 6}
"""For an answer in under so many seconds, with four cards."""
SLOWEST_POINTS = 5
GRADES = {
    75: "A+",
    68: "A",
    60: "A−",
    55: "B+",
    50: "B",
    45: "B−",
    40: "C+",
    35: "C",
    30: "C−",
    22: "D+",
    15: "D",
}
QUICK_POINTS = 15
STREAK = 3
Bonus: TypeAlias = Literal["quick", "streak", "quick_streak"]
BONUSES: dict[Bonus, int] = {"quick": 2, "streak": 3, "quick_streak": 5}


class Answered(Event):
    """A question is done with, by an answer or a skip."""

    seat: int
    values: tuple[int, ...]
    working: str
    """The answer given or, after a skip, one that would have done."""
    seconds: float
    skipped: bool = False
    base: int = 0
    bonuses: tuple[tuple[Bonus, int], ...] = ()

    @property
    def points(self) -> int:
        return self.base + sum(points for _, points in self.bonuses)


def time_allowance(cards: int) -> int:
    """Each card beyond four doubles the time."""
    return 1 << (cards - 4)


def points_at(seconds: float, cards: int) -> int:
    earned = (points for limit, points in POINTS.items() if seconds < limit * time_allowance(cards))
    return next(earned, SLOWEST_POINTS)


@dataclass(frozen=True, slots=True)
class Marks:
    """One seat's round so far."""

    answers: tuple[Answered, ...]

    @property
    def base(self) -> int:
        return sum(answer.base for answer in self.answers)

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.answers)

    @property
    def grade(self) -> str:
        return next((grade for least, grade in GRADES.items() if self.base >= least), "F")

    @property
    def streak(self) -> int:
        """A skip ends it, and so does a hinted answer."""
        return self._in_a_row(lambda answer: answer.base > 0)

    def bonuses_for(self, base: int) -> tuple[tuple[Bonus, int], ...]:
        """What the next answer earns on top of these base points."""
        quick, quick_before = base >= QUICK_POINTS, self._in_a_row(lambda answer: answer.base >= QUICK_POINTS)
        earned = {
            "quick": quick,
            "streak": base > 0 and self.streak + 1 >= STREAK,
            "quick_streak": quick and quick_before + 1 >= STREAK,
        }
        return tuple((bonus, points) for bonus, points in BONUSES.items() if earned[bonus])

    def _in_a_row(self, counts: Callable[[Answered], bool]) -> int:
        return len(list(takewhile(counts, reversed(self.answers))))


def marks_of(history: Sequence[Event], seat: int) -> Marks:
    return Marks(tuple(event for event in history if isinstance(event, Answered) and event.seat == seat))
