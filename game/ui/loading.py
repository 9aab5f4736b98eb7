"""A progress bar, shown while a scene's pictures are drawn for the first time."""

import time
from collections.abc import Callable

from game.art.picture import Picture
from game.ui import theme
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect
from game.ui.pane import Pane

_WORK_SECONDS_A_FRAME = 0.01


class Loading(Pane):
    def __init__(
        self,
        audio: Audio,
        pictures: list[Picture],
        prepare: Callable[[Picture], bool],
        done: Callable[[], None],
    ) -> None:
        """`prepare` draws a picture or has it drawn, and says whether that is over."""
        super().__init__(audio)
        self._pictures, self._total, self._prepare, self._done = pictures, len(pictures), prepare, done

    def update(self, seconds: float) -> None:
        is_shown = self.age > 0
        super().update(seconds)
        if not is_shown:
            return
        deadline = time.perf_counter() + _WORK_SECONDS_A_FRAME
        self._pictures = [
            each for each in self._pictures if time.perf_counter() > deadline or not self._prepare(each)
        ]
        if not self._pictures:
            self._done()

    def paint(self, canvas: Canvas) -> None:
        paint_wait(canvas, "Printing the cards", 1 - len(self._pictures) / self._total)


def paint_wait(canvas: Canvas, words: str, share: float) -> None:
    canvas.text(words, MIDDLE, 500, theme.HEADING, room=1600)
    paint_progress(canvas, Rect(MIDDLE, 580, 720, 36), share)


def paint_progress(canvas: Canvas, track: Rect, share: float) -> None:
    bar = track.grown(-7)
    filled = bar.height + (bar.width - bar.height) * share
    canvas.panel(track, theme.PINK, 18, theme.INK, glow=0.6)
    canvas.box(Rect(bar.left + filled / 2, bar.y, filled, bar.height), theme.GOLD, 11)
