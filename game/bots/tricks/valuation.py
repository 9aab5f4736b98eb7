"""What a hand is worth before any card is played: the tricks that it should take, and what to give away."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property

from game.bots.tricks.card_play import CardChoice
from game.bots.tricks.position import Position
from game.logic.kernel.cards import Card

GUARDED = 0.7
"""The chance that a card wins in the end, for each higher one that it has a lower card to wait out."""
RUFF = 0.8
"""The chance that a spare trump takes a trick."""
NIL_ODDS = 0.42
"""Under even, since a partner helps, and `nil_chance` counts on no help."""
_DUCKS = (0.35, 0.55, 0.8)
"""For a suit's three lowest cards, the share of the others' cards that may lie below each in safety."""


@cache
def _holds_at_least(count: int, among: int, share: float) -> float:
    """The chance that one hand has so many of some unseen cards."""
    return 1 - sum(
        math.comb(among, n) * share**n * (1 - share) ** (among - n) for n in range(min(count, among + 1))
    )


class Valuation:
    def __init__(self, position: Position, seat: int, hand: Sequence[Card]) -> None:
        own = position.copy()
        own.turn = seat
        self.rules, self.choice, self.hand = position.rules, CardChoice(own, hand), hand
        self.suits: dict[str, list[Card]] = defaultdict(list)
        """Highest first."""
        for card in sorted(hand, key=self.choice.powers.__getitem__, reverse=True):
            self.suits[self.choice.suits[card]].append(card)
        self.share = min(1, len(hand) / max(1, len(self.rules.deck.cards) - len(hand)))
        """Of the unseen cards, in any one other hand."""

    @cached_property
    def tricks(self) -> float:
        choice, seats = self.choice, self.rules.seats
        trumps, trumps_out = self.suits[choice.trumps], len(choice.others(choice.trumps))
        rivals, total, ruffs = seats - len(choice.side), 0.0, 0.0
        for suit in self.rules.deck.suits:
            if suit == choice.trumps:
                continue
            out, cards = len(choice.others(suit)), self.suits[suit]
            for at, card in enumerate(cards):
                follows = _holds_at_least(1 + at + round(self._higher(card)), out, self.share)
                ruffed = (1 - follows) * _holds_at_least(1, trumps_out, self.share)
                total += (
                    self._wins_on_rank(card, cards) * (1 - ruffed) ** rivals / (1 + at * (not trumps_out) / 8)
                )
            ruffs += RUFF * max(0, min(out * self.share - len(cards) - 1, 2))
        on_rank = sum(self._wins_on_rank(card, trumps) for card in trumps)
        on_length = RUFF * max(0, len(trumps) - trumps_out * self.share)
        return total + min(len(trumps), on_rank + max(on_length, min(ruffs, RUFF * (len(trumps) - on_rank))))

    def _higher(self, card: Card) -> float:
        """How many cards that beat it are likely to have been dealt."""
        return self.choice.above(card) * min(1, self.share * (self.rules.seats - 1))

    def _wins_on_rank(self, card: Card, suit: list[Card]) -> float:
        higher, guards = self._higher(card), len(suit) - 1 - suit.index(card)
        return float(GUARDED**higher * 0.25 ** max(0, higher - guards)) if higher < 3 else 0

    @cached_property
    def nil_chance(self) -> float:
        chance = 1.0
        for suit, cards in self.suits.items():
            out, is_trumps = len(self.choice.others(suit)), suit == self.choice.trumps
            for card, safe in zip(reversed(cards), _DUCKS, strict=False):
                under = 1 - self.choice.above(card) / max(1, out)
                chance *= 1 - min(1, max(0, under - safe) * 1.2 + is_trumps * under**4)
            chance *= 0.3 ** (is_trumps * max(0, len(cards) - len(_DUCKS)))
        return chance

    def bid_merit(self, bid: int) -> float:
        options, choice = self.rules.options, self.choice
        if bid == 0 and options.nil:
            is_alone = not any(choice.position.bids[at] == 0 for at in choice.side)
            return 1 if is_alone and self.nil_chance > NIL_ODDS else -len(self.hand) - 1
        return -abs(bid - self.tricks)

    def gift_merits(self, to: int) -> dict[Card, float]:
        choice = self.choice
        if self.rules.counts_down:
            return {
                card: choice.danger(card) - len(self.suits[choice.suits[card]]) / 20 for card in self.hand
            }
        sign = -1 if to in choice.side else 1
        return {card: sign * choice.spareness(card) for card in self.hand}
