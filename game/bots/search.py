"""The one search behind every `expert`: guess the hidden cards, look ahead, and do it again.

Every move on the shortlist is tried in the same guesses, so that luck cancels out between them. Work is
counted in moves looked at, never in seconds, so a seed gives the same answer on every machine.
"""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.bots.strategy import RulesT, Strategy, ViewT
from game.logic.chance import Dice
from game.logic.moves import Move
from game.logic.state import State

StateT = TypeVar("StateT", bound=State)


class Prospect(NamedTuple):
    move: Move
    chance: float
    """Of first place after this move, from 0 to 1, judged on what the seat knows."""


class Expert(Strategy[RulesT, ViewT], Generic[RulesT, ViewT, StateT]):
    """A game's expert names its `instinct`, and may sharpen `shortlist`, `guess` and `look_ahead`."""

    instinct: ClassVar[type[Strategy[Any, Any]]]
    """The strategy that proposes moves, and times them."""
    WIDTH = 4
    """Moves on the shortlist."""
    WORK = 2000
    """Spent on one decision."""

    work = 0

    # What bots, hints and reviews ask.

    def ranked(self) -> list[Move]:
        moves = self.shortlist()
        if len(moves) > 1:
            moves = [prospect.move for prospect in self._search(moves)]
        return moves + [move for move in self.by_instinct if move not in moves]

    def delay(self) -> float:
        return self.instinct(self.rules, self.view, self.random).delay()

    def prospects(self, also: Move | None = None) -> list[Prospect]:
        """The moves worth a look and `also` one of the view's legal moves, the expert's own choice first."""
        moves = self.shortlist()
        return self._search([*moves, also] if also and also not in moves else moves)

    def why(self, move: Move) -> str:
        """One plain sentence in the move's favour, which the view bears out."""
        if len(self.view.legal_moves) == 1:
            return "It is your only move."
        return "It did best when the hidden cards were guessed and the deal played on."

    # What a game may sharpen.

    def shortlist(self) -> list[Move]:
        return self.by_instinct[: self.WIDTH]

    def guess(self, dice: Dice) -> StateT:
        """A full state that fits the view."""
        state: StateT = self.rules.guess(self.view, dice)
        return state

    def look_ahead(self, guess: StateT, moves: Sequence[Move]) -> list[float]:
        """The seat's chance after each move, were the guess right. Adds what it cost to `work`."""
        return [self._play_out(guess.copy(), move) for move in moves]

    # The search.

    @cached_property
    def by_instinct(self) -> list[Move]:
        return self.instinct(self.rules, self.view, self.random).ranked()

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    def _search(self, moves: Sequence[Move]) -> list[Prospect]:
        trials = []
        while self.work < self.WORK:
            trials.append(self.look_ahead(self.guess(Dice(self.random.getrandbits(48))), moves))
        chances = map(fmean, zip(*trials, strict=True))
        return sorted(map(Prospect, moves, chances), key=lambda prospect: -prospect.chance)

    def _play_out(self, state: StateT, move: Move) -> float:
        seat: int | None = self.seat
        while seat is not None:
            self.rules.apply(state, seat, move)
            self.work += 20
            if (seat := state.turn) is not None:
                move = self.instinct(self.rules, self.rules.view(state, seat), self.random).ranked()[0]
        assert state.outcome
        return state.outcome.places[self.seat] == 1
