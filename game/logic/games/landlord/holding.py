"""The plays that a hand can make, and so which sets of cards are combinations at all."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Generic, TypeAlias, TypeVar

from game.logic.games.landlord.combinations import (
    EXPLOSIVES,
    JOKERS,
    MOST_CARDS,
    RANKS,
    ROCKET,
    RUN_RANKS,
    SHAPES,
    Combination,
    Kind,
    Rank,
    Shape,
)

CardT = TypeVar("CardT")
Found: TypeAlias = tuple[Kind, Rank, int, tuple[CardT, ...]]
"""A play's kind, lowest rank, length and sorted cards. A bare tuple, since search makes millions."""

_ORDINARY = [(kind, shape) for kind, shape in SHAPES.items() if kind not in EXPLOSIVES]
_ORDINARY.sort(key=lambda entry: entry[1].width)
_BLACK, _RED = JOKERS
OWN_RANK = {rank: rank for rank in RANKS}
"""For a hand whose cards are bare ranks."""


class Holding(Generic[CardT]):
    """A hand arranged by rank. A play takes the first cards of each rank that it needs."""

    __slots__ = ("_distinct", "_sets", "cards")

    def __init__(self, cards: Iterable[CardT], rank_of: Mapping[CardT, Rank], distinct_kickers: bool) -> None:
        """The cards must come from low to high."""
        self.cards, self._distinct = tuple(cards), distinct_kickers
        # By width and then rank: _sets[2] holds each rank's pair.
        self._sets: list[dict[Rank, tuple[CardT, ...]]] = [{}, {}, {}, {}, {}]
        _, singles, pairs, trios, fours = self._sets
        for card in self.cards:
            if (rank := rank_of[card]) not in singles:
                singles[rank] = (card,)
            elif rank not in pairs:
                pairs[rank] = (singles[rank][0], card)
            elif rank not in trios:
                trios[rank] = (*pairs[rank], card)
            elif rank not in fours:
                fours[rank] = (*trios[rank], card)

    def leads(self) -> list[Found[CardT]]:
        """Every play there is."""
        found = []
        for kind, shape in _ORDINARY:
            if not (sets := self._sets[shape.width]):
                break  # the kinds come from narrow to wide
            if len(sets) >= shape.shortest:
                for length in shape.lengths:
                    if not (more := self.plays(kind, length)):
                        break
                    found += more
        return found + self._explosives()

    def answers(self, top: Combination) -> list[Found[CardT]]:
        """Those that beat `top`: its kind and length at a higher rank, any higher bomb, the rocket."""
        kind, rank, length, _ = top
        if kind in EXPLOSIVES:
            return self._explosives(rank + 1)
        found = self.plays(kind, length, rank + 1)
        return found + self._explosives() if self._sets[4] or _RED in self._sets[1] else found

    def plays(self, kind: Kind, length: int, lowest: Rank = 0) -> list[Found[CardT]]:
        """Those with a body of `length` ranks that starts at `lowest` or above. Not for the rocket."""
        shape = SHAPES[kind]
        sets = self._sets[shape.width]
        found: list[Found[CardT]] = []
        if len(sets) < length:
            return found
        if length == 1:
            for rank, cards in sets.items():
                if rank >= lowest:
                    found.append((kind, rank, 1, cards))
        else:
            last, stretch = -1, 0
            for rank in sets:
                stretch, last = stretch + 1 if rank == last + 1 else 1, rank
                if stretch >= length and rank in RUN_RANKS and (low := rank - length + 1) >= lowest:
                    found.append((kind, low, length, sum(map(sets.__getitem__, range(low, rank + 1)), ())))
        return self._with_kickers(shape, found) if shape.kickers and found else found

    def _with_kickers(self, shape: Shape, bodies: list[Found[CardT]]) -> list[Found[CardT]]:
        spare = self._sets[shape.kicker_width]
        found = []
        for kind, low, length, cards in bodies:
            if (wanted := shape.kickers * length) == 1:
                for rank, kicker in spare.items():
                    if rank != low:
                        found.append((kind, low, 1, kicker + cards if rank < low else cards + kicker))
                continue
            body = range(low, low + length)
            choices = (self._pair_kickers if shape.kicker_width == 2 else self._single_kickers)(body, wanted)
            place = {card: at for at, card in enumerate(self.cards)}.__getitem__
            found += [(kind, low, length, tuple(sorted(cards + each, key=place))) for each in choices]
        return found

    def _pair_kickers(self, body: range, wanted: int) -> list[tuple[CardT, ...]]:
        pairs = [cards for rank, cards in self._sets[2].items() if rank not in body]
        return [sum(chosen, ()) for chosen in combinations(pairs, wanted)]

    def _single_kickers(self, body: range, wanted: int) -> list[tuple[CardT, ...]]:
        """Never both jokers, four of a rank, or a trio beside the plane, which would only lengthen it."""
        beside = [rank for rank in (body.start - 1, body.stop) if rank in RUN_RANKS]
        by_size: list[list[tuple[CardT, ...]]] = [[()], *([] for _ in range(wanted))]
        for rank in self._sets[1]:
            if rank in body:
                continue
            most = 1 if self._distinct else 2 if rank in beside else 3
            offers = [sets[rank] for sets in self._sets[1 : most + 1] if rank in sets]
            for size in range(wanted, 0, -1):  # largest first, so that no choice takes from a rank twice
                for cards in offers[:size]:
                    by_size[size] += [chosen + cards for chosen in by_size[size - len(cards)]]
        rocket = self._rocket()
        return [chosen for chosen in by_size[wanted] if chosen[-2:] != rocket]

    def _explosives(self, lowest: Rank = 0) -> list[Found[CardT]]:
        found = self.plays(Kind.BOMB, 1, lowest) if self._sets[4] else []
        if _RED in self._sets[1] and lowest <= ROCKET.rank and (rocket := self._rocket()):
            found.append((ROCKET.kind, ROCKET.rank, ROCKET.length, rocket))
        return found

    def _rocket(self) -> tuple[CardT, ...]:
        singles = self._sets[1]
        return singles[_BLACK] + singles[_RED] if _BLACK in singles and _RED in singles else ()


@lru_cache(maxsize=4096)
def read(ranks: tuple[Rank, ...], distinct_kickers: bool = False) -> Combination | None:
    """The combination that these cards make, if any: the one play of theirs that uses them all."""
    if sorted(ranks) == list(JOKERS):
        return ROCKET
    holding = Holding(sorted(ranks), OWN_RANK, distinct_kickers)
    for kind, length in _forms_with(len(ranks)):
        for _, low, _, cards in holding.plays(kind, length):
            kickers = [rank for rank in cards if not low <= rank < low + length]
            return Combination(kind, low, length, tuple(kickers[:: SHAPES[kind].kicker_width or 1]))
    return None


@lru_cache(maxsize=MOST_CARDS)
def _forms_with(cards: int) -> list[tuple[Kind, int]]:
    """The kinds and lengths that take so many cards, the rocket aside."""
    shapes = [(kind, shape) for kind, shape in SHAPES.items() if kind != Kind.ROCKET]
    return [(kind, n) for kind, shape in shapes for n in shape.lengths if n * shape.cards_per_rank == cards]
