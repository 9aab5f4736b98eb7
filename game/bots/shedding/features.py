"""How an expert follows a deal, and puts a position into numbers for its networks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache, reduce
from typing import Any, Generic, Self, TypeVar

from game.bots.shedding.effects import swapped_with
from game.logic.games.shedding import SheddingRules, SheddingState, SheddingView
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Event
from game.logic.kernel.history import CHUNKS_KEPT, in_chunks
from game.logic.kernel.moves import Move

RulesT = TypeVar("RulesT", bound=SheddingRules[Any, Any, Any])
StateT = TypeVar("StateT", bound=SheddingState)


class Features(ABC, Generic[RulesT, StateT]):
    """It reads a state, since views are slow to make, but of the hands only the one that it is asked about.

    Cards are known by what they do, so a modded card is described like any other.
    """

    def __init__(self, rules: RulesT) -> None:
        self.rules = rules

    @classmethod
    def after(cls, rules: RulesT, events: Iterable[Event]) -> Self:
        chunks, rest = in_chunks(events)
        features: Self = _watched(reduce(_after_chunk, chunks, _before_the_deal(cls, rules)), rest)
        return features

    def fork(self) -> Self:
        """One to follow another line of play. What it remembers is immutable, so they may share it."""
        return copy(self)

    @abstractmethod
    def watch(self, events: Iterable[Event]) -> None:
        """Remember what these give away, going only by what a spectator sees of them."""

    @abstractmethod
    def guess(self, view: SheddingView, dice: Dice) -> StateT:
        """A state that fits the view, and what the play has given away."""

    @abstractmethod
    def candidates(self, state: StateT, seat: int) -> Sequence[Move]:
        """The legal moves worth weighing, for the seat whose turn it is."""

    @abstractmethod
    def rows(self, state: StateT, seat: int, moves: Sequence[Move]) -> list[list[float]]:
        """For each candidate, numbers of about 0 to 1. A change to them calls for training afresh."""

    @abstractmethod
    def places(self, state: StateT) -> Sequence[int]:
        """Each seat's place; 0 while it is undecided."""

    def at_stake(self, state: StateT) -> int:
        """The best place still to be had."""
        places = self.places(state)
        return next(place for place in range(1, len(places) + 2) if place not in places)

    def traded_for(self, state: StateT, seat: int, move: Move) -> int:
        """The size of the hand that a play brings in for the seat's own; 0 if hands stay where they are."""
        if (other := swapped_with(self.rules, state, seat, state.hands[seat], move)) is not None:
            return len(state.hands[other])
        if self.rules.passes.isdisjoint(move.cards) or len(move.cards) == len(state.hands[seat]):
            return 0
        return len(state.hands[self.round_from(state, seat)[-1]])

    def round_from(self, state: StateT, seat: int) -> list[int]:
        """The other seats that hold cards, in the order of play; alone, its own."""
        order = state.order[:: state.direction]
        at = order.index(seat)
        return [other for other in order[at + 1 :] + order[:at] if state.hands[other]] or [seat]


@lru_cache(8)
def _before_the_deal(kind: type, rules: object) -> Any:
    return kind(rules)


def _watched(earlier: Any, events: Iterable[Event]) -> Any:
    features = earlier.fork()
    features.watch(events)
    return features


_after_chunk = lru_cache(CHUNKS_KEPT)(_watched)
"""So that a move late in a long deal costs no more than an early one."""
