"""The coach: a face, a few words, a dot for each step, the marks that point things out, and a farewell."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.art.svg import symbol
from game.logic.modes.lesson import Lesson
from game.scenes.lesson_offer import COACH_COLOUR, COACH_FACE
from game.scenes.portrait import paint_portrait
from game.scenes.table.celebration import Celebration
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.pane import TitleSign
from game.ui.theme import Colour
from game.ui.window import Window

_MARGIN, _BUTTON_HEIGHT = 24, 60
_PANEL = Rect(MIDDLE, 620, 1100, 600)


@dataclass(frozen=True)
class CoachPanel:
    """A wide one has the face, words and buttons side by side; a tall one has them one above another."""

    rect: Rect

    @property
    def _is_wide(self) -> bool:
        return self.rect.width > 2 * self.rect.height

    @property
    def skip(self) -> Rect:
        inner = self.rect.grown(-_MARGIN)
        if self._is_wide:
            return Rect(inner.right - 95, inner.top + _BUTTON_HEIGHT / 2, 190, _BUTTON_HEIGHT)
        return self.onward._replace(x=inner.left + 95)

    @property
    def onward(self) -> Rect:
        inner = self.rect.grown(-_MARGIN)
        return Rect(inner.right - 95, inner.bottom - _BUTTON_HEIGHT / 2 - 2, 190, _BUTTON_HEIGHT)

    @property
    def words(self) -> Rect:
        left, top, right, bottom = self.rect.left, self.rect.top, self.rect.right, self.rect.bottom
        if self._is_wide:
            return Rect.between(left + 176, top + 16, right - 234, bottom - 46)
        return Rect.between(left + _MARGIN, top + 96, right - _MARGIN + 6, bottom - 90)

    @property
    def style(self) -> theme.Type:
        return theme.STRONG._replace(size=theme.LABEL.size) if self._is_wide else theme.BODY

    def paint(self, canvas: Canvas, words: str, colour: theme.Colour, at: int, steps: int) -> None:
        rect = self.rect
        canvas.panel(rect, COACH_COLOUR, 30, theme.INK, glow=0.6)
        if self._is_wide:
            paint_portrait(canvas, COACH_FACE, rect.left + 92, rect.y - 20, 60, COACH_COLOUR, ring=5)
            canvas.text("Coach", rect.left + 92, rect.y + 70, theme.LABEL, COACH_COLOUR)
            left, y = self.words.left + 9, rect.bottom - 32
        else:
            paint_portrait(canvas, COACH_FACE, rect.left + 62, rect.top + 54, 38, COACH_COLOUR, ring=4)
            canvas.text("Coach", rect.left + 118, rect.top + 38, theme.LABEL, COACH_COLOUR, align="left")
            left, y = rect.left + 127, rect.top + 76
        for step in range(steps):
            fill = COACH_COLOUR if step < at else theme.CREAM if step == at else theme.EDGE
            canvas.disc(left + 23 * step, y, 9 if step == at else 6.5, fill)
        canvas.paragraph(words, self.words, self.style, colour)


def paint_ring(canvas: Canvas, rect: Rect, colour: theme.Colour, time: float) -> None:
    canvas.box(rect.grown(12), colour.faded(0.45 + 0.25 * math.sin(4 * time)), 32, outline=12, blur=12)
    canvas.box(rect.grown(10), colour, 30, outline=4)


def paint_cross(canvas: Canvas, x: float, y: float) -> None:
    canvas.disc(x, y, 27, theme.INK)
    canvas.disc(x, y, 23, theme.ROSE)
    canvas.picture(symbol("cross", 32), x, y, tint=theme.INK)


def paint_pointer(canvas: Canvas, x: float, y: float, time: float) -> None:
    """An arrow that bobs above a point."""
    y -= 16 + 5 * math.sin(5 * time)
    canvas.disc(x, y, 27, theme.INK)
    canvas.disc(x, y, 23, COACH_COLOUR)
    canvas.picture(symbol("arrow", 32), x, y, angle=90, tint=theme.INK)


class Farewell(Celebration):
    def __init__(self, window: Window, lesson: Lesson, accent: Colour, play: Callable[[], None]) -> None:
        super().__init__(window, play, [], happy=True)
        self._lesson, self._accent, self.title_sign = lesson, accent, self.title(accent)
        self.focus = "play"

    @staticmethod
    def title(accent: Colour) -> TitleSign:
        return TitleSign("WELL PLAYED!", accent, y=190, size=110)

    def own_controls(self) -> Iterator[Control]:
        back, play = side_by_side([240, 380], MIDDLE, _PANEL.bottom - 84, 76, 34)
        yield Button("Back", back, self.back, id="back", colour=theme.LILAC)
        yield Button("Play for real", play, self.deal_again, id="play", colour=self._accent)

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL, COACH_COLOUR, 32, theme.INK, glow=0.6)
        paint_portrait(canvas, COACH_FACE, MIDDLE, _PANEL.top + 110, 70, COACH_COLOUR, ring=6)
        ready = f"You are ready for {self._lesson.rules.game.title}"
        canvas.text(ready, MIDDLE, _PANEL.top + 238, theme.HEADING, self._accent)
        words = Rect(MIDDLE, _PANEL.top + 366, _PANEL.width - 120, 0)
        canvas.paragraph(self._lesson.farewell, words, theme.STRONG, align="centre")
