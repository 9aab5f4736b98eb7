"""Messages over whatever scene is open: toasts that drop in, and a strip while anything is unsaved."""

from game.art.lettering import width_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect
from game.ui.layout import Panel, Text
from game.ui.motion import ease_out

_WIDEST_LINE = 1140
_LETTERS_A_SECOND = 20
STRIP_HEIGHT, _WIDEST = 36, 1240


class Toasts:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._age = 0.0

    def add(self, message: str) -> None:
        if message not in self._waiting:
            self._waiting.append(message)

    def update(self, seconds: float) -> None:
        self._age += seconds if self._waiting else 0
        if self._age > self._seconds:
            self._waiting, self._age = self._waiting[1:], 0

    @property
    def _seconds(self) -> float:
        """With another waiting, a message stays only as long as it takes to read."""
        to_read = 1 + len(self._waiting[0]) / _LETTERS_A_SECOND if self._waiting[1:] else theme.TOAST_SECONDS
        return min(to_read, theme.TOAST_SECONDS)

    def paint(self, canvas: Canvas) -> None:
        if not self._waiting:
            return
        message = self._waiting[0]
        toast = Panel(
            Text(message, theme.STRONG, wrap_at=_WIDEST_LINE), theme.ORANGE, padding=(36, 18), glow=0.7
        )
        height = toast.size(canvas.look)[1]
        toast.paint_at(canvas, MIDDLE, ease_out(self._age / theme.FADE_SECONDS) * (height + 20) - height / 2)


def paint_unsaved(canvas: Canvas, words: str) -> None:
    style, top = theme.SMALL_LABEL, canvas.whole.top
    room = min(_WIDEST, width_of(words, *style))
    canvas.box(Rect(MIDDLE, top, room + 48, 2 * STRIP_HEIGHT), theme.ORANGE, 16)
    canvas.text(words, MIDDLE, top + STRIP_HEIGHT / 2, style, theme.INK, room=room)
