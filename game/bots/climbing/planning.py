"""Splits a hand into the plays that are best kept together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.bots.climbing.odds import Odds
from game.logic.games.climbing import Climbing
from game.logic.games.climbing.plays import Play
from game.logic.kernel.cards import Card

_BITS = 10
"""Some cards are one integer, with so many bits to count each kind. The top bit shows a borrow."""
_GREEDY_WIDTH = 60


class _Combination(NamedTuple):
    gain: float
    """What it is worth beyond its cards as singles."""
    cards: int
    play: Play


_Packing = tuple[float, tuple[Play, ...]]


class Planner:
    """For one hand and any part of it. Past its `budget` of steps it takes the best combinations greedily."""

    def __init__(
        self, rules: Climbing, seat: int, hand: Sequence[Card], upside_down: bool, odds: Odds, budget: int
    ) -> None:
        self._rules, self._odds, self._budget = rules, odds, budget
        self._shapes, self._upside_down = rules.shapes[seat], upside_down
        kinds = {kind: at for at, kind in enumerate(dict.fromkeys(map(rules.kind_of, rules.in_order(hand))))}
        self._one = {card: 1 << _BITS * kinds[rules.kind_of(card)] for card in hand}
        self._borrows = sum(1 << _BITS * at + _BITS - 1 for at in kinds.values())
        self._singles = {card: self._shapes.read((card,), "", upside_down) for card in hand}
        self._alone = {card: odds.worth(single) for card, single in self._singles.items()}

        plays = [play for play in rules.plays(seat, hand, upside_down) if play.size > 1]
        found = [_Combination(self._gain(play), self._counted(play.cards), play) for play in plays]
        self._best_first = sorted((each for each in found if each.gain > 0), key=lambda each: -each.gain)
        self._by_lowest: dict[int, list[_Combination]] = {}
        for each in self._best_first:
            self._by_lowest.setdefault(_lowest(each.cards), []).append(each)
        self._known: dict[int, _Packing] = {0: (0, ())}
        self._listed = len(plays)

    @property
    def work(self) -> int:
        return self._listed + len(self._known)

    def worth(self, cards: Sequence[Card]) -> float:
        return self._packed(self._counted(cards))[0] + sum(self._alone[card] for card in cards)

    def plan(self, cards: Sequence[Card]) -> list[Play]:
        """Plays that use each card once, with the one least worth keeping first."""
        rules, spare, plays = self._rules, list(cards), []
        for play in self._packed(self._counted(cards))[1]:
            # A listed play has the first cards of each kind, which another may have taken.
            own = [spare.pop([*map(self._one.get, spare)].index(self._one[card])) for card in play.cards]
            plays.append(self._shapes.read(tuple(rules.in_order(own)), play.move.choice, self._upside_down))
        return sorted([*plays, *(self._singles[card] for card in spare)], key=self._odds.worth)

    def _gain(self, play: Play) -> float:
        return self._odds.worth(play) - sum(self._alone[card] for card in play.cards)

    def _counted(self, cards: Iterable[Card]) -> int:
        return sum(self._one[card] for card in cards)

    def _holds(self, cards: int, part: int) -> bool:
        return ((cards | self._borrows) - part) & self._borrows == self._borrows

    def _packed(self, cards: int) -> _Packing:
        """The combinations that gain the most from these cards."""
        if cards in self._known:
            return self._known[cards]
        if len(self._known) > self._budget:
            return self._greedily(cards)
        lowest = _lowest(cards)
        best = self._packed(cards - (1 << _BITS * lowest))
        for each in self._by_lowest.get(lowest, ()):
            if self._holds(cards, each.cards) and len(self._known) <= self._budget:
                gain, plays = self._packed(cards - each.cards)
                if gain + each.gain > best[0]:
                    best = gain + each.gain, (each.play, *plays)
        if len(self._known) > self._budget:
            best = max(best, self._greedily(cards), key=lambda packing: packing[0])
        self._known[cards] = best
        return best

    def _greedily(self, cards: int) -> _Packing:
        gain, plays = 0.0, list[Play]()
        for each in self._best_first[:_GREEDY_WIDTH]:
            while self._holds(cards, each.cards):
                gain, cards = gain + each.gain, cards - each.cards
                plays.append(each.play)
        return gain, tuple(plays)


def _lowest(cards: int) -> int:
    """The place of the lowest kind among them."""
    return ((cards & -cards).bit_length() - 1) // _BITS
