"""Make 24's bots. Each knows a solution, so a level is how long it seems to think and when it gives up."""

import math
from functools import cached_property
from random import Random
from typing import ClassVar

from game.bots import search
from game.bots.reasons import Reason
from game.bots.strategy import Levels, Strategy
from game.logic.games.make24 import Make24, Make24View
from game.logic.games.make24.arithmetic import TARGET
from game.logic.games.make24.bank import BANDS, hardness
from game.logic.games.make24.rules import HINT, SKIP, Make24State, answer
from game.logic.games.make24.scoring import Answered, Marks, marks_of, points_at, time_allowance
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.moves import Move
from game.logic.kernel.state import with_entry
from game.logic.kernel.view import places_by, winners_of

_SECONDS_TO_WRITE = 2.5
_SPREAD = 0.55
"""Of the logarithm of the time: like a person, a bot is now and then far slower than usual."""
_FUTURES = 200
_PRESUMED = 0.7
"""How many answers' worth of belief there is that a stranger is as quick as `normal`."""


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
        return _seconds(self.usual_seconds, hardness(self.rules.values(self.view.hand)), luck)

    def ranked(self) -> list[Move]:
        moves = [answer(self.rules.solution(self.view.hand)), SKIP]
        return moves if self._seconds_needed < self.patience else moves[::-1]

    def delay(self) -> float:
        seconds = min(self._seconds_needed, self.patience) * time_allowance(len(self.view.hand))
        return max(0, seconds - self.view.clock)


class Easy(Normal):
    usual_seconds = 24
    patience = 45


class Sharp(Normal):
    usual_seconds = 4.5
    patience = math.inf


class Expert(search.Expert[Make24, Make24View, Make24State]):
    """Nothing is hidden but how quick each seat is. Its chances guess that from the answers so far."""

    baseline = Sharp
    TOSS_UP = None

    def ranked(self) -> list[Move]:
        return self.prior

    def prospects(self, also: Move | None = None) -> list[search.Prospect]:
        moves = dict.fromkeys([*self.ranked(), *filter(None, [also])])
        # Every move meets the same futures, so that any right answer does as well as the expert's.
        futures = [tuple(map(self._future, range(self.rules.seats))) for _ in range(_FUTURES)]
        chances = {base: self._chance(base, futures) for base in {*map(self._base, moves)}}
        return [search.Prospect(move, chances[self._base(move)]) for move in moves]

    def reason(self, move: Move) -> Reason:
        if move in (SKIP, HINT):
            return Reason("skips_question" if move == SKIP else "shows_step")
        if self.view.hints:
            return Reason("solves_after_hint", target=TARGET)
        points = self._scored(self.seat, [self._base(move)]) - self._scored(self.seat, [])
        return Reason("solves", target=TARGET, points=points)

    def _base(self, move: Move) -> int:
        is_forgone = move in (SKIP, HINT) or self.view.hints
        return 0 if is_forgone else points_at(self.view.clock, len(self.view.hand))

    def _chance(self, base: int, futures: list[tuple[list[int], ...]]) -> float:
        wins = 0
        for future in futures:
            answers = with_entry(future, self.seat, [base, *future[self.seat]])
            points = [self._scored(seat, bases) for seat, bases in enumerate(answers)]
            wins += self.seat in winners_of(places_by([-each for each in points]))
        return (wins + 0.25) / (len(futures) + 0.5)

    def _scored(self, seat: int, bases: list[int]) -> int:
        """The seat's points, were these the base points of its next answers."""
        card = marks_of(self.view.history, seat)
        for base in bases:
            bonuses = card.bonuses_for(base) if self.view.options.bonuses else ()
            card = Marks((*card.answers, Answered(seat, (), "", 0, base=base, bonuses=bonuses)))
        return card.points

    def _future(self, seat: int) -> list[int]:
        """Base points that the seat might earn from its questions after this one."""
        view, seats, cards = self.view, self.rules.seats, len(self.view.hand)
        pace, (low, high) = self.random.lognormvariate(*self._paces[seat]), BANDS[view.options.difficulty]
        bases = []
        for question in range(view.question + 1, view.questions):
            if question % seats == seat:
                along = (question // seats + self.random.random()) / view.questions_for(seat)
                seconds = _seconds(pace, low + (high - low) * along, self.random)
                bases.append(
                    points_at(seconds * time_allowance(cards), cards) if seconds < Normal.patience else 0
                )
        return bases

    @cached_property
    def _paces(self) -> list[tuple[float, float]]:
        """The logarithm of each seat's `usual_seconds`, and the doubt in it. It starts out as `normal`'s."""
        paces = []
        for seat in range(self.rules.seats):
            shown = list(map(_pace_shown, marks_of(self.view.history, seat).answers))
            weight = _PRESUMED + len(shown)
            mean = (_PRESUMED * math.log(Normal.usual_seconds) + sum(shown)) / weight
            paces.append((mean, _SPREAD / math.sqrt(weight)))
        return paces


def _effort(hardness: float) -> float:
    return math.pow(4, hardness - 0.5)


def _seconds(usual: float, hardness: float, luck: Random) -> float:
    return _SECONDS_TO_WRITE + usual * _effort(hardness) * luck.lognormvariate(0, _SPREAD)


def _pace_shown(answered: Answered) -> float:
    seconds = answered.seconds / time_allowance(len(answered.values))
    thinking = (seconds if answered.base else max(seconds, 1.5 * Normal.patience)) - _SECONDS_TO_WRITE
    return math.log(max(0.5, thinking) / _effort(hardness(answered.values)))


LEVELS: Levels = {"random": Skipper, "easy": Easy, "normal": Normal, "expert": Expert}
