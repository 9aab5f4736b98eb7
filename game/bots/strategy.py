"""How a bot of some level thinks. Each game's module holds its own strategies."""

import math
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from game.logic.kernel.moves import DRAW, PASS, Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View

RulesT = TypeVar("RulesT", bound=AnyRules)
ViewT = TypeVar("ViewT", bound=View)


class Strategy(Generic[RulesT, ViewT]):
    """Judges one position. By itself it plays anything short of giving up, which is the `random` bot."""

    fallback: ClassVar["type[Strategy[Any, Any]] | None"] = None
    """What plays where this does not fit, if not the general bot."""
    TOSS_UP: ClassVar[float | None] = None
    """The merit by which a move may trail the best and be about equal. None leaves a style no say."""

    def __init__(self, rules: RulesT, view: ViewT, random: Random) -> None:
        self.rules, self.view, self.random = rules, view, random

    @classmethod
    def fits(cls, rules: RulesT) -> bool:
        """Whether it can play with these seats, options and cards."""
        return True

    @property
    def seat(self) -> int:
        assert self.view.seat is not None, "a spectator has no move to make"
        return self.view.seat

    def merit(self, move: Move) -> float:
        return -math.inf if move.resigns else 0

    def ranked(self) -> list[Move]:
        """The legal moves, best first, with ties broken by chance."""
        return sorted(self.view.legal_moves, key=lambda move: (-self.merit(move), self.random.random()))

    def about_equal(self) -> list[Move]:
        """The best move, and then any that a style may play in its place."""
        if self.TOSS_UP is None or self.view.turn != self.seat:
            return self.ranked()[:1]
        merits = {move: self.merit(move) for move in self.view.legal_moves}
        least = max(merits.values()) - self.TOSS_UP
        close = (move for move in merits if merits[move] >= least)
        return sorted(close, key=lambda move: (-merits[move], self.random.random()))

    def force(self, move: Move) -> float:
        """How much a move spends or stakes. A pass has none."""
        if move.cards:
            return sum(1 + self.rules.faces[card].strength for card in move.cards)
        return 1 + int(move.choice) if move.choice.isdecimal() else move not in (PASS, DRAW)

    def delay(self) -> float:
        """Seconds until it acts: a beat that lets people follow, or forever if it lets the chance go by."""
        if self.view.turn != self.view.seat:
            return math.inf
        return (
            self.random.uniform(0.35, 0.5) if len(self.view.legal_moves) == 1 else self.random.uniform(0.6, 1)
        )


Levels: TypeAlias = dict[str, type[Strategy[Any, Any]]]
