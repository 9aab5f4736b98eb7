"""What the games with action cards share: whose turn is next, drawing, and the effects of a played card."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from game.logic.kernel.cards import Card, Cards, Effect, Face
from game.logic.kernel.events import (
    Cleared,
    DiscardedSuit,
    Event,
    KeptTurn,
    PassedHands,
    Refilled,
    Reversed,
    SwappedHands,
    drew,
    skipped,
)
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.notation import SEAT, words_of
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events, OptionsT, Rules
from game.logic.kernel.state import State
from game.logic.kernel.targets import ROUND_A_TABLE, TARGETS, Selector
from game.logic.kernel.telling import Gist
from game.logic.kernel.view import View

HAND_MOVES = ("swap hands", "pass hands")
TURN_KEEPERS = ("clear", "play again")
"""The effects that wait until the others are done, since they decide whose turn it is."""
ACTIONS = frozenset(
    {"wild", "draw", "skip", "reverse", "discard colour", *HAND_MOVES, *TURN_KEEPERS, *ROUND_A_TABLE}
)
_REVERSED = Reversed()


def ways_to_play(key: str, face: Face, suits: Sequence[str] = ()) -> tuple[Move, ...]:
    """The card itself or, for a wild, the card with each suit or colour that it may name."""
    gist, choices = Gist(key, (face.name,), face.suit), suits if face.wild and suits else [""]
    return tuple(Move("play", (face.card,), choice, gist=gist) for choice in choices)


def aimed(plays: tuple[Move, ...], seat: int, sizes: Sequence[int]) -> tuple[Move, ...]:
    """Plays that swap hands, once for each other seat that holds cards. Last cards leave no hand to swap."""
    others = [other for other, size in enumerate(sizes) if size and other != seat]
    if sizes[seat] == len(plays[0].cards) or not others:
        return plays
    return tuple(
        Move("play", play.cards, play.choice, other, play.gist) for play in plays for other in others
    )


@dataclass(slots=True, kw_only=True)
class SheddingState(State):
    direction: int = 1
    refills: int = 0
    swept: int = 0


@dataclass(frozen=True, kw_only=True)
class SheddingView(View):
    direction: int
    """1 while play follows `order`, -1 while it runs against it."""
    refills: int
    swept: int = 0
    """How many cards at the bottom of the pile have been cleared or discarded, and so lie out of sight."""


StateT = TypeVar("StateT", bound=SheddingState)
ViewT = TypeVar("ViewT", bound=SheddingView)


class SheddingRules(Rules[OptionsT, StateT, ViewT]):
    suits: tuple[str, ...] = ()
    """Those that a wild may name."""

    def __init__(self, game: Game, seats: int, options: OptionsT, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        self.effects = {card: self._effects_in_force(face) for card, face in self.faces.items()}
        self.wilds = frozenset(card for card, face in self.faces.items() if face.wild)
        self.swaps, self.passes, self.discards, self.clears, self.turn_keepers = (
            frozenset(card for card in self.faces if any(self.does(card, verb) for verb in verbs))
            for verbs in (["swap hands"], ["pass hands"], ["discard colour"], ["clear"], TURN_KEEPERS)
        )

    def kind_of(self, card: Card) -> str:
        return card if card in self.discards else super().kind_of(card)

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        """Where a bare number may be a rank, one after a swap's cards is a seat unless it can be a card."""
        *rest, last = words_of(text) or [""]
        if rest and rest[-1] != SEAT and last.isdecimal() and len(last) <= 2 and not self.suits_matter:
            move = super().parse(" ".join(rest), hand)
            is_card = last in rest and self.notation.card(rest[-1]) is None
            if move.verb == "play" and not self.swaps.isdisjoint(move.cards) and not is_card:
                return replace(move, target=int(last))
        return super().parse(text, hand)

    def listed(self, move: Move, legal: Sequence[Move]) -> Move | None:
        """A wild may also name a suit where none is asked for."""
        bare = self.likeness(Move(move.verb, move.cards))
        may_name = move.choice in self.suits and any(card in self.wilds for card in move.cards)
        ways = [
            way
            for way in legal
            if self.likeness(Move(way.verb, way.cards)) == bare
            and move.target in (None, way.target)
            and (move.choice in ("", way.choice) or (may_name and not way.choice))
        ]
        return ways[0] if len(ways) == 1 else None

    def with_targets(self, state: StateT, seat: int, plays: tuple[Move, ...]) -> tuple[Move, ...]:
        if not self.swaps:
            return plays
        sizes = [*map(len, state.hands)]
        ways = (
            (play,) if self.swaps.isdisjoint(play.cards) else aimed((play,), seat, sizes) for play in plays
        )
        return tuple(move for each in ways for move in each)

    def next_seat(self, state: StateT, after: int, among: Container[int] | None = None) -> int:
        """The next seat round the table of those named, or of all that hold cards. It may be `after`."""
        at = state.order.index(after)
        for step in range(1, self.seats):
            seat = state.order[(at + step * state.direction) % self.seats]
            if state.hands[seat] if among is None else seat in among:
                return seat
        return after

    def following(self, state: StateT) -> int:
        """Who would move after the seat that has the turn."""
        assert state.turn is not None
        return self.next_seat(state, state.turn)

    def spent_cards(self, state: StateT) -> int:
        """How many cards from the bottom of the pile may become a new stock now."""
        return 0

    def refill(self, state: StateT) -> Events:
        """Shuffle the spent cards into the place of an empty stock."""
        if count := self.spent_cards(state):
            state.stock, state.pile = state.dice.shuffled(state.pile[:count]), state.pile[count:]
            state.refills, state.swept = state.refills + 1, max(0, state.swept - count)
            yield Refilled(count)

    def draw(self, state: StateT, seat: int, count: int, forced: bool = False) -> list[Event]:
        """Draw that many cards, or as many as there are."""
        events = [] if state.stock else [*self.refill(state)]
        while count and (stock := state.stock):
            cards = (stock.pop(),) if count == 1 else tuple([stock.pop() for _ in stock[:count]])
            state.hands[seat] += cards
            count -= len(cards)
            events.append(drew(seat, len(cards), cards, forced))
            if not stock:
                events += self.refill(state)
        return events

    def skip(self, state: StateT) -> list[Event]:
        """Hand the turn to the next seat, which loses it when the turn moves on."""
        state.turn = self.following(state)
        return [skipped(state.turn)]

    def take_effect(self, state: StateT, seat: int, effect: Effect, move: Move | None = None) -> list[Event]:
        """Without the `move` that played it, a card leaves hands where they are."""
        events: list[Event] = []
        match effect.verb:
            case "draw":
                for drawer in self._reached(state, seat, TARGETS[effect.to]):
                    events += self.draw(state, drawer, effect.amount, forced=True)
            case "skip":
                for _ in range(effect.amount):
                    events += self.skip(state)
            case "reverse":
                state.direction = -state.direction
                events.append(_REVERSED)
            case "swap hands" if move and move.target is not None and state.hands[seat]:
                routes: tuple[tuple[int, int], ...] = (seat, move.target), (move.target, seat)
                self.move_hands(state, routes)
                events.append(SwappedHands(routes, self.all_hands(state)))
            case "pass hands" if move and state.hands[seat]:
                routes = tuple((at, self.next_seat(state, at)) for at in state.order if state.hands[at])
                self.move_hands(state, routes)
                events.append(PassedHands(routes, self.all_hands(state)))
            case "discard colour" if move:
                for suit in self.suits_discarded(move):
                    events += self._discard(state, seat, suit)
        return events

    def _reached(self, state: StateT, seat: int, target: Selector) -> list[int]:
        """Of the seats that are still in, which the one that plays is even with its last card."""
        if target.pick == "the":
            return [seat]
        if target.pick == "next":
            return [self.following(state)]
        seats = [at for at in state.order if (target.may_be_you if at == seat else state.hands[at])]
        if target.pick == "previous":
            return [at for at in seats if self.next_seat(state, at, {seat, *seats}) == seat]
        return state.dice.shuffled(seats)[: target.number] if target.pick == "random" else seats

    def move_hands(self, state: StateT, routes: Sequence[tuple[int, int]]) -> None:
        arriving = {to: state.hands[source] for source, to in routes}
        state.hands = [arriving.get(seat, hand) for seat, hand in enumerate(state.hands)]

    def suits_discarded(self, move: Move) -> list[str]:
        """A wild card's is the one that it names."""
        suits = (move.choice or self.faces[card].suit for card in move.cards if card in self.discards)
        return sorted(set(filter(None, suits))) if move.verb == "play" else []

    def _discard(self, state: StateT, seat: int, suit: str) -> Events:
        """The cards go under the pile, and have no effects of their own."""
        hand = state.hands[seat]
        if cards := self.in_order(card for card in hand if self.faces[card].suit == suit):
            hand[:] = [card for card in hand if card not in cards]
            state.pile[:0] = cards
            state.swept += len(cards)
            yield DiscardedSuit(seat, tuple(cards), suit)

    def keep_turn(self, state: StateT, seat: int, play: Cards) -> Events:
        """Give the turn back to a seat that has played one of the `turn_keepers`."""
        state.turn = seat
        if self.clears.isdisjoint(play):
            yield KeptTurn(seat)
        else:
            state.swept = len(state.pile)
            yield Cleared(seat)

    def at_most(self, most: int, cards: Iterable[Card]) -> list[Card]:
        """So many of each kind, since a modded deck may put dozens of one in a hand."""
        kinds: dict[str, list[Card]] = {}
        for card in self.in_order(cards):
            kinds.setdefault(self.kind_of(card), []).append(card)
        return self.in_order(card for same in kinds.values() for card in same[:most])

    def does(self, card: Card, verb: str) -> bool:
        return any(effect.verb == verb for effect in self.effects[card])

    def _effects_in_force(self, face: Face) -> tuple[Effect, ...]:
        return tuple(
            effect
            for ability in face.abilities
            if not ability.option or getattr(self.options, ability.option)
            for effect in ability.do
        )
