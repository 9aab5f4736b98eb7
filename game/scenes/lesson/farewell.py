"""The end of a lesson: the coach's last words, and the way on to the real game."""

from collections.abc import Callable

from game.art.lettering import sign
from game.art.picture import Picture
from game.logic.modes.lesson import Lesson
from game.scenes.lesson_offer import COACH_COLOUR, COACH_FACE
from game.scenes.portrait import paint_portrait
from game.scenes.table.celebration import Celebration
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.theme import Colour
from game.ui.window import Window

_PANEL = Rect(MIDDLE, 620, 1100, 600)


class Farewell(Celebration):
    def __init__(self, window: Window, lesson: Lesson, accent: Colour, play: Callable[[], None]) -> None:
        super().__init__(window, play, [], happy=True)
        self._lesson, self._accent = lesson, accent
        self.focus = "play"

    @staticmethod
    def title(accent: Colour) -> Picture:
        return sign("WELL PLAYED!", 110, accent)

    def controls(self) -> list[Control]:
        back, play = side_by_side([240, 380], MIDDLE, _PANEL.bottom - 84, 76, 34)
        return [
            Button("Back", back, self.back, id="back", colour=theme.LILAC),
            Button("Play for real", play, self.deal_again, id="play", colour=self._accent),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.picture(self.title(self._accent), MIDDLE, 190)
        canvas.panel(_PANEL, COACH_COLOUR, 32, theme.INK, glow=0.6)
        paint_portrait(canvas, COACH_FACE, MIDDLE, _PANEL.top + 110, 70, COACH_COLOUR, ring=6)
        ready = f"You are ready for {self._lesson.rules.game.title}"
        canvas.text(ready, MIDDLE, _PANEL.top + 238, theme.HEADING, self._accent)
        words = Rect(MIDDLE, _PANEL.top + 366, _PANEL.width - 120, 0)
        canvas.paragraph(self._lesson.farewell, words, theme.STRONG, align="centre")
        self.paint_controls(canvas)
