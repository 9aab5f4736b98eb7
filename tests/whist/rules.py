"""Whist without trumps: follow suit if you can. The highest card of the suit led wins the trick."""

from dataclasses import dataclass

from pydantic import Field

from game.logic.kernel.events import Cleared, Played
from game.logic.kernel.moves import Move
from game.logic.kernel.options import Options
from game.logic.kernel.rules import Rules
from game.logic.kernel.state import State, with_entry
from game.logic.kernel.telling import Gist
from game.logic.kernel.view import Outcome, View, places_by


class WhistOptions(Options):
    hand_size: int = Field(default=13, ge=1, le=13)


@dataclass(slots=True, kw_only=True)
class WhistState(State):
    trick: tuple[tuple[int, str], ...] = ()
    """Each seat that has played to it, with its card."""
    taken: tuple[int, ...] = (0, 0)
    """The tricks of each side."""


@dataclass(frozen=True, slots=True, kw_only=True)
class WhistView(View):
    options: WhistOptions
    trick: tuple[tuple[int, str], ...]
    taken: tuple[int, ...]


class Whist(Rules):
    options_type, state_type, view_type = WhistOptions, WhistState, WhistView
    seat_counts, setup_keys = range(4, 5), ()

    def lay_out(self, dice, setup):
        hands, stock = self.deal_hands(dice, self.options.hand_size)
        return WhistState(dice=dice, order=(0, 1, 2, 3), turn=0, hands=hands, stock=stock)

    def teams(self, view):
        return (0, 2), (1, 3)

    def suit_led(self, trick):
        return self.faces[trick[0][1]].suit if trick else ""

    def legal_moves(self, state, seat):
        faces = [self.faces[card] for card in self.in_order(state.hands[seat]) if seat == state.turn]
        faces = [face for face in faces if face.suit == self.suit_led(state.trick)] or faces
        return tuple(Move("play", (face.card,), gist=self._gist(face.card)) for face in faces)

    def resolve(self, state, seat, move):
        [card] = move.cards
        state.hands[seat].remove(card)
        state.pile.append(card)
        state.trick, state.turn = (*state.trick, (seat, card)), (seat + 1) % 4
        yield Played(seat, move.cards, self._gist(card))
        if len(state.trick) == 4:
            following = [
                play for play in state.trick if self.faces[play[1]].suit == self.suit_led(state.trick)
            ]
            winner, _ = max(following, key=lambda play: self.faces[play[1]].strength)
            state.taken = with_entry(state.taken, winner % 2, state.taken[winner % 2] + 1)
            state.trick, state.turn = (), winner
            yield Cleared(winner)
        if not any(state.hands):
            state.finish(Outcome(places_by([-tricks for tricks in state.taken * 2]), state.taken * 2))

    def _gist(self, card):
        return Gist("whist.card", (self.faces[card].name,), self.faces[card].suit)
