"""How likely the other side is to beat a combination, judged from the cards that a seat has not seen."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.logic.games.landlord.combinations import JOKERS, RANKS, RUN_RANKS, SHAPES, Combination, Counts, Kind


@lru_cache(maxsize=8192)
def chance_to_hold(wanted: int, copies: int, hand_size: int, unseen: int) -> float:
    """That a hand dealt from `unseen` cards has `wanted` or more of some `copies` among them."""
    hand_size = min(hand_size, unseen)  # a fixed deal may hold more cards than the deck does
    hands = sum(
        math.comb(copies, held) * math.comb(unseen - copies, hand_size - held)
        for held in range(wanted, min(copies, hand_size) + 1)
    )
    return hands / math.comb(unseen, hand_size)


class Odds:
    """Takes ranks to be independent, and counts only answers in kind: bombs are too rare to plan round."""

    def __init__(self, unseen: Counts, opponents: Sequence[int]) -> None:
        """`opponents` are the sizes of the other side's hands."""
        self._unseen, self._total, self._opponents = unseen, sum(unseen), opponents
        self._chances = [
            (size, [[chance_to_hold(width, n, size, self._total) for n in unseen] for width in range(5)])
            for size in opponents
        ]
        self._known: dict[tuple[Kind, int, int], tuple[float, float]] = {}

    def threats(self, combination: Combination) -> float:
        """How many answers to it the other side can be expected to hold."""
        return self._odds(combination)[0]

    def stands(self, combination: Combination) -> float:
        """The chance that it wins the trick."""
        return self._odds(combination)[1]

    def _odds(self, combination: Combination) -> tuple[float, float]:
        body = combination[:3]
        if body not in self._known:
            if combination.kind == Kind.SINGLE:
                higher, held = sum(self._unseen[combination.rank + 1 :]), sum(self._opponents)
                threats = higher * min(1, held / max(1, self._total))
                self._known[body] = threats, 1 - chance_to_hold(1, higher, held, self._total)
            else:
                chances = self._answer_chances(combination)
                self._known[body] = sum(chances), math.prod(1 - chance for chance in chances)
        return self._known[body]

    def _answer_chances(self, combination: Combination) -> list[float]:
        """For each opponent and each higher body, the chance that the one holds the other."""
        kind, rank, length, _ = combination
        width, cards = SHAPES[kind].width, length * SHAPES[kind].cards_per_rank
        ranks = RANKS if length == 1 else RUN_RANKS
        chances = [
            math.prod(by_width[width][low : low + length])
            for size, by_width in self._chances
            if size >= cards
            for low in range(rank + 1, len(ranks) - length + 1)
        ]
        if kind == Kind.BOMB and all(self._unseen[joker] for joker in JOKERS):
            chances += [chance_to_hold(2, 2, size, self._total) for size in self._opponents]
        return chances
