"""Crazy Eights: match the pile's suit or rank, or play a wild card, and be first to run out."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.logic.errors import SetupError
from game.logic.games.shedding import ACTIONS, SheddingRules, SheddingState, SheddingView, ways_to_play
from game.logic.kernel.cards import Card
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Drew, Event, Played, TurnedUp, WentOut
from game.logic.kernel.game import Game
from game.logic.kernel.moves import DRAW, Move
from game.logic.kernel.options import Options
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events
from game.logic.kernel.setups import Setup
from game.logic.kernel.telling import Gist
from game.logic.kernel.view import Outcome, places_by

HAND_SIZE = 7
MAX_REFILLS = 2
LEAST_WIN_AFTER_RESHUFFLE = 10
_CARD = "crazy_eights.card"


class CrazyEightsOptions(Options):
    rank_survives: bool = True
    draw_until_playable: bool = False
    reshuffle: bool = False
    action_cards: bool = False
    penalty_scoring: bool = False


class RanDry(Event):
    """The stock is gone for good, which ends the deal."""


@dataclass(slots=True, kw_only=True)
class CrazyEightsState(SheddingState):
    suit: str = ""
    rank: str = ""
    """With `suit`, what the next card must match. Empty when no rank will do."""
    drawn: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class CrazyEightsView(SheddingView):
    options: CrazyEightsOptions
    suit: str
    rank: str
    drawn: int


class CrazyEights(SheddingRules[CrazyEightsOptions, CrazyEightsState, CrazyEightsView]):
    seat_counts = range(2, 6)
    options_type = CrazyEightsOptions
    verbs = ("draw",)
    setup_keys = ("hands", "stock")
    words = ACTIONS
    state_type, view_type = CrazyEightsState, CrazyEightsView

    def __init__(self, game: Game, seats: int, options: CrazyEightsOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.suits = tuple(dict.fromkeys(face.suit for face in self.faces.values() if face.suit))
        # Nothing follows a last card, and anything may follow one that clears the pile.
        self._last_plays = {card: ways_to_play(_CARD, face) for card, face in self.faces.items()}
        self._plays = {card: ways_to_play(_CARD, face, self.suits) for card, face in self.faces.items()}
        self._plays |= {card: self._last_plays[card] for card in self.clears - self.discards}

    def lay_out(self, dice: Dice, setup: Setup) -> CrazyEightsState:
        if "hands" in setup or "stock" in setup:
            hands, stock = setup.hands(), setup.cards("stock")[::-1]
            if not stock:
                raise SetupError('setup "stock" needs a card to turn up')
        else:
            hands, stock = self.deal_hands(dice, HAND_SIZE, spare=2)
        return CrazyEightsState(dice=dice, order=tuple(range(self.seats)), turn=0, hands=hands, stock=stock)

    def opening(self, state: CrazyEightsState) -> Events:
        face = self.faces[state.stock.pop()]
        state.pile.append(face.card)
        state.suit, state.rank = face.suit, face.rank
        yield TurnedUp(face.card, face.name, face.suit)

    def fits(self, card: Card, suit: str, rank: str) -> bool:
        face = self.faces[card]
        return face.wild or face.rank == rank or face.suit == suit or not suit

    def to_match_after(self, card: Card, named: str, rank_before: str) -> tuple[str, str]:
        """The suit and rank that the next card must match."""
        face = self.faces[card]
        if face.wild:
            return named, rank_before if self.options.rank_survives else ""
        return face.suit, face.rank

    def legal_moves(self, state: CrazyEightsState, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        cards = [
            card for card in self.in_order(set(state.hands[seat])) if self.fits(card, state.suit, state.rank)
        ]
        ways = self._plays if len(state.hands[seat]) > 1 else self._last_plays
        plays = tuple(move for card in cards for move in ways[card])
        return (*self.with_targets(state, seat, plays), DRAW)

    def resolve(self, state: CrazyEightsState, seat: int, move: Move) -> Events:
        events = list(self._draw_turn(state, seat) if move == DRAW else self._play(state, seat, move))
        yield from events
        drawn = sum(event.count for event in events if isinstance(event, Drew))
        state.drawn += drawn
        if not state.hands[seat]:
            yield WentOut(seat, 1)
            self._finish(state, self.prize(state.drawn))
        elif not state.stock and (drawn or move == DRAW):
            yield RanDry()
            self._finish(state, 20 if self.seats == 2 else 40)
        elif not self.turn_keepers.isdisjoint(move.cards):
            if not self.clears.isdisjoint(move.cards):
                state.suit = state.rank = ""
            yield from self.keep_turn(state, seat, move.cards)
        elif not (move == DRAW and self.options.draw_until_playable):
            state.turn = self.following(state)

    def _draw_turn(self, state: CrazyEightsState, seat: int) -> Events:
        yield from self.draw(state, seat, 1)
        if self.options.draw_until_playable:
            while state.stock and not self.fits(state.hands[seat][-1], state.suit, state.rank):
                yield from self.draw(state, seat, 1)

    def _play(self, state: CrazyEightsState, seat: int, move: Move) -> Events:
        face = self.faces[move.cards[0]]
        state.hands[seat].remove(face.card)
        state.pile.append(face.card)
        state.suit, state.rank = self.to_match_after(face.card, move.choice, state.rank)
        yield Played(seat, move.cards, Gist(_CARD, (face.name,), face.suit), move.choice)
        if state.hands[seat]:
            for effect in self.effects[face.card]:
                yield from self.take_effect(state, seat, effect, move)

    def spent_cards(self, state: CrazyEightsState) -> int:
        return len(state.pile) - 1 if self.options.reshuffle and state.refills < MAX_REFILLS else 0

    def prize(self, drawn: int) -> int:
        """What going out is worth once so many cards have been drawn."""
        points = 50 - drawn // 2 if self.seats == 2 else 100 - drawn
        return max(points, LEAST_WIN_AFTER_RESHUFFLE if self.options.reshuffle else 0)

    def _finish(self, state: CrazyEightsState, prize: int) -> None:
        places = places_by([len(hand) for hand in state.hands])
        winners = places.count(1)
        if self.options.penalty_scoring:
            losing = [hand for hand, place in zip(state.hands, places, strict=True) if place > 1]
            prize = sum(map(self.penalty, losing)) // winners
        elif winners > 1:
            prize //= 2
        state.finish(Outcome(places, tuple(prize if place == 1 else 0 for place in places)))

    def penalty(self, hand: Sequence[Card]) -> int:
        return sum(self.faces[card].points for card in hand)
