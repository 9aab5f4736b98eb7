"""The one search behind every `expert`: guess the hidden cards, look ahead, and do it again.

Every move on the shortlist is tried in the same guesses, so that luck cancels out between them. Clear losers
drop out early, and the first of them gives way only to evidence. Work is counted in moves looked at,
never in seconds, so a seed gives the same answer on every machine.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from game.bots.reasons import Reason
from game.bots.strategy import RulesT, Strategy, ViewT
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move
from game.logic.kernel.state import State

StateT = TypeVar("StateT", bound=State)
Trials: TypeAlias = dict[Move, list[float]]
"""Each move's chance in each guess so far."""


class Prospect(NamedTuple):
    move: Move
    chance: float
    """Of winning after this move, from 0 to 1, judged on what the seat knows."""


class Expert(Strategy[RulesT, ViewT], Generic[RulesT, ViewT, StateT]):
    """An engine's expert names its `baseline` and says `look_ahead`. It may sharpen the other steps."""

    baseline: ClassVar[type[Strategy[Any, Any]]]
    """The strategy that proposes moves, and times them."""
    WIDTH = 4
    """Moves on the shortlist."""
    WORK = 2000
    """Spent on one decision, at most. The last guess may overrun it."""
    STUDY = 1.0
    """How many times `WORK` goes into the chances of `prospects`, once the decision is made."""
    MOST_GUESSES = 1000
    AT_ONCE = 1
    ROUND = 8
    """Guesses between looks at which moves can be dropped."""
    DROP = 1.5
    """Standard errors by which a move must trail the leader to be dropped."""
    EVIDENCE = 0.5
    """Standard errors by which a move must lead the first of the shortlist to be played instead."""
    NOISE = 1.0
    """Standard errors taken off each gap that `prospects` reports, so that luck is not called a blunder."""
    WOBBLE = 0.3
    """A difference between two moves that the next guess might always show, however alike they have been."""

    TOSS_UP: ClassVar[float | None] = 0.005
    """As a chance of winning."""

    work = 0
    is_studying = False
    """Whether the decision is made, and what is wanted of looking ahead is the chance of winning alone."""

    # What bots, hints and reviews ask.

    def ranked(self) -> list[Move]:
        return self._decided + [move for move in self.prior if move not in self._decided]

    def about_equal(self) -> list[Move]:
        """Of the moves that were tried as often as the best."""
        if self.TOSS_UP is None:
            return super().about_equal()
        best, *others = self._decided
        tried = self._trials
        rest = (move for move in others if len(tried[move]) == len(tried[best]))
        return [best, *(move for move in rest if self._gap(tried[best], tried[move])[0] <= self.TOSS_UP)]

    def force(self, move: Move) -> float:
        return self.baseline(self.rules, self.view, self.random).force(move)

    def delay(self) -> float:
        return self.baseline(self.rules, self.view, self.random).delay()

    def prospects(self, also: Move | None = None) -> list[Prospect]:
        """The moves worth a look and `also` one of the view's legal moves, the expert's own choice first.

        The chances come from fresh guesses, since those that chose a move flatter it. None tops the first.
        """
        moves = [*self._decided, also] if also and also not in self._decided else self._decided
        trials: Trials = {move: [] for move in moves}
        self.work, self.is_studying = 0, True
        self._try(moves, trials, self.MOST_GUESSES, self.STUDY * self.WORK)
        chosen = trials[moves[0]]
        prospects = []
        for move in moves:
            gap, error = self._gap(chosen, trials[move])
            chance = fmean(chosen) - max(0, gap - self.NOISE * error)
            # Half a guess at even odds, since no run of guesses proves a win or a loss.
            chance = (chance * len(chosen) + 0.25) / (len(chosen) + 0.5)
            prospects.append(Prospect(move, self.calibrated(chance)))
        return sorted(prospects, key=lambda prospect: -prospect.chance)

    def reason(self, move: Move) -> Reason:
        """One thing in the move's favour, which the view bears out."""
        if len(self.view.legal_moves) == 1:
            return Reason("only_move")
        return Reason("best_tried" if move == self._decided[0] else "runner_up")

    # What a game may sharpen.

    def shortlist(self) -> list[Move]:
        """The likeliest first. With one move on it there is no search."""
        return self.prior[: self.WIDTH]

    def guess(self, dice: Dice) -> StateT:
        """A full state that fits the view."""
        state: StateT = self.rules.guess(self.view, dice)
        return state

    def look_ahead(self, guess: StateT, moves: Sequence[Move]) -> list[float]:
        """The seat's chance after each move, were the guess right. Adds what it cost to `work`."""
        raise NotImplementedError

    def look_ahead_in(self, guesses: Sequence[StateT], moves: Sequence[Move]) -> list[list[float]]:
        """For a game that can look ahead in `AT_ONCE` guesses for little more than the price of one."""
        return [self.look_ahead(guess, moves) for guess in guesses]

    def calibrated(self, chance: float) -> float:
        """How often deals are really won that look ahead to this chance. It must rise with the chance."""
        return chance

    # The search.

    @cached_property
    def prior(self) -> list[Move]:
        """The legal moves, best first, before any search."""
        return self.baseline(self.rules, self.view, self.random).ranked()

    @cached_property
    def _decided(self) -> list[Move]:
        """The shortlist, best first."""
        running = self.shortlist()
        trials: Trials = {move: [] for move in running}
        self._trials = trials
        favourite, dropped = running[0], list[Move]()

        def standing(move: Move) -> float:
            gap, error = self._gap(trials[move], trials[favourite])
            return gap if move == favourite else gap - self.EVIDENCE * error

        for _ in range(0, self.MOST_GUESSES, self.ROUND):
            if len(running) == 1:
                break
            self._try(running, trials, self.ROUND, self.WORK)
            running = sorted(running, key=standing, reverse=True)
            if self.work >= self.WORK:
                break
            for move in running[:0:-1]:
                gap, error = self._gap(trials[running[0]], trials[move])
                if gap > self.DROP * error:
                    running.remove(move)
                    dropped.insert(0, move)
            if favourite not in running:
                favourite = running[0]
        return running + dropped

    def _try(self, moves: Sequence[Move], trials: Trials, guesses: int, until_work: float) -> None:
        for _ in range(0, guesses, self.AT_ONCE):
            batch = [self.guess(Dice(self.random.getrandbits(48))) for _ in range(self.AT_ONCE)]
            for chances in self.look_ahead_in(batch, moves):
                for move, chance in zip(moves, chances, strict=True):
                    trials[move].append(chance)
            if self.work >= until_work:
                break

    def _gap(self, one: list[float], other: list[float]) -> tuple[float, float]:
        """By how much one move did better than another in the same guesses, and the standard error."""
        gaps = [a - b for a, b in zip(one, other, strict=True)]
        gap = fmean(gaps)
        return gap, math.hypot(self.WOBBLE, *(each - gap for each in gaps)) / len(gaps)
