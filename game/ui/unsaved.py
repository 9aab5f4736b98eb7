"""The strip that stays over every scene for as long as anything is unsaved."""

from game.art.lettering import width_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect

STRIP_HEIGHT, _WIDEST = 36, 1240


def paint_unsaved(canvas: Canvas, words: str) -> None:
    style, top = theme.SMALL_LABEL, canvas.whole.top
    room = min(_WIDEST, width_of(words, *style))
    canvas.box(Rect(MIDDLE, top, room + 48, 2 * STRIP_HEIGHT), theme.ORANGE, 16)
    canvas.text(words, MIDDLE, top + STRIP_HEIGHT / 2, style, theme.INK, room=room)
