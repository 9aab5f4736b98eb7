"""Breaking a hand into the combinations that will be easiest to get rid of, given the unseen cards.

Worth is counted in leads. A combination costs one to play, and earns some back if it is hard to beat.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from game.logic.games.landlord.combinations import (
    JOKERS,
    RANKS,
    ROCKET,
    RUN_RANKS,
    SHAPES,
    SUITED_RANKS,
    Combination,
    Counts,
    Kind,
    Rank,
)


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
    """How likely the other side is to beat a combination.

    It takes ranks to be independent, and counts only answers in kind: bombs are too rare to plan round.
    """

    def __init__(self, unseen: Counts, opponents: Sequence[int], wild: Rank | None = None) -> None:
        """`opponents` are the sizes of the other side's hands."""
        self._unseen, self._total, self._opponents = unseen, sum(unseen), opponents
        helped = SUITED_RANKS if wild is not None and unseen[wild] else ()
        self._copies = [
            count + (count > 0 and rank in helped and rank != wild) for rank, count in enumerate(unseen)
        ]
        """Of each rank, with one more where a wild card could join them."""
        self._by_width = cache(self._chances_by_rank)
        self._known: dict[tuple[Kind, int, int, int], tuple[float, float]] = {}

    def threats(self, combination: Combination) -> float:
        """How many answers to it the other side can be expected to hold."""
        return self._odds(combination)[0]

    def stands(self, combination: Combination) -> float:
        """The chance that it wins the trick."""
        return self._odds(combination)[1]

    def _odds(self, combination: Combination) -> tuple[float, float]:
        body = (*combination[:3], combination.extra)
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
        kind, rank, length, _, extra = combination
        if kind == Kind.WILD_BOMB:
            return []
        width, cards = SHAPES[kind].width + extra, length * SHAPES[kind].cards_per_rank
        ranks = RANKS if length == 1 else RUN_RANKS
        chances = [
            math.prod(self._by_width(width, size)[low : low + length])
            for size in self._opponents
            if size >= cards
            for low in range(0 if kind == Kind.SOFT_BOMB else rank + 1, len(ranks) - length + 1)
        ]
        if kind == Kind.BOMB and all(jokers := [self._unseen[joker] for joker in JOKERS]):
            chances += [
                chance_to_hold(sum(jokers), sum(jokers), size, self._total) for size in self._opponents
            ]
        return chances

    def _chances_by_rank(self, width: int, hand_size: int) -> list[float]:
        return [chance_to_hold(width, copies, hand_size, self._total) for copies in self._copies]


RankCounts: TypeAlias = tuple[int, ...]
"""How many cards of each rank."""

SETS = {1: Kind.SINGLE, 2: Kind.PAIR, 3: Kind.TRIO, 4: Kind.BOMB}
POWER = {Kind.SINGLE: 2.0, Kind.PAIR: 1.7, Kind.TRIO: 1.3, Kind.STRAIGHT: 1.0, Kind.PAIR_RUN: 0.9}
"""What an unbeatable combination earns. Short ones earn most, since they can also take a trick back."""
FRAGILITY = {Kind.SINGLE: 0.4, Kind.PAIR: 0.7, Kind.TRIO: 0.8, Kind.STRAIGHT: 1.0, Kind.PAIR_RUN: 1.0}
"""How fast that falls with each answer that the other side may hold."""
BOMB_WORTH = 1.3
ROCKET_WORTH = 1.9

_RUN_SHAPES = [(kind, SHAPES[kind]) for kind in (Kind.STRAIGHT, Kind.PAIR_RUN)]
KICKER_KINDS = {1: (Kind.SINGLE, Kind.PAIR), 2: (Kind.PAIR,)}
"""By the number of packs."""
WITH_KICKERS = {
    (Kind.TRIO, Kind.SINGLE): Kind.TRIO_WITH_SINGLE,
    (Kind.TRIO, Kind.PAIR): Kind.TRIO_WITH_PAIR,
    (Kind.PLANE, Kind.SINGLE): Kind.PLANE_WITH_SINGLES,
    (Kind.PLANE, Kind.PAIR): Kind.PLANE_WITH_PAIRS,
}


class Split(NamedTuple):
    worth: float
    runs: tuple[Combination, ...]
    """Straights and pair runs."""
    rest: RankCounts
    """What is left, to be played rank by rank."""


def without(hand: RankCounts, combination: Combination) -> RankCounts:
    left, shape = list(hand), SHAPES[combination.kind]
    for rank in combination.body:
        left[rank] -= shape.width
    for rank in combination.kickers:
        left[rank] -= shape.kicker_width
    return tuple(left)


class Splitter:
    """Serves one decision, in which the hands that its moves would leave share most of their splits."""

    def __init__(self, odds: Odds) -> None:
        self._odds = odds
        self._splits: dict[RankCounts, Split] = {}
        self._set_worths = [self._worths_of_rank(rank) for rank in RANKS]

    def split(self, hand: RankCounts) -> Split:
        """Only the runs need a search: once they are chosen, the rest of the hand falls into sets."""
        if hand not in self._splits:
            best = Split(self._worth_of_sets(hand), (), hand)
            for run in _runs(hand):
                after = self.split(without(hand, run))
                if (worth := after.worth + self._worth(run)) > best.worth:
                    best = Split(worth, (run, *after.runs), after.rest)
            self._splits[hand] = best
        return self._splits[hand]

    def worth(self, hand: RankCounts) -> float:
        return self.split(hand).worth

    def combinations(self, hand: RankCounts) -> list[Combination]:
        """The best split, play by play, with the lowest singles and pairs riding on the trios."""
        _, runs, rest = self.split(hand)
        plays = list(runs)
        if all(rest[joker] for joker in JOKERS):
            plays, rest = [*plays, ROCKET], without(rest, ROCKET)
        sets = [Combination(SETS[min(count, 4)], rank) for rank, count in enumerate(rest) if count]
        return plays + with_kickers(sets, packs=1)

    def _worth(self, combination: Combination) -> float:
        kind = combination.kind
        return POWER[kind] / (1 + FRAGILITY[kind] * self._odds.threats(combination)) - 1

    def _worths_of_rank(self, rank: Rank) -> tuple[float, ...]:
        """By the number held. High cards may be worth more one at a time."""
        single, pair, trio = (self._worth(Combination(SETS[count], rank)) for count in (1, 2, 3))
        pair = max(pair, 2 * single)
        return 0, single, pair, max(trio, pair + single), max(BOMB_WORTH, 4 * single)

    def _worth_of_sets(self, hand: RankCounts) -> float:
        total, trios, burdens = 0.0, 0, []
        for rank, count in enumerate(hand):
            if not count:
                continue
            worth = self._set_worths[rank][count if count < 4 else 4]
            if count == 3:
                trios += 1
                if rank + 1 in RUN_RANKS and hand[rank + 1] == 3:
                    worth = max(worth, 0)  # it leaves in a plane with the next
            elif worth < 0:
                burdens.append(worth)
            total += worth
        if hand[JOKERS[0]] and hand[JOKERS[1]]:
            total += ROCKET_WORTH - sum(self._set_worths[joker][1] for joker in JOKERS)
        return total - sum(sorted(burdens)[:trios])  # each trio carries off one of the worst


def _runs(hand: RankCounts) -> list[Combination]:
    runs = []
    for kind, shape in _RUN_SHAPES:
        stretch = 0
        for high in RUN_RANKS:
            stretch = stretch + 1 if hand[high] >= shape.width else 0
            if stretch >= shape.shortest:
                runs += [Combination(kind, high - n + 1, n) for n in range(shape.shortest, stretch + 1)]
    return runs


def with_kickers(plays: list[Combination], packs: int) -> list[Combination]:
    """With the trios joined into planes and loaded. The sets must come from low to high."""
    loose = [each for each in plays if each.kind != Kind.TRIO]
    bodies = _trios_and_planes([each.rank for each in plays if each.kind == Kind.TRIO])
    return [*(_load(body, loose, packs) for body in bodies), *loose]


def _trios_and_planes(trios: list[Rank]) -> list[Combination]:
    # Ranks in a row keep the same distance from their places in the list.
    stretches = groupby(trios, key=lambda rank: (rank - trios.index(rank), rank in RUN_RANKS))
    bodies = [list(ranks) for _, ranks in stretches]
    return [Combination(Kind.PLANE if body[1:] else Kind.TRIO, body[0], len(body)) for body in bodies]


def _load(body: Combination, loose: list[Combination], packs: int) -> Combination:
    """The trio or plane with the lowest kickers that fit it, which are taken out of `loose`."""
    loads = [[each for each in loose if each.kind == kind][: body.length] for kind in KICKER_KINDS[packs]]
    full = [load for load in loads if len(load) == body.length]
    if not full:
        return body
    load = min(full, key=lambda load: load[-1].rank)
    for kicker in load:
        loose.remove(kicker)
    kickers = tuple(kicker.rank for kicker in load)
    return Combination(WITH_KICKERS[body.kind, load[0].kind], body.rank, body.length, kickers)
