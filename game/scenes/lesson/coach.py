"""The coach: a face, a few words, a dot for each step, the marks that point things out, and a farewell."""

import math
from collections.abc import Callable
from functools import partial

from game.art.cast import Mood, figure
from game.art.picture import Picture
from game.art.svg import symbol
from game.logic.modes.lesson import Lesson
from game.scenes.lesson_offer import COACH_COLOUR, COACH_FACE
from game.scenes.portrait import Expression, paint_portrait
from game.scenes.table.celebration import Celebration
from game.ui import theme
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Rect
from game.ui.layout import (
    Aligned,
    Box,
    Drawing,
    Figure,
    Panel,
    Paragraph,
    Pinned,
    Slot,
    Text,
    column,
    row,
    spring,
)
from game.ui.theme import Colour
from game.ui.window import Window

BUTTON = Rect(0, 0, 170, 58)
_DOTS_APART, _FAREWELL_WIDTH, _ROOM_LIGHT = 23, 1360, 0.55


def coach_panel(
    place: Rect, words: Paragraph, mood: Mood, progress: tuple[int, int], onward: Control | str, skip: Control
) -> Box:
    """A wide one has the face, words and buttons side by side; a tall one has the words above the rest.

    In place of a button to go on with, there may be a word on what is awaited.
    """
    dots = Drawing(partial(_paint_dots, *progress), height=18)
    way_on = (
        Text(onward, theme.LABEL, COACH_COLOUR, width=BUTTON.width, height=BUTTON.height)
        if isinstance(onward, str)
        else Slot(onward)
    )
    words.grows, words.name = True, "words"
    if place.width > 3 * place.height:
        face = column(_face(64, mood), Text("Coach", theme.LABEL, COACH_COLOUR))
        inside = row(face, column(words, dots, grows=True), column(skip, spring(), way_on), gap=24)
    else:
        way_on.grows = True
        inside = column(words, dots, row(_face(28, mood), skip, way_on, gap=12), gap=6)
    return Pinned(Panel(inside, COACH_COLOUR, radius=26, padding=(22, 18), glow=0.6), place)


def _face(radius: float, mood: Mood) -> Box:
    def draw(canvas: Canvas, rect: Rect) -> None:
        paint_portrait(canvas, COACH_FACE, rect.x, rect.y, radius, COACH_COLOUR, 4, Expression(mood))

    return Drawing(draw, width=2.3 * radius, height=2.3 * radius)


def _paint_dots(at: int, steps: int, canvas: Canvas, rect: Rect) -> None:
    apart = min(_DOTS_APART, rect.width / steps)
    for step in range(steps):
        fill = COACH_COLOUR if step < at else theme.CREAM if step == at else theme.EDGE
        canvas.disc(rect.left + 9 + apart * step, rect.y, 9 if step == at else 6.5, fill)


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


def waving_coach() -> Picture:
    return figure(COACH_FACE, "waving")


class Farewell(Celebration):
    def __init__(
        self, window: Window, lesson: Lesson, room: Backdrop, accent: Colour, play: Callable[[], None]
    ) -> None:
        super().__init__(window, play, [], "win")
        self._lesson, self._accent = lesson, accent
        self.focus, self.backdrop = "play", room._replace(light=_ROOM_LIGHT)

    def arrange(self) -> Box:
        size = Rect(0, 0, 220, 84)
        back = Button("Back", size, self.back, id="back", colour=theme.LILAC)
        play = Button("Play for real", size._replace(width=380), self.deal_again, id="play", key="Enter")
        words = column(
            Text(f"You are ready for {self._lesson.rules.game.title}", theme.HEADING, self._accent, "left"),
            Paragraph(self._lesson.farewell, theme.STRONG, grows=True),
            Aligned(row(back, play, gap=28), 1),
            gap=24,
            grows=True,
        )
        inside = row(Figure(waving_coach(), 380 / waving_coach().height), words, gap=28)
        whole = column(
            Drawing(lambda canvas, at: canvas.headline("WELL PLAYED!", at.x, at.y), height=150),
            Panel(inside, COACH_COLOUR, radius=30, padding=(44, 40), glow=0.6),
            gap=24,
            width=_FAREWELL_WIDTH,
        )
        return Pinned(whole, whole.at(MIDDLE, 510, room=_FAREWELL_WIDTH, look=self.look))
