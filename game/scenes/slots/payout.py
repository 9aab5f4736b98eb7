"""The coins of a win, which fall from the chute, heap up in the tray and spill over its lips."""

from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.physics import Shower

_UNDER_THE_DECK, _CHUTE, _FLOOR = 878, Point(MIDDLE, 912), 1200
_TRAY = Point(640, 1012), Point(690, 1052), Point(1230, 1052), Point(1280, 1012)
_LAYERS = (36, 200), (30, 300), (58, 500)
"""The coins in each, and how hard they are thrown. Layers pass through one another, which makes a heap."""


class Payout:
    def __init__(self, whole: Rect) -> None:
        """What spills lands on the floor, or on the window's edge if that is higher."""
        room = whole.inset(bottom=max(0, whole.bottom - _FLOOR))
        self._layers = [Shower(room, [_CHUTE], coins, fling=fling, ledge=_TRAY) for coins, fling in _LAYERS]

    def update(self, seconds: float) -> None:
        for layer in self._layers:
            layer.update(seconds)

    def paint(self, canvas: Canvas) -> None:
        with canvas.clipped(canvas.whole.inset(top=_UNDER_THE_DECK - canvas.whole.top)):
            for layer in self._layers:
                layer.paint(canvas)
