"""Examples for a climbing game's rules page, found among its own cards and judged by its own rules."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, islice, product

from game.logic.descriptions.log import title_of
from game.logic.games.climbing import Climbing
from game.logic.games.climbing.beating import beats, chop_rank, fells_joker
from game.logic.games.climbing.ladder import TWO
from game.logic.games.climbing.plays import HAND, Play, Shape
from game.logic.table.model import Illustration
from game.logic.wording import filled, wording

MOST = 6
_TRIED = 60
"""Plays to be beaten, for each example, since a modded deck may have thousands."""


@lru_cache(8)
def illustrations(rules: Climbing) -> tuple[Illustration, ...]:
    finder = _Finder(rules)
    found = [*islice(filter(None, finder.examples()), MOST)]
    if all(each.is_allowed for each in found) and (refused := finder.too_low()):
        found[MOST - 1 :] = [refused]
    return tuple(found)


class _Finder:
    def __init__(self, rules: Climbing) -> None:
        seat = min(range(rules.seats), key=lambda seat: rules.seat_options[seat] is not rules.options)
        self._rules, self._deck = rules, Counter(rules.pack.cards)
        self._shapes, self._options = rules.shapes[seat], rules.seat_options[seat]
        plain = rules.in_order(card for card in rules.pack.cards if card not in self._shapes.wilds)
        ranks = [[*cards] for _, cards in groupby(plain, lambda card: rules.faces[card].strength)]
        # A whole pack lists too few plays to have a straight or a flush that is not also the other.
        mixed_suits = [cards[at % len(cards)] for at, cards in enumerate(ranks)]
        gapped = [card for cards in ranks[:-1:2] for card in cards]
        hands = (mixed_suits, gapped, plain, rules.pack.cards)
        self._plays = [*dict.fromkeys(play for hand in hands for play in rules.plays(seat, hand, False))]

    def examples(self) -> Iterator[Illustration | None]:
        """The most telling first. None stands for one that these rules or cards do not have."""
        singles, pairs, trios = (self._of(Shape.SET, size) for size in (1, 2, 3))
        runs, houses = self._of(Shape.RUN, self._options.shortest_run), self._of(Shape.FULL_HOUSE, HAND)
        yield self._example("higher", pairs or singles, (pairs or singles)[::-1], _is_just_above)
        yield self._example("more", singles[::-1], pairs, _is_lower)
        yield self._example("suit", singles[len(singles) // 2 :], singles, _is_higher_by_suit)
        yield self._example("run", runs, runs, _is_just_above)
        yield self._example("hand", self._of(Shape.STRAIGHT, HAND)[::-1], self._of(Shape.FLUSH, HAND))
        yield self._example("house", houses, houses, self._wins_despite_its_pair)
        yield from self._chops() if self._options.chops else ()
        yield self._example("trump", trios[::-1], self._where(lambda play: play.is_trump and play.size == 1))
        yield self._example("bomb", trios[::-1], self._where(lambda play: play.bomb))
        yield from self._wilds_and_jokers()
        yield self.too_low()

    def too_low(self) -> Illustration | None:
        singles = self._of(Shape.SET, 1)
        return self._example("lower", singles[len(singles) // 2 :], singles, _is_lower)

    def _chops(self) -> Iterator[Illustration | None]:
        least = self._where(lambda play: chop_rank(play, self._options) == 1 and not self._wilds_in(play))
        for size in (1, 2):
            yield self._example("chop", [p for p in self._of(Shape.SET, size) if p.lead.rank == TWO], least)

    def _wilds_and_jokers(self) -> Iterator[Illustration | None]:
        ladder = self._rules.ladder
        helped = self._where(lambda play: play.size == 2 and self._wilds_in(play) == 1)
        yield self._example("wild", self._of(Shape.SET, 2), helped, _is_just_above)
        jokers = self._where(lambda play: play.lead.strength in ladder.jokers)
        beaters = self._where(lambda play: play.lead.beats_joker)
        yield self._example("joker", jokers, beaters, lambda play, top: fells_joker(play, top, ladder))

    def _wins_despite_its_pair(self, play: Play, top: Play) -> bool:
        order = self._rules.rank_order
        return play.height > top.height and order[play.cards[-1]] + HAND < order[top.cards[-1]]

    def _wilds_in(self, play: Play) -> int:
        return sum(card in self._shapes.wilds for card in play.cards)

    def _where(self, test: Callable[[Play], object]) -> list[Play]:
        """From the lowest."""
        return sorted(filter(test, self._plays), key=lambda play: play.height[:2])

    def _of(self, shape: Shape, size: int) -> list[Play]:
        """With neither wilds nor trumps."""
        return self._where(
            lambda p: (p.shape, p.size) == (shape, size) and not (p.is_trump or self._wilds_in(p))
        )

    def _example(
        self,
        key: str,
        tops: Iterable[Play],
        plays: list[Play],
        fits: Callable[[Play, Play], bool] = lambda *_: True,
    ) -> Illustration | None:
        rules, laid_out = self._rules, self._shapes.laid_out
        quiet = (top for top in tops if not (rules.revolts(top) or any(map(rules.effects.get, top.cards))))
        for top, play in product(islice(quiet, _TRIED), plays):
            if fits(play, top) and Counter(top.cards + play.cards) <= self._deck:
                is_allowed = beats(play, top, (), rules.ladder, self._options)
                facts = {"allowed": is_allowed, "play": title_of(play.gist), "top": title_of(top.gist)}
                caption = filled(wording("climbing")["illustrations"][key], facts)
                return Illustration(caption, laid_out(top), laid_out(play), is_allowed)
        return None


def _is_just_above(play: Play, top: Play) -> bool:
    return 0 < play.lead.strength - top.lead.strength <= 3


def _is_lower(play: Play, top: Play) -> bool:
    return play.lead.strength < top.lead.strength


def _is_higher_by_suit(play: Play, top: Play) -> bool:
    return play.height[:2] == top.height[:2] and play.height > top.height
