"""The strip that stays over every scene for as long as anything is unsaved."""

from game.art.lettering import width_of
from game.storage.home import Home
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect

_HEIGHT, _WIDEST = 36, 1240


class Unsaved:
    def __init__(self, home: Home) -> None:
        self._home = home

    @property
    def height(self) -> float:
        return _HEIGHT if self._home.trouble else 0

    def paint(self, canvas: Canvas) -> None:
        if trouble := self._home.trouble:
            paint_unsaved(canvas, f"{trouble} Still trying.")


def paint_unsaved(canvas: Canvas, words: str) -> None:
    style, top = theme.SMALL_LABEL, canvas.whole.top
    room = min(_WIDEST, width_of(words, *style))
    canvas.box(Rect(MIDDLE, top, room + 48, 2 * _HEIGHT), theme.ORANGE, 16)
    canvas.text(words, MIDDLE, top + _HEIGHT / 2, style, theme.INK, room=room)
