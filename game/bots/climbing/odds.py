"""How a play is likely to fare against the cards that a seat cannot see."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache

from game.logic.games.climbing import Climbing
from game.logic.games.climbing.plays import HAND, HANDS, Play, Shape
from game.logic.kernel.cards import Card

SURE = 0.8
"""The chance of winning a trick at which a play is counted on."""
CONTROL, HEIGHT = 1.3, 0.9
"""What a play is worth if it is sure to win a trick, and if it can follow anything, where a turn costs 1."""
_OUTRANKED = dict(zip(HANDS, (0.3, 0.15, 0.02, 0.002, 0), strict=True))
"""About how often thirteen cards hold a five-card hand of a higher kind, and will spare it."""


class Odds:
    def __init__(
        self, rules: Climbing, unseen: Sequence[Card], sizes: Sequence[int], upside_down: bool
    ) -> None:
        """`sizes` are those of the rivals' hands."""
        self._rules, self._sizes, ladder = rules, sizes, rules.ladder
        faces = [rules.faces[card] for card in unseen]
        self._heights = sorted(
            (face.trump, ladder.rank_height(face, upside_down), ladder.suit_height(face.suit))
            for face in faces
        )
        self._wilds = sum(face.wild for face in faces)
        self._deck = len(rules.pack.cards)
        self._ranks = len({face.strength for face in rules.faces.values() if face.suit}) or 1
        self._suits = len({face.suit for face in rules.faces.values() if face.suit}) or 1
        self.holds, self.worth = cache(self._holds), cache(self._worth)

    def height(self, play: Play) -> float:
        """The share of the unseen cards that rank lower."""
        return bisect_left(self._heights, play.height) / (len(self._heights) or 1)

    def _worth(self, play: Play) -> float:
        """Of keeping it. Squared, because a middling play gets hardly more chances than a low one."""
        return CONTROL * self.holds(play) + HEIGHT * self.height(play) ** 2 / math.sqrt(play.size) - 1

    def _holds(self, play: Play) -> float:
        """The chance that no rival can beat it."""
        rules = self._rules
        if play.bomb or not rules.clears.isdisjoint(rules.acting(play)):
            return 1
        higher = len(self._heights) - bisect_right(self._heights, play.height)
        answers = 0.0
        for size in (size for size in self._sizes if size >= play.size):
            answers += higher * size / (len(self._heights) or 1) * self._completed(play, size)
            answers += _OUTRANKED.get(play.shape, 0) * (size / 13) ** 3
            if not rules.options.same_count and play.size < rules.options.largest_set:
                answers += size / 4**play.size
        return math.exp(-answers)

    def _completed(self, play: Play, size: int) -> float:
        """About how likely a hand of that size is to have the rest of such a play, given its top card."""
        alike, shape = self._deck / self._ranks, play.shape
        if shape is Shape.SET:
            fitting = [max(0, alike - at) / (at + 1) for at in range(1, play.size)]
        elif shape is Shape.PAIR_RUN:
            fitting = [alike / 3] * (play.size - 1)
        elif shape is Shape.STRAIGHT or (shape is Shape.RUN and not self._rules.options.suited_runs):
            fitting = [alike * 0.7] * (play.size - 1)
        elif shape is Shape.RUN:
            fitting = [alike / self._suits] * (play.size - 1)
        else:
            return _OUTRANKED[shape] * 0.3 + 0.01 * (size - HAND) / HAND
        spare = self._wilds / 2
        return math.prod(
            min(1, (each + spare) * (size - at) / self._deck) for at, each in enumerate(fitting, 1)
        )
