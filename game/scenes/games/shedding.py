"""What games with action cards show alike: arrows that circle in the direction of play."""

import math
from functools import cached_property
from typing import Any, ClassVar

from game.art.svg import symbol
from game.logic.games.shedding import SheddingRules
from game.scenes.table.animator import Animator
from game.scenes.table.layout import CENTRE
from game.ui import theme
from game.ui.canvas import Canvas

_ARROWS, _CLEAR = 14, 290
"""They fade out before they come that near to the piles."""


class SheddingAnimator(Animator):
    rules: SheddingRules[Any, Any, Any]
    banners: ClassVar[tuple[str, ...]] = ("REVERSE", "SWAP!", "PASS HANDS!")

    @cached_property
    def _can_reverse(self) -> bool:
        return self.rules.seats > 2 and any(self.rules.does(card, "reverse") for card in self.rules.faces)

    def paint_marks(self, canvas: Canvas) -> None:
        way = -1 if ("reversed", None) in self.shown.facts else 1
        for arrow in range(_ARROWS if self._can_reverse else 0):
            around = math.tau * arrow / _ARROWS + 0.12 * self.shown.time * way
            x, y = 500 * math.cos(around), 150 * math.sin(around)
            if abs(x) <= _CLEAR:
                continue
            heading = math.degrees(math.atan2(150 * math.cos(around) * way, -500 * math.sin(around) * way))
            tint = theme.CREAM.faded(min(0.6, (abs(x) - _CLEAR) / 160))
            canvas.picture(symbol("arrow", 40), CENTRE.x + x, CENTRE.y + 16 + y, angle=heading, tint=tint)
