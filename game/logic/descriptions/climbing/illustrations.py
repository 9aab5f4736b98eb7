"""Examples for a climbing game's rules page, found among its own cards and judged by its own rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice, product

from game.logic.descriptions.log import title_of
from game.logic.games.climbing import Climbing
from game.logic.games.climbing.beating import beats, chops, fells_joker
from game.logic.games.climbing.ladder import TWO
from game.logic.games.climbing.plays import BOMB, FEWEST_PAIRS, HAND, Play, Shape
from game.logic.table.model import Illustration
from game.logic.wording import filled, wording

MOST = 6
_TRIED = 60
"""Plays of each sort, since a modded deck may have thousands."""


@lru_cache(8)
def illustrations(rules: Climbing) -> tuple[Illustration, ...]:
    finder = _Finder(rules)
    found = [*islice(filter(None, finder.examples()), MOST)]
    if all(each.is_allowed for each in found) and (refused := finder.too_low()):
        found[MOST - 1 :] = [refused]
    return tuple(found)


class _Finder:
    def __init__(self, rules: Climbing) -> None:
        self._rules, self._deck = rules, Counter(rules.pack.cards)
        seat = min(range(rules.seats), key=lambda seat: rules.seat_options[seat] is not rules.options)
        self._options, wilds = rules.seat_options[seat], rules.shapes[seat].wilds
        self._every = rules.plays(seat, rules.pack.cards, False)
        self._plain = rules.plays(seat, [card for card in rules.pack.cards if card not in wilds], False)
        self._wilds, self._laid_out = wilds, rules.shapes[seat].laid_out

    def examples(self) -> Iterator[Illustration | None]:
        """The first and then the most telling. None stands for one that these rules or cards do not have."""
        options, ladder = self._options, self._rules.ladder
        singles, pairs, trios = (self._of(Shape.SET, size) for size in (1, 2, 3))
        runs = self._of(Shape.RUN, options.shortest_run)
        twos = [play for play in singles if play.lead.rank == TWO]

        yield self._pair("higher", pairs or singles, (pairs or singles)[::-1], _is_just_above)
        yield self._pair("more", singles[::-1], pairs, lambda play, top: play.height < top.height)
        yield self._pair("suit", singles[len(singles) // 2 :], singles, _differs_in_suit)
        yield self._pair("run", runs, runs, _is_just_above)
        if options.five_card_hands:
            yield self._pair("hand", self._of(Shape.STRAIGHT, HAND)[::-1], self._of(Shape.FLUSH, HAND))
            yield self._pair(
                "house", self._of(Shape.FULL_HOUSE, HAND), self._of(Shape.FULL_HOUSE, HAND), _by_trio
            )
        if options.chops:
            choppers = self._of(Shape.PAIR_RUN, 2 * FEWEST_PAIRS) + self._of(Shape.SET, BOMB)
            yield self._pair("chop", twos, choppers, lambda play, top: chops(play, top, options))
            yield self._pair(
                "chop", self._of(Shape.SET, 2)[::-1], choppers, lambda _, top: top.lead.rank == TWO
            )
        trumps = [play for play in self._plain if play.is_trump and play.size == 1]
        yield self._pair("trump", trios[::-1], trumps)
        yield self._pair("bomb", trios[::-1], [play for play in self._plain if play.bomb])
        helped = [p for p in self._every if p.size == 2 and sum(c in self._wilds for c in p.cards) == 1]
        yield self._pair(
            "wild", pairs, helped[len(helped) // 2 :], lambda play, top: play.height > top.height
        )
        jokers = [play for play in self._every if play.size == 1 and play.lead.strength in ladder.jokers]
        beaters = [play for play in self._every if play.size == 1 and play.lead.beats_joker]
        yield self._pair("joker", jokers, beaters, lambda play, top: fells_joker(play, top, ladder))
        yield self.too_low()

    def too_low(self) -> Illustration | None:
        singles = self._of(Shape.SET, 1)
        return self._pair(
            "lower", singles[len(singles) // 2 :], singles, lambda p, top: p.height < top.height
        )

    def _of(self, shape: Shape, size: int) -> list[Play]:
        """From the lowest."""
        plays = [p for p in self._plain if (p.shape, p.size) == (shape, size) and not p.is_trump]
        return sorted(plays, key=lambda play: play.height)

    def _pair(
        self,
        key: str,
        tops: list[Play],
        plays: list[Play],
        fits: Callable[[Play, Play], bool] = lambda *_: True,
    ) -> Illustration | None:
        rules = self._rules
        tops = [top for top in tops if not (rules.revolts(top) or any(map(rules.effects.get, top.cards)))]
        for top, play in product(tops[:_TRIED], plays):
            if fits(play, top) and Counter(top.cards + play.cards) <= self._deck:
                is_allowed = beats(play, top, (), rules.ladder, self._options)
                facts = {"allowed": is_allowed, "play": title_of(play.gist), "top": title_of(top.gist)}
                caption = filled(wording("climbing")["illustrations"][key], facts)
                return Illustration(caption, self._laid_out(top), self._laid_out(play), is_allowed)
        return None


def _is_just_above(play: Play, top: Play) -> bool:
    return 0 < play.lead.strength - top.lead.strength <= 3


def _differs_in_suit(play: Play, top: Play) -> bool:
    return play.height[:2] == top.height[:2] and play.height > top.height


def _by_trio(play: Play, top: Play) -> bool:
    """The higher full house is so by its three, since its pair is the lower part of it."""
    return play.height > top.height and play.cards[-1] == play.lead.card
