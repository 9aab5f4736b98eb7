"""Hands as 64-bit words, four bits to a rank, so that numpy can weigh thousands at once."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.logic.games.landlord.combinations import JOKERS, RANKS, RUN_RANKS, SHAPES, Kind, Rank

Words: TypeAlias = NDArray[np.int64]
Numbers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]


def pack(ranks: Iterable[Rank]) -> int:
    return sum(1 << 4 * rank for rank in ranks)


ONES = pack(RANKS)
GUARDS = 8 * ONES
"""No count reaches 8, so this bit of a rank is free to catch a borrow or a carry."""
_ROCKET = pack(JOKERS)
_RUNS = np.array(
    [
        SHAPES[kind].width * pack(range(low, low + length))
        for kind in (Kind.STRAIGHT, Kind.PAIR_RUN, Kind.PLANE)
        for length in SHAPES[kind].lengths(packs=1)
        for low in range(len(RUN_RANKS) - length + 1)
    ]
)
_TRIOS_IN_RUN = np.bitwise_count(_RUNS & _RUNS >> 1).astype(np.int64)


def holds(hands: Words, cards: Words) -> Flags:
    fits: Flags = ((hands | GUARDS) - cards) & GUARDS == GUARDS
    return fits


def at_least(hands: Words, count: int) -> Words:
    """One card of each rank of which there are so many."""
    return ((hands + (8 - count) * ONES) & GUARDS) >> 3


def ranks_in(one_of_each: Words) -> Numbers:
    return np.bitwise_count(one_of_each).astype(np.int64)


def tallies(hands: Words) -> Words:
    """Each rank's count as that many set bits, which is how a network reads a hand."""
    return at_least(hands, 1) | at_least(hands, 2) << 1 | at_least(hands, 3) << 2 | at_least(hands, 4) << 3


def sizes(hands: Words) -> Numbers:
    return ranks_in(tallies(hands))


def below_top(one_of_each: Words) -> Words:
    """One card of every rank lower than the highest here."""
    for shift in (4, 8, 16, 32):
        one_of_each = one_of_each | one_of_each >> shift
    return one_of_each >> 4


def fewest_plays(hands: Words) -> tuple[Numbers, Words]:
    """How few plays empty each hand, and what is left of it once that split's runs are taken out.

    Every way of taking out runs is tried. Trios then carry off singles and pairs, and a bomb stays whole.
    """
    owner, left = np.arange(len(hands)), hands
    last = planed = np.zeros_like(owner)
    splits, runs = [], 0
    while len(left):
        ranks, trios, fours = (ranks_in(at_least(left, count)) for count in (1, 3, 4))
        rocket = left & _ROCKET == _ROCKET
        loose = ranks - trios - np.where(rocket, 2, 0)
        plays = runs + ranks - rocket - np.minimum(loose, trios - fours + planed)
        splits.append((owner, left, plays))
        may_run = np.flatnonzero(_has_a_run(left))
        found, run = np.nonzero(holds(left[may_run, None], _RUNS))
        in_order = run >= last[may_run[found]]  # so that no set of runs is tried twice
        parent, last = may_run[found[in_order]], run[in_order]
        owner, left, planed = owner[parent], left[parent] - _RUNS[last], planed[parent] + _TRIOS_IN_RUN[last]
        runs += 1
    owner, left, plays = (np.concatenate(column) for column in zip(*splits, strict=True))
    # Among equally short splits, the one that leaves the fewest lone cards.
    lone = ranks_in(at_least(left, 1) & ~at_least(left, 2))
    best = np.full(len(hands), np.iinfo(np.int64).max)
    np.minimum.at(best, owner, (plays << 4 | lone) << 32 | np.arange(len(owner)))
    return best >> 36, left[best & 0xFFFFFFFF]


def _has_a_run(hands: Words) -> Flags:
    one, two, three = (at_least(hands, count) & pack(RUN_RANKS) for count in (1, 2, 3))
    straight = one & one >> 4 & one >> 8 & one >> 12 & one >> 16
    found: Flags = straight | two & two >> 4 & two >> 8 | three & three >> 4 != 0
    return found
