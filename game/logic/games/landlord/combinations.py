"""The kinds of combination, their shapes, and which beats which.

Nothing here knows of cards: a rank is a rung from 0 to 14 on the deck's ladder.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

Rank: TypeAlias = int
Counts: TypeAlias = Sequence[int]
"""How many cards there are of each rank."""

RANKS = range(15)
RUN_RANKS = range(12)
"""The three highest ranks stand in no run."""
JOKERS = (13, 14)
SUITED_RANKS = range(JOKERS[0])
"""Any of them may be the wild rank, and a wild card may stand for any of them."""
MOST_CARDS = {1: 20, 2: 33}
"""In a play, by the number of packs: the landlord's whole hand."""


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
    SOFT_BOMB = "soft bomb"
    """Of natural cards and wild ones."""
    WILD_BOMB = "wild bomb"
    """Of wild cards alone."""


@dataclass(frozen=True)
class Shape:
    """A body of one rank or a run of them, and the kickers that each of its ranks carries."""

    width: int
    """Cards of each rank in the body."""
    shortest: int = 1
    """Ranks in the body. Only a run, which has two or more, may be longer."""
    kickers: int = 0
    kicker_width: int = 0

    @cached_property
    def cards_per_rank(self) -> int:
        return self.width + self.kickers * self.kicker_width

    def lengths(self, packs: int) -> range:
        longest = MOST_CARDS[packs] // self.cards_per_rank if self.shortest > 1 else 1
        return range(self.shortest, longest + 1)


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
    Kind.SOFT_BOMB: Shape(4),
    Kind.WILD_BOMB: Shape(4),
}
PLANES = frozenset({Kind.PLANE, Kind.PLANE_WITH_SINGLES, Kind.PLANE_WITH_PAIRS})
EXPLOSIVES = {
    kind: tier for tier, kind in enumerate((Kind.SOFT_BOMB, Kind.BOMB, Kind.WILD_BOMB, Kind.ROCKET))
}
"""Each beats all those of a lower tier, however long."""
ONE_PACK_ONLY = frozenset(
    {Kind.TRIO_WITH_SINGLE, Kind.PLANE_WITH_SINGLES, Kind.FOUR_WITH_SINGLES, Kind.FOUR_WITH_PAIRS}
)
DOUBLING_BOMB = {1: 4, 2: 6}
"""The fewest cards in a bomb that doubles the stake, by the number of packs."""


@cache
def ordinary_kinds(packs: int) -> list[tuple[Kind, Shape, range]]:
    """All but the bombs and the rocket, from narrow to wide, each with the lengths that it may have."""
    kinds = [kind for kind in Kind if kind not in EXPLOSIVES and (packs == 1 or kind not in ONE_PACK_ONLY)]
    kinds.sort(key=lambda kind: SHAPES[kind].width)
    return [(kind, SHAPES[kind], SHAPES[kind].lengths(packs)) for kind in kinds]


class Combination(NamedTuple):
    kind: Kind
    rank: Rank
    """The body's lowest."""
    length: int = 1
    """Ranks in the body."""
    kickers: tuple[Rank, ...] = ()
    """One entry for each single or pair."""
    extra: int = 0
    """How much wider it is than its shape: two packs make long bombs, and a rocket of two pairs."""

    @property
    def body(self) -> range:
        return range(self.rank, self.rank + self.length)

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """What each card stands for, from low to high."""
        shape = SHAPES[self.kind]
        body = [*self.body] * (shape.width + self.extra)
        return tuple(sorted(body + [*self.kickers] * shape.kicker_width))

    @property
    def force(self) -> tuple[int, int, Rank]:
        """Of two plays that can meet, the one with more of it wins."""
        return EXPLOSIVES.get(self.kind, -1), self.extra, self.rank

    def beats(self, top: "Combination") -> bool:
        can_meet = self.kind in EXPLOSIVES or (self.kind, self.length) == (top.kind, top.length)
        return can_meet and self.force > top.force


ROCKET = Combination(Kind.ROCKET, JOKERS[0], len(JOKERS))


def body_of(kind: Kind, rank: Rank, length: int, cards: int) -> Combination:
    """A play of so many cards, without its kickers."""
    return Combination(kind, rank, length, (), cards // length - SHAPES[kind].cards_per_rank)


def count_ranks(ranks: Iterable[Rank]) -> list[int]:
    counts = [0] * len(RANKS)
    for rank in ranks:
        counts[rank] += 1
    return counts
