"""Make 24's bots. Each knows a solution, so a level is how long it seems to think and when it gives up."""

from functools import cached_property
from random import Random
from typing import Any, ClassVar

from game.bots import search
from game.bots.strategy import Levels, Strategy
from game.logic.chance import derive_seed
from game.logic.make24 import Make24, Make24View
from game.logic.make24.bank import hardness
from game.logic.make24.rules import SKIP, answer
from game.logic.make24.scoring import time_allowance
from game.logic.moves import Move

_SECONDS_TO_WRITE = 2.5
_SPREAD = 0.55
"""Of the logarithm of the time: like a person, a bot is now and then far slower than usual."""


class Skipper(Strategy[Make24, Make24View]):
    """The yardstick picks among the legal moves, and those list only `skip`."""

    def delay(self) -> float:
        return self.random.uniform(2, 5)


class Normal(Strategy[Make24, Make24View]):
    usual_seconds: ClassVar[float] = 11
    """For a middling question of four cards."""
    patience: ClassVar[float] = 50

    @cached_property
    def _seconds_needed(self) -> float:
        # Seeded by the question, so that `delay` and `ranked` agree however often either is asked.
        luck = Random(derive_seed(self.usual_seconds, self.view.question, *self.view.hand))
        effort = 4 ** (hardness(self.rules.values(self.view.hand)) - 0.5)
        return _SECONDS_TO_WRITE + self.usual_seconds * effort * luck.lognormvariate(0, _SPREAD)

    def ranked(self) -> list[Move]:
        moves = [answer(self.rules.solution(self.view.hand)), SKIP]
        return moves if self._seconds_needed < self.patience else moves[::-1]

    def delay(self) -> float:
        seconds = min(self._seconds_needed, self.patience) * time_allowance(len(self.view.hand))
        return max(0, seconds - self.view.clock)


class Easy(Normal):
    usual_seconds = 24
    patience = 45


class Expert(search.Expert[Any, Any, Any]):
    instinct = Normal

    def prospects(self, also: Move | None = None) -> list[search.Prospect]:
        return [search.Prospect(move, 0.5) for move in self.by_instinct]

    def ranked(self) -> list[Move]:
        return self.by_instinct


LEVELS: Levels = {"random": Skipper, "easy": Easy, "normal": Normal, "expert": Expert}
