"""The fourteen kinds of combination, and their shapes.

Nothing here knows of cards: a rank is a rung from 0 to 14 on the deck's ladder.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

Rank: TypeAlias = int
Counts: TypeAlias = Sequence[int]
"""How many cards there are of each rank."""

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

    @cached_property
    def lengths(self) -> range:
        longest = MOST_CARDS // self.cards_per_rank if self.shortest > 1 else 1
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
