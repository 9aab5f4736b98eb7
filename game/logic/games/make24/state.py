"""Make 24's options, and a round as the rules and as a seat see it."""

from dataclasses import dataclass
from typing import Literal

from game.logic.games.make24.solver import Values
from game.logic.kernel.options import Options, option
from game.logic.kernel.state import State
from game.logic.kernel.view import View


class Make24Options(Options):
    cards: int = option(
        4, "Cards", "Cards in a question. Five get twice the time, six four times.", ge=4, le=6
    )
    operators: Literal["basic", "extended"] = option(
        "basic", "Operators", "Basic is + − × ÷. Extended adds powers (^) and remainders (%)."
    )
    difficulty: Literal["rising", "easy", "medium", "hard"] = option(
        "rising",
        "Difficulty",
        "Harder questions have fewer solutions, or need fractions. Rising runs from easy to hard.",
    )
    bonuses: bool = option(True, "Bonuses", "Extra points for quick answers and for streaks.")


@dataclass(slots=True, kw_only=True)
class Make24State(State):
    """The seat to move holds the question's cards, and all the rest are in the stock."""

    questions: tuple[Values, ...]
    question: int = 0
    clock: float = 0
    hints: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Make24View(View):
    options: Make24Options
    questions: int
    """In the whole round, for all seats."""
    question: int
    """How many have been done with."""
    clock: float
    """Seconds spent on this one, as of the last `advance`."""
    hints: int

    @property
    def cards(self) -> tuple[str, ...]:
        """The question on the table, whoever's it is."""
        return () if self.turn is None else self.open_hands[self.turn]

    def questions_for(self, seat: int) -> int:
        return len(range(seat, self.questions, len(self.order)))
