"""A close look at another seat's hand, when the rules have it face up."""

import math
from collections.abc import Sequence

from game.art.picture import Picture
from game.scenes.table.layout import fan
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect
from game.ui.motion import Pose
from game.ui.scene import Scene
from game.ui.window import Window

_ACROSS = 28


class Peek(Scene):
    is_overlay = True

    def __init__(self, window: Window, name: str, cards: Sequence[Picture]) -> None:
        super().__init__(window)
        self._name, self._cards = name, cards
        self.focus = "Close"

    def controls(self) -> list[Control]:
        return [Button("Close", Rect(MIDDLE, 920, 260, 68), self.back)]

    def paint(self, canvas: Canvas) -> None:
        canvas.text(f"{self._name} holds", MIDDLE, 170, theme.HEADING)
        rows = math.ceil(len(self._cards) / _ACROSS)
        for row in range(rows):
            cards = self._cards[row * _ACROSS : (row + 1) * _ACROSS]
            centre = Pose(MIDDLE, 520 + 120 * (row - (rows - 1) / 2))
            for card, pose in zip(cards, fan(len(cards), centre, 130, 1500, spread=4), strict=True):
                paint_card(canvas, card, pose)
        self.paint_controls(canvas)
