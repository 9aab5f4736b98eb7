"""What the play gives away about each hand, in the games where a card must match the pile.

A set of cards is an integer with a bit for each card of the deck, which makes it quick to count and compare.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from random import Random

from game.bots.shedding.features import Features
from game.logic.games.matching import Matching, MatchingState, MatchingView
from game.logic.games.matching.events import KnockedOut, ShuffledHands, SuitNamed
from game.logic.games.shedding import SheddingView
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import (
    Cleared,
    Dealt,
    DiscardedCards,
    DiscardedSuit,
    Drew,
    Event,
    Gave,
    HandsMoved,
    Passed,
    Played,
    Revealed,
    TurnedUp,
)
from game.logic.kernel.state import with_entry

ANYTHING = -1
DOUBT = 0.1
"""How often a hand is guessed as if it had given nothing away, since a player may hold back or bluff."""


class Inference(Features[Matching, MatchingState]):
    """It takes a seat to draw only when nothing fits, and to spend a wild only when nothing else does."""

    def __init__(self, rules: Matching) -> None:
        super().__init__(rules)
        self.copies: dict[Card, int] = {}
        counts, bits = Counter(rules.pack.cards), 0
        for card in rules.faces:
            count = counts[card] or 1
            self.copies[card], bits = (1 << count) - 1 << bits, bits + count
        self.deck = (1 << bits) - 1
        faces = rules.faces.values()
        self.wilds = self.every(rules.wilds)
        self.suits = dict.fromkeys((face.suit for face in faces if face.suit), 0)
        self.ranks = dict.fromkeys(["", *(face.rank for face in faces)], 0)
        for face in faces:
            if face.card not in rules.wilds:
                self.suits[face.suit] = self.suits.get(face.suit, 0) | self.copies[face.card]
                self.ranks[face.rank] |= self.copies[face.card]

        self.could_be: tuple[tuple[int, ...], ...] = ((),) * rules.seats
        """For each seat, what each of its cards could be, oldest first."""
        self.chose = ("",) * rules.seats
        """The suit that each seat last turned the pile to, until it shows that it has none."""
        self._suit = self._rank = self._top_rank = ""
        self._drawer: int | None = None

    def every(self, cards: Iterable[Card]) -> int:
        """All the copies of these cards."""
        return sum(self.copies[card] for card in set(cards))

    def joined(self, held: int, cards: Iterable[Card]) -> int:
        """With one more copy of each of these."""
        for card in cards:
            free = self.copies[card] & ~held
            held |= free & -free
        return held

    def matching(self, suit: str, rank: str) -> int:
        """Wilds aside."""
        return self.suits.get(suit, 0) | self.ranks[rank]

    def lacking(self, seat: int, unseen: int, shown: Sequence[Card]) -> Callable[[int], float]:
        """From a set of cards to the chance that the seat holds none. `shown` is its hand, if open."""
        hand = Counter([self.copies[card] for card in shown] or self.could_be[seat])
        groups = [
            (pool, pool.bit_count(), count)
            for each, count in hand.items()
            if (pool := each & unseen or unseen)
        ]
        return lambda cards: math.prod(
            [(1 - (pool & cards).bit_count() / size) ** count for pool, size, count in groups]
        )

    def lacking_in(self, view: SheddingView, seat: int) -> Callable[[int], float]:
        unseen = self.deck & ~self.joined(0, (*view.hand, *view.pile))
        return self.lacking(seat, unseen, view.open_hands[seat] if view.open_hands else ())

    def watch(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case Played():
                    self._see_play(event.seat, event.cards, event.choice)
                case Drew():
                    if not event.forced:
                        self._see_stuck(event.seat)
                    self._hold(event.seat, self.could_be[event.seat] + (ANYTHING,) * event.count)
                case Passed() if event.seat == self._drawer:
                    self._see_stuck(event.seat)
                case Dealt(sizes) | ShuffledHands(sizes=sizes):
                    self.could_be = tuple((ANYTHING,) * size for size in sizes)
                case TurnedUp(card):
                    self._suit, self._rank = self.rules.faces[card].suit, self.rules.faces[card].rank
                case SuitNamed(suit=suit) if not self._suit:
                    self._suit = suit
                case KnockedOut(seat):
                    self._hold(seat, ())
                case Cleared():
                    self._suit = self._rank = ""
                case DiscardedSuit(seat, cards, suit):
                    self._give_up(seat, cards)
                    self._rule_out(seat, self.suits.get(suit, 0))
                case HandsMoved(routes):
                    arriving = {to: self.could_be[source] for source, to in routes}
                    self.could_be = tuple(arriving.get(at, hand) for at, hand in enumerate(self.could_be))
                    self.chose = ("",) * self.rules.seats
                case DiscardedCards(seat, cards):
                    self._give_up(seat, cards)
                case Revealed(seat, cards):
                    self._hold(seat, tuple(self.copies[card] for card in cards))
                case Gave(seat, to, count):
                    any_of_them = (reduce(or_, self.could_be[seat], 0),)
                    self._hold(seat, any_of_them * (len(self.could_be[seat]) - count))
                    self._hold(to, self.could_be[to] + any_of_them * count)

    def _see_play(self, seat: int, cards: Cards, named: str) -> None:
        self._give_up(seat, cards)
        if named:
            self._rule_out(seat, self._passed_over(cards[-1]))
        suit, self._rank = self.rules.to_match_after(seat, cards[-1], named, self._rank)
        if named or suit != self._suit:
            self.chose = with_entry(self.chose, seat, suit)
        self._suit, self._top_rank, self._drawer = suit, self.rules.faces[cards[-1]].rank, None

    def _passed_over(self, wild: Card) -> int:
        """The cards that a seat would have played before this one."""
        options, is_draw = self.rules.options, wild in self.rules.kinds.wild_draws
        could_stack = self.rules.faces[wild].rank == self._top_rank or options.stack_on != "same"
        if options.chains or options.wilds_cancel or (options.stacking and is_draw and could_stack):
            return 0  # it may have had no other way to go on
        return self.suits.get(self._suit, 0) if is_draw else self.matching(self._suit, self._rank)

    def _see_stuck(self, seat: int) -> None:
        self._rule_out(seat, self.matching(self._suit, self._rank) | self.wilds)
        self._drawer = seat
        if self.chose[seat] == self._suit:
            self.chose = with_entry(self.chose, seat, "")

    def _give_up(self, seat: int, cards: Cards) -> None:
        hand = self.could_be[seat]
        for card in cards:
            for at, could_be in enumerate(hand):
                if could_be & self.copies[card]:
                    hand = hand[:at] + hand[at + 1 :]
                    break
            else:  # it was holding back, so nothing that it seemed to show can be trusted
                hand = (ANYTHING,) * (len(hand) - 1)
        self._hold(seat, hand)

    def _rule_out(self, seat: int, cards: int) -> None:
        self._hold(seat, tuple([could_be & ~cards for could_be in self.could_be[seat]]))

    def _hold(self, seat: int, hand: tuple[int, ...]) -> None:
        self.could_be = with_entry(self.could_be, seat, hand)

    def guess(self, view: SheddingView, dice: Dice) -> MatchingState:
        assert isinstance(view, MatchingView)
        # The rules deal round whatever lies face up, and so fill any hand that is left short.
        shown = view if view.open_hands else replace(view, open_hands=self._likely_hands(view, dice))
        return self.rules.guess(shown, dice)

    def _likely_hands(self, view: SheddingView, dice: Dice) -> tuple[Cards, ...]:
        pool, random = dice.shuffled(self.rules.unseen(view)), Random(dice.seed).random
        hands: list[list[Card]] = [[] for _ in view.hand_sizes]
        for seat, hand in enumerate(hands):
            if seat == view.seat or random() < DOUBT:
                continue
            for could_be in self.could_be[seat]:
                # From a new place each time, or the cards that one hand turned down would go to the next.
                start = int(random() * len(pool))
                for at in range(start - len(pool), start):
                    if could_be & self.copies[pool[at]]:
                        hand.append(pool.pop(at))
                        break
        return tuple(map(tuple, hands))
