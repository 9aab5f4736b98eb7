"""The plays of a hand that holds wild cards, and the ways in which such cards can be read.

A wild card may take the place of any card but a joker, so a big hand has hundreds of thousands of plays.
The list has every way to make a pair, a trio or a bomb, but makes any other body with as few wilds as it can.
`readings` judges the rest.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from game.logic.games.landlord.combinations import (
    RANKS,
    RUN_RANKS,
    SHAPES,
    SUITED_RANKS,
    Combination,
    Kind,
    Rank,
    Shape,
    ordinary_kinds,
)
from game.logic.games.landlord.holding import OWN_RANK, CardT, Found, Holding, combination_of

_BOMB = SHAPES[Kind.BOMB].width


class WildHolding(Holding[CardT]):
    """Wild cards change rank only in a body that has a natural card. By themselves they keep their own."""

    __slots__ = ("_naturals", "_place", "_wild", "_wilds")

    def __init__(
        self,
        cards: Iterable[CardT],
        rank_of: Mapping[CardT, Rank],
        distinct_kickers: bool,
        packs: int,
        wild: Rank,
    ) -> None:
        super().__init__(cards, rank_of, distinct_kickers, packs)
        self._wild, self._wilds = wild, self._all_of(wild)
        self._naturals = [() if rank == wild else self._all_of(rank) for rank in RANKS]
        self._place = {card: at for at, card in enumerate(self.cards)}.__getitem__
        for sets in self._sets:
            sets.pop(wild, None)

    def leads(self) -> list[Found[CardT]]:
        forms = ((kind, length) for kind, _, lengths in ordinary_kinds(self._packs) for length in lengths)
        return [play for form in forms for play in self.plays(*form)] + self._explosives()

    def plays(self, kind: Kind, length: int, lowest: Rank = 0) -> list[Found[CardT]]:
        shape = SHAPES[kind]
        found: list[Found[CardT]] = []
        for low in range(lowest, len(RANKS if length == 1 else RUN_RANKS) - length + 1):
            if length == 1 and not shape.kickers:
                ways = self._sets_of(low, shape.width)
            else:
                ways = self._thriftiest(shape, range(low, low + length))
            found += [(kind, low, length, self._in_order(cards)) for cards in ways]
        return found

    def _sets_of(self, rank: Rank, size: int) -> Iterator[tuple[CardT, ...]]:
        """From the most natural cards to the fewest."""
        if rank == self._wild and len(self._wilds) >= size:
            yield self._wilds[:size]
        naturals, wilds = self._naturals[rank], self._wilds if rank in SUITED_RANKS else ()
        for own in range(min(size, len(naturals)), max(0, size - len(wilds) - 1), -1):
            yield naturals[:own] + wilds[: size - own]

    def _thriftiest(self, shape: Shape, body: range) -> Iterator[tuple[CardT, ...]]:
        """The body with each choice of kickers that takes no more wild cards than it must."""
        own = tuple(card for rank in body for card in self._naturals[rank][: shape.width])
        lacking = shape.width * len(body) - len(own)
        if body.start not in SUITED_RANKS or not (own or [*body] == [self._wild]):
            return
        wanted = shape.kickers * len(body)
        for spent in range(len(self._wilds) - lacking + 1):
            choices = [each for each in self._kickers(shape, body, wanted, spent) if own or each]
            yield from (own + each + self._wilds[: lacking + spent] for each in choices)
            if choices:
                return

    def _kickers(self, shape: Shape, body: range, wanted: int, wilds: int) -> list[tuple[CardT, ...]]:
        """The natural cards of each choice of kickers that so many wild cards complete."""
        if shape.kicker_width < 2:
            return self._single_kickers(body, wanted - wilds) if wilds <= wanted else []
        lone = [
            self._naturals[rank]
            for rank in SUITED_RANKS
            if len(self._naturals[rank]) == 1 and rank not in body
        ]
        return [
            sum(halves, ()) + pairs
            for all_wild in range(wilds // 2 + 1)
            if (natural := wanted - wilds + all_wild) >= 0
            for pairs in self._pair_kickers(body, natural)
            for halves in combinations(lone, wilds - 2 * all_wild)
        ]

    def _explosives(self) -> list[Found[CardT]]:
        found = super()._explosives()
        for rank in SUITED_RANKS:
            naturals = self._naturals[rank]
            longest = len(naturals) + len(self._wilds) if self._packs > 1 else _BOMB
            kind = Kind.WILD_BOMB if rank == self._wild else Kind.SOFT_BOMB
            for size in range(_BOMB, longest + 1):
                ways = (cards for cards in self._sets_of(rank, size) if cards != naturals[:size])
                found += [(kind, rank, 1, self._in_order(cards)) for cards in ways]
        return found

    def _in_order(self, cards: tuple[CardT, ...]) -> tuple[CardT, ...]:
        return tuple(sorted(cards, key=self._place))


@lru_cache(maxsize=4096)
def readings(
    ranks: tuple[Rank, ...], distinct_kickers: bool, packs: int, wild: Rank
) -> tuple[Combination, ...]:
    """Every combination that these cards can stand for, strongest first."""
    plays = WildHolding(sorted(ranks), OWN_RANK, distinct_kickers, packs, wild).whole()
    found = (combination_of(play, wild) for play in plays)
    return tuple(sorted(found, key=lambda reading: reading.force, reverse=True))
