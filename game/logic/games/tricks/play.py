"""The play of the cards once trumps are known: what a seat may play, and which card takes the trick."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeAlias

from game.logic.games.tricks.deck import TrickDeck
from game.logic.games.tricks.options import TricksOptions
from game.logic.games.tricks.state import Waiting
from game.logic.kernel.cards import Card, Face

Limit: TypeAlias = Literal[
    "opener", "follow_suit", "must_trump", "clean_first_trick", "trumps_wait", "penalty_suit_waits"
]
OWN_SUIT = "trumps"
"""The suit of cards that are always trumps, in a deal where no suit is."""
TRUMP_POWER = 1000
"""More than any card's strength."""


def is_always_trump(face: Face, options: TricksOptions) -> bool:
    return face.trump or face.rank.casefold() == options.trump_rank.casefold()


class CardPlay:
    def __init__(
        self, faces: Mapping[Card, Face], deck: TrickDeck, options: Sequence[TricksOptions], trumps: str
    ) -> None:
        self._deck, self._options, self._seats = deck, options, len(options)
        self.trumps = trumps or OWN_SUIT
        self.suits = [{card: self._suit(face, own) for card, face in faces.items()} for own in options]
        """By seat, the suit that each card counts as. A trump is of the trump suit, whatever it shows."""
        self.powers = [
            {card: faces[card].strength + (TRUMP_POWER if suit == self.trumps else 0) for card, suit in each}
            for each in (suits.items() for suits in self.suits)
        ]
        self.waiting: list[Waiting] = []
        if any(own.trumps_wait for own in options) and any(self.trumps in s.values() for s in self.suits):
            self.waiting.append("trumps")
        if any(own.penalty_suit_waits for own in options) and deck.penalty_suits:
            self.waiting.append("penalties")

    def _suit(self, face: Face, options: TricksOptions) -> str:
        return self.trumps if is_always_trump(face, options) else face.suit

    def allowed(
        self, seat: int, hand: Sequence[Card], led: str, is_first: bool, broken: Sequence[Waiting]
    ) -> Sequence[Card]:
        """A rule that would leave the seat no card gives way, so there always is one."""
        for _, cards in self.limits(seat, hand, led, is_first, broken):
            hand = cards
        return hand

    def limits(
        self, seat: int, hand: Sequence[Card], led: str, is_first: bool, broken: Sequence[Waiting]
    ) -> Iterator[tuple[Limit, Sequence[Card]]]:
        """Each rule that binds the seat, with the cards that it leaves. `led` is empty for a lead."""
        own, suits, deck = self._options[seat], self.suits[seat], self._deck
        if is_first and not led and (opener := deck.opener(hand)):
            yield "opener", [opener]
            return
        if led and (following := [card for card in hand if suits[card] == led]):
            if own.follow_suit:
                yield "follow_suit", (hand := following)
        elif led and own.must_trump and (trumps := [card for card in hand if suits[card] == self.trumps]):
            yield "must_trump", (hand := trumps)
        if is_first and own.clean_first_trick and (clean := [c for c in hand if c not in deck.penalties]):
            yield "clean_first_trick", (hand := clean)
        if led:
            return
        trumps_wait = own.trumps_wait and "trumps" not in broken
        if trumps_wait and (plain := [card for card in hand if suits[card] != self.trumps]):
            yield "trumps_wait", (hand := plain)
        is_excused = "penalties" in broken or (own.penalty_hand_leads and deck.penalties.issuperset(hand))
        suit_waits = own.penalty_suit_waits and not is_excused
        if suit_waits and (others := [card for card in hand if card not in deck.in_penalty_suit]):
            yield "penalty_suit_waits", others

    def breaks(self, seat: int, card: Card, waiting: Waiting) -> bool:
        if waiting == "trumps":
            return self.suits[seat][card] == self.trumps
        deck = self._deck
        return card in (deck.penalties if self._options[seat].any_penalty_breaks else deck.in_penalty_suit)

    def led(self, leader: int, cards: Sequence[Card]) -> str:
        return self.suits[leader][cards[0]] if cards else ""

    def power(self, seat: int, card: Card, led: str) -> int:
        """In a trick of that suit. A card that neither follows nor trumps has none."""
        return self.powers[seat][card] if self.suits[seat][card] in (led, self.trumps) else 0

    def winning(self, leader: int, cards: Sequence[Card]) -> tuple[int, Card]:
        """The best seat and card so far. Of equal cards, the first one played wins."""
        led = self.led(leader, cards)
        plays = (((leader + at) % self._seats, card) for at, card in enumerate(cards))
        return max(plays, key=lambda play: self.power(play[0], play[1], led))
