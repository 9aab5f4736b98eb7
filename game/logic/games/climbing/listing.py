"""Finds the plays in a hand. It only proposes cards: what they make is for `Shapes` to say."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, groupby, islice, permutations
from typing import TypeAlias

from game.logic.games.climbing.plays import FEWEST_PAIRS, HAND, REMEMBERED, Play, Shapes
from game.logic.kernel.cards import Card, Cards

MOST_LISTED, MOST_OF_A_RANK = 2500, 250
"""A modded hand can make millions of plays. Past these numbers only a few of each pattern are listed."""
_HANDS_REMEMBERED = 64

Pattern: TypeAlias = Sequence[tuple[Cards, int]]
"""So many cards from each of these pools. Wilds may stand in for any."""


class Lister:
    def __init__(
        self, shapes: Shapes, in_order: Callable[[Iterable[Card]], list[Card]], kind_of: Callable[[Card], str]
    ) -> None:
        self._shapes, self._options, self._in_order = shapes, shapes.options, in_order
        self._kinds = {card: kind_of(card) for card in shapes.faces}
        self._strength = {card: face.strength for card, face in shapes.faces.items()}.__getitem__
        self._has_sets_alone = shapes.options.has_sets_alone
        self._sets = lru_cache(REMEMBERED)(self._sets_from)
        self._longer = lru_cache(_HANDS_REMEMBERED)(self._longer_plays)

    def plays(self, hand: Iterable[Card], upside_down: bool) -> list[Play]:
        """Sets first, by rank. Of cards that behave alike, only the first are used."""
        cards, wild = self._in_order(hand), self._shapes.wilds
        if wild.isdisjoint(cards):
            plain, wilds = cards, list[Card]()
            ranks = groupby(cards, self._strength)
            plays = [play for _, rank in ranks for play in self._sets(tuple(rank), upside_down)]
        else:
            plain, wilds = [c for c in cards if c not in wild], [c for c in cards if c in wild]
            pools = [(*rank, *wilds) for _, rank in groupby(plain, self._strength)] or [tuple(wilds)]
            # Every pool offers the same sets of wilds alone.
            plays = _once_each(play for pool in pools for play in self._sets(pool, upside_down))
        if self._has_sets_alone:
            return plays
        longer = self._longer(tuple(plain), tuple(wilds), upside_down)
        return _once_each([*plays, *longer]) if wilds else [*plays, *longer]

    def choices(self, pool: Cards, count: int) -> Iterator[Cards]:
        """The ways to take so many cards, where those that behave alike are taken from the first."""
        kinds = [self._kinds[card] for card in pool]
        if len({*kinds}) == len(kinds):
            return combinations(pool, count)

        def onward(start: int, taken: Cards, passed_over: frozenset[str]) -> Iterator[Cards]:
            if len(taken) == count:
                yield taken
                return
            for at in range(start, len(pool)):
                if kinds[at] not in passed_over:
                    yield from onward(at + 1, (*taken, pool[at]), passed_over)
                    passed_over |= {kinds[at]}

        return onward(0, (), frozenset())

    def _sets_from(self, pool: Cards, upside_down: bool) -> list[Play]:
        sizes = range(1, self._options.largest_set + 1)
        every = chain.from_iterable(self.choices(pool, size) for size in sizes)
        if len(ways := [*islice(every, MOST_OF_A_RANK + 1)]) > MOST_OF_A_RANK:
            plain = tuple(card for card in pool if card not in self._shapes.wilds)
            few = (way for size in sizes[1:] for way in self._few([(plain, size)], pool[len(plain) :]))
            ways = [*self.choices(pool, 1), *few]
        return self._read(ways, upside_down)

    def _longer_plays(self, plain: Cards, wilds: Cards, upside_down: bool) -> list[Play]:
        patterns = [*islice(self._patterns(plain, len(wilds)), MOST_LISTED)]
        every = chain.from_iterable(self._ways(pattern, wilds) for pattern in patterns)
        if len(ways := [*islice(every, MOST_LISTED + 1)]) > MOST_LISTED:
            ways = [way for pattern in patterns for way in self._few(pattern, wilds)]
        return self._read(ways, upside_down)

    def _read(self, ways: Iterable[Cards], upside_down: bool) -> list[Play]:
        distinct = dict.fromkeys(tuple(self._in_order(way)) for way in ways)
        return [play for cards in distinct for play in self._shapes.readings(cards, upside_down)]

    def _patterns(self, plain: Cards, wilds: int) -> Iterator[Pattern]:
        options, faces = self._options, self._shapes.faces
        suits = dict.fromkeys(faces[card].suit for card in plain if faces[card].suit)
        by_suit = [tuple(card for card in plain if faces[card].suit == suit) for suit in suits]
        if options.five_card_hands:
            ranks = [tuple(rank) for _, rank in groupby(plain, self._strength)]
            for cards in (plain, *by_suit):  # so that a straight flush is among even a few straights
                yield from self._runs(cards, wilds, HAND, HAND)
            yield from ([(suit, HAND)] for suit in by_suit if len(suit) + wilds >= HAND)
            for rank in (rank for rank in ranks if len(rank) + wilds >= 4):
                yield [(rank, 4), (tuple(card for card in plain if card not in rank), 1)]
            for three, two in permutations(ranks, 2):
                if max(0, 3 - len(three)) + max(0, 2 - len(two)) <= wilds:
                    yield [(three, 3), (two, 2)]
        for cards in (by_suit if options.suited_runs else [plain]) if options.runs else ():
            yield from self._runs(cards, wilds, options.shortest_run, len(plain) + wilds)
        if options.pair_runs:
            yield from self._runs(plain, wilds, FEWEST_PAIRS, len(plain) + wilds, width=2)

    def _runs(self, cards: Cards, wilds: int, least: int, most: int, width: int = 1) -> Iterator[Pattern]:
        if len(cards) + wilds < least * width:
            return
        ladder = self._shapes.ladder
        runners = (card for card in cards if card in ladder.runners)
        pools = {strength: tuple(rank) for strength, rank in groupby(runners, self._strength)}
        for stretch in ladder.stretches:
            for start in range(len(stretch) - least + 1):
                pattern, lacking = list[tuple[Cards, int]](), 0
                for strength in stretch[start : start + most]:
                    pool = pools.get(strength, ())
                    if (lacking := lacking + max(0, width - len(pool))) > wilds:
                        break
                    pattern = [*pattern, (pool, width)]
                    if len(pattern) >= least:
                        yield pattern

    def _ways(self, pattern: Pattern, wilds: Cards) -> Iterator[Cards]:
        """Those that spend no wild that they need not come first."""

        def onward(at: int, taken: Cards, spare: int) -> Iterator[Cards]:
            if at == len(pattern):
                yield from (taken + rest for rest in self.choices(wilds, size - len(taken)))
                return
            pool, count = pattern[at]
            most = min(count, len(pool))
            for own in range(most, max(0, most - spare) - 1, -1):
                for cards in self.choices(pool, own):
                    yield from onward(at + 1, taken + cards, spare - (most - own))

        size = sum(count for _, count in pattern)
        spare = len(wilds) - sum(max(0, count - len(pool)) for pool, count in pattern)
        return onward(0, (), spare) if spare >= 0 else iter(())

    def _few(self, pattern: Pattern, wilds: Cards) -> list[Cards]:
        """With the lowest cards and with the highest, so that a pattern that can beat the pile is listed."""
        ways = [*islice(self._ways(pattern, wilds), 1)]
        ways += islice(self._ways([(pool[::-1], count) for pool, count in pattern], wilds), 1)
        return ways


def _once_each(plays: Iterable[Play]) -> list[Play]:
    return [*{play.move: play for play in plays}.values()]
