"""The 27,471 combinations: which of them a hand can make, and what beats what.

Nothing here knows of cards. A rank is a rung from 0 to 14, and a hand is how many it holds of each.
"""

import itertools
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Rank: TypeAlias = int
Counts: TypeAlias = Sequence[int]

RANKS = range(15)
RUN_RANKS = range(12)
"""The three highest ranks stand in no run."""
JOKERS = (13, 14)
MOST_CARDS = 20


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIO = "trio"
    TRIO_WITH_SINGLE = "trio with a single"
    TRIO_WITH_PAIR = "trio with a pair"
    STRAIGHT = "straight"
    PAIR_RUN = "pair run"
    PLANE = "plane"
    PLANE_WITH_SINGLES = "plane with singles"
    PLANE_WITH_PAIRS = "plane with pairs"
    FOUR_WITH_SINGLES = "four with two singles"
    FOUR_WITH_PAIRS = "four with two pairs"
    BOMB = "bomb"
    ROCKET = "rocket"


class Shape(NamedTuple):
    """A body of one rank or a run of them, and the kickers that each of its ranks carries."""

    width: int
    """Cards of each rank in the body."""
    shortest: int = 1
    """Ranks in the body. Only a run, which has two or more, may be longer."""
    kickers: int = 0
    kicker_width: int = 0


SHAPES = {
    Kind.SINGLE: Shape(1),
    Kind.PAIR: Shape(2),
    Kind.TRIO: Shape(3),
    Kind.TRIO_WITH_SINGLE: Shape(3, kickers=1, kicker_width=1),
    Kind.TRIO_WITH_PAIR: Shape(3, kickers=1, kicker_width=2),
    Kind.STRAIGHT: Shape(1, shortest=5),
    Kind.PAIR_RUN: Shape(2, shortest=3),
    Kind.PLANE: Shape(3, shortest=2),
    Kind.PLANE_WITH_SINGLES: Shape(3, shortest=2, kickers=1, kicker_width=1),
    Kind.PLANE_WITH_PAIRS: Shape(3, shortest=2, kickers=1, kicker_width=2),
    Kind.FOUR_WITH_SINGLES: Shape(4, kickers=2, kicker_width=1),
    Kind.FOUR_WITH_PAIRS: Shape(4, kickers=2, kicker_width=2),
    Kind.BOMB: Shape(4),
    Kind.ROCKET: Shape(1, shortest=2),
}
PLANES = frozenset({Kind.PLANE, Kind.PLANE_WITH_SINGLES, Kind.PLANE_WITH_PAIRS})
EXPLOSIVES = frozenset({Kind.BOMB, Kind.ROCKET})


class Combination(NamedTuple):
    kind: Kind
    rank: Rank
    """The body's lowest."""
    length: int = 1
    """Ranks in the body."""
    kickers: tuple[Rank, ...] = ()
    """One entry for each single or pair."""

    @property
    def body(self) -> range:
        return range(self.rank, self.rank + self.length)

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """One entry for each card, from low to high."""
        shape = SHAPES[self.kind]
        return tuple(sorted([*self.body] * shape.width + [*self.kickers] * shape.kicker_width))


ROCKET = Combination(Kind.ROCKET, JOKERS[0], len(JOKERS))


def count_ranks(ranks: Iterable[Rank]) -> list[int]:
    counts = [0] * len(RANKS)
    for rank in ranks:
        counts[rank] += 1
    return counts


def leads(hand: Counts, distinct_kickers: bool = False) -> list[Combination]:
    """Every combination that the hand can make."""
    widest = max(hand)
    found = []
    for kind, shape in SHAPES.items():
        if shape.width <= widest and kind not in EXPLOSIVES:
            found += of_kind(hand, kind, distinct_kickers)
    return found + _explosives(hand)


def answers(hand: Counts, top: Combination, distinct_kickers: bool = False) -> list[Combination]:
    """Those that beat `top`: its kind and length at a higher rank, a bomb that outranks it, the rocket."""
    if top.kind in EXPLOSIVES:
        return [explosive for explosive in _explosives(hand) if explosive.rank > top.rank]
    return _of_length(hand, top.kind, top.length, top.rank + 1, distinct_kickers) + _explosives(hand)


@lru_cache(maxsize=4096)
def read(ranks: tuple[Rank, ...], distinct_kickers: bool = False) -> Combination | None:
    """The one combination that uses exactly these cards, if there is one."""
    if len(ranks) > MOST_CARDS:
        return None
    ranks = tuple(sorted(ranks))
    return next((each for each in leads(count_ranks(ranks), distinct_kickers) if each.ranks == ranks), None)


def of_kind(hand: Counts, kind: Kind, distinct_kickers: bool = False) -> list[Combination]:
    """The hand's combinations of any kind but the rocket, shortest and lowest first."""
    width, shortest, kickers, kicker_width = SHAPES[kind]
    longest = 1 if shortest == 1 else MOST_CARDS // (width + kickers * kicker_width)
    found = []
    for length in range(shortest, longest + 1):
        if not (more := _of_length(hand, kind, length, 0, distinct_kickers)):
            break
        found += more
    return found


def _of_length(hand: Counts, kind: Kind, length: int, lowest: Rank, distinct: bool) -> list[Combination]:
    width, _, kickers, kicker_width = SHAPES[kind]
    starts = _bodies(hand, width, length, lowest)
    if not kickers:
        return [Combination(kind, rank, length) for rank in starts]
    return [
        Combination(kind, rank, length, chosen)
        for rank in starts
        for chosen in _kickers(hand, range(rank, rank + length), kickers * length, kicker_width, distinct)
    ]


def _bodies(hand: Counts, width: int, length: int, lowest: Rank) -> list[Rank]:
    """Where each stretch of `length` ranks with `width` cards or more begins."""
    if length == 1:
        return [rank for rank in RANKS[lowest:] if hand[rank] >= width]
    starts, stretch = [], 0
    for rank in RUN_RANKS[lowest:]:
        stretch = stretch + 1 if hand[rank] >= width else 0
        if stretch >= length:
            starts.append(rank - length + 1)
    return starts


def _kickers(hand: Counts, body: range, wanted: int, width: int, distinct: bool) -> list[tuple[Rank, ...]]:
    pool = [rank for rank in RANKS if hand[rank] >= width and rank not in body]
    if width == 1 and wanted > 1 and not distinct:
        # Four of a rank would hide a bomb, and a trio next to the plane would read as a longer plane.
        beside = [rank for rank in (body.start - 1, body.stop) if rank in RUN_RANKS]
        pool = [rank for rank in pool for _ in range(min(hand[rank], 2 if rank in beside else 3))]
    choices = dict.fromkeys(itertools.combinations(pool, wanted))
    return [chosen for chosen in choices if chosen[-2:] != JOKERS]


def _explosives(hand: Counts) -> list[Combination]:
    found = [Combination(Kind.BOMB, rank) for rank in _bodies(hand, 4, 1, 0)] if max(hand) >= 4 else []
    if hand[JOKERS[0]] and hand[JOKERS[1]]:
        found.append(ROCKET)
    return found
