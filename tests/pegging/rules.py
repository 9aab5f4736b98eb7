"""The pegging of Cribbage, bare: each card adds to a count that may not pass 31, and the last one scores."""

from dataclasses import dataclass

from pydantic import Field

from game.logic.kernel.events import Cleared, Played
from game.logic.kernel.moves import Move
from game.logic.kernel.options import Options
from game.logic.kernel.rules import Rules
from game.logic.kernel.state import State, with_entry
from game.logic.kernel.telling import Gist
from game.logic.kernel.view import Outcome, View, places_by

LIMIT = 31


class PeggingOptions(Options):
    hand_size: int = Field(default=6, ge=1, le=13)


@dataclass(slots=True, kw_only=True)
class PeggingState(State):
    count: int = 0
    pegs: tuple[int, ...] = (0, 0)
    """The points of each side."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PeggingView(View):
    options: PeggingOptions
    count: int
    pegs: tuple[int, ...]


class Pegging(Rules):
    options_type, state_type, view_type = PeggingOptions, PeggingState, PeggingView
    seat_counts, setup_keys = range(4, 5), ()
    partnerships = (0, 2), (1, 3)

    def lay_out(self, dice, setup):
        hands, stock = self.deal_hands(dice, self.options.hand_size)
        return PeggingState(dice=dice, order=(0, 1, 2, 3), turn=0, hands=hands, stock=stock)

    def legal_moves(self, state, seat):
        cards = self._fitting(state, seat) if seat == state.turn else ()
        return tuple(Move("play", (card,), gist=self._gist(card)) for card in cards)

    def resolve(self, state, seat, move):
        [card] = move.cards
        state.hands[seat].remove(card)
        state.pile.append(card)
        state.count += self.faces[card].value
        yield Played(seat, move.cards, self._gist(card))
        if self._next_able(state, seat) is None:
            state.count, state.pegs = 0, with_entry(state.pegs, seat % 2, state.pegs[seat % 2] + 1)
        state.turn = self._next_able(state, seat)
        if state.turn is None:
            state.finish(Outcome(places_by([-pegs for pegs in state.pegs * 2]), state.pegs * 2))
        elif not state.count:
            yield Cleared(state.turn)

    def _fitting(self, state, seat):
        hand = self.in_order(state.hands[seat])
        return [card for card in hand if state.count + self.faces[card].value <= LIMIT]

    def _next_able(self, state, seat):
        return next((at % 4 for at in range(seat + 1, seat + 5) if self._fitting(state, at % 4)), None)

    def _gist(self, card):
        return Gist("pegging.card", (self.faces[card].name,), self.faces[card].suit)
