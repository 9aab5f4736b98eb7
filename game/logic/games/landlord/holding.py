"""The plays that a hand can make, and so which sets of cards are combinations at all."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Generic, TypeAlias, TypeVar

from game.logic.games.landlord.combinations import (
    EXPLOSIVES,
    JOKERS,
    RANKS,
    ROCKET,
    RUN_RANKS,
    SHAPES,
    Combination,
    Kind,
    Rank,
    Shape,
    body_of,
    ordinary_kinds,
)

CardT = TypeVar("CardT")
Found: TypeAlias = tuple[Kind, Rank, int, tuple[CardT, ...]]
"""A play's kind, lowest rank, length and sorted cards. A bare tuple, since search makes millions."""

_BLACK, _RED = JOKERS
OWN_RANK = {rank: rank for rank in RANKS}
"""For a hand whose cards are bare ranks."""


class Holding(Generic[CardT]):
    """A hand arranged by rank. A play takes the first cards of each rank that it needs."""

    __slots__ = ("_distinct", "_packs", "_rank_of", "_sets", "cards")

    def __init__(
        self, cards: Iterable[CardT], rank_of: Mapping[CardT, Rank], distinct_kickers: bool, packs: int = 1
    ) -> None:
        """The cards must come from low to high."""
        self.cards, self._rank_of = tuple(cards), rank_of
        self._distinct, self._packs = distinct_kickers, packs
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
        for kind, shape, lengths in ordinary_kinds(self._packs):
            if not (sets := self._sets[shape.width]):
                break  # the kinds come from narrow to wide
            if len(sets) >= shape.shortest:
                for length in lengths:
                    if not (more := self.plays(kind, length)):
                        break
                    found += more
        return found + self._explosives()

    def answers(self, top: Combination) -> list[Found[CardT]]:
        """Those that beat `top`: its kind and length at a higher rank, any stronger bomb, the rocket."""
        kind, rank, length, _, _ = top
        if kind in EXPLOSIVES:
            return [play for play in self._explosives() if body_of(*play[:3], len(play[3])).beats(top)]
        return self.plays(kind, length, rank + 1) + self._explosives()

    def whole(self) -> list[Found[CardT]]:
        """Those that take every card."""
        size = len(self.cards)
        found = [play for play in self._explosives() if len(play[3]) == size]
        for kind, length in _forms_with(size, self._packs):
            found += self.plays(kind, length)
        return found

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
        return self._but_the_rocket([sum(chosen, ()) for chosen in combinations(pairs, wanted)])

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
        return self._but_the_rocket(by_size[wanted])

    def _but_the_rocket(self, choices: list[tuple[CardT, ...]]) -> list[tuple[CardT, ...]]:
        rocket = self._rocket()
        return [chosen for chosen in choices if chosen[-len(rocket) :] != rocket] if rocket else choices

    def _explosives(self) -> list[Found[CardT]]:
        found: list[Found[CardT]] = []
        for rank, four in self._sets[4].items():
            cards = self._all_of(rank) if self._packs > 1 else four
            found += [(Kind.BOMB, rank, 1, cards[:size]) for size in range(len(four), len(cards) + 1)]
        if _RED in self._sets[1] and (rocket := self._rocket()):
            found.append((ROCKET.kind, ROCKET.rank, ROCKET.length, rocket))
        return found

    def _all_of(self, rank: Rank) -> tuple[CardT, ...]:
        return tuple(card for card in self.cards if self._rank_of[card] == rank)

    def _rocket(self) -> tuple[CardT, ...]:
        """Every joker in the packs."""
        sets = self._sets[self._packs]
        return sets[_BLACK] + sets[_RED] if _BLACK in sets and _RED in sets else ()


@lru_cache(maxsize=4096)
def read(ranks: tuple[Rank, ...], distinct_kickers: bool = False, packs: int = 1) -> Combination | None:
    """The combination that these cards make, if any. With no wild card they have one reading at most."""
    plays = Holding(sorted(ranks), OWN_RANK, distinct_kickers, packs).whole()
    return combination_of(plays[0]) if plays else None


@lru_cache(maxsize=128)
def _forms_with(cards: int, packs: int) -> list[tuple[Kind, int]]:
    """The ordinary kinds and lengths that take so many cards."""
    forms = ((kind, shape, length) for kind, shape, lengths in ordinary_kinds(packs) for length in lengths)
    return [(kind, length) for kind, shape, length in forms if length * shape.cards_per_rank == cards]


def combination_of(play: Found[Rank], wild: Rank | None = None) -> Combination:
    """A kicker of wild cards alone keeps their own rank."""
    kind, low, length, ranks = play
    if not (shape := SHAPES[kind]).kickers:
        return body_of(kind, low, length, len(ranks))
    loose = [rank for rank in ranks if rank != wild and not low <= rank < low + length]
    kickers = sorted({*loose}) if shape.kicker_width == 2 else loose
    if wild is not None:
        kickers += [wild] * (shape.kickers * length - len(kickers))
    return Combination(kind, low, length, tuple(kickers))
