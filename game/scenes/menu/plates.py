"""The plates on the hall's floor: what is pointed at, what can be continued, and a mod that is loading."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.art.fonts import Font
from game.art.svg import symbol
from game.scenes.menu.overview import Unfinished
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, CachedControl
from game.ui.furniture import Stand
from game.ui.geometry import FIT, Rect, Size
from game.ui.layout import Box, Drawing, Panel, Paragraph, Text, column, padded, row, spring
from game.ui.loading import paint_progress
from game.ui.look import Look
from game.ui.theme import Colour, Type

_TITLE = Type(Font.SIGN, 36)
_HEIGHT, _CORNER_HEIGHT, _FACE, _POINTER = 148, 240, 34, 46
_ON_THE_FLOOR, _IN_THE_CORNER = 540, 470
"""The widths of Continue."""


class Feature(NamedTuple):
    """Whatever was last pointed at."""

    title: str
    facts: str
    blurb: str
    colour: Colour
    open: Callable[[], object]
    verb: str = "Play"
    read: Callable[[], object] | None = None

    def plate(self, stand: Stand) -> Box:
        rules = self.read and Button(
            "Rules", FIT, self.read, id="rules", shortcut=Action.RULES, colour=theme.LILAC
        )
        buttons = row(rules, Button(self.verb, FIT, self.open, id="play"), gap=18)
        facts = Text(self.facts, theme.NOTE, theme.MIST, "left", grows=True)
        head = row(Text(self.title, _TITLE, self.colour, "left"), facts, gap=20)
        blurb = Paragraph(self.blurb, theme.NOTE, grows=True)
        lowered = column(Box(height=14), buttons)  # so that the key on Rules clears the facts
        inside = column(head, row(blurb, lowered, gap=16))
        pointer = Drawing(partial(_paint_pointer, stand.x, self.colour))
        return column(
            spring(), pointer, Panel(inside, self.colour, padding=(24, 7), height=_HEIGHT), grows=True
        )


def _paint_pointer(x: float, colour: Colour, canvas: Canvas, edge: Rect) -> None:
    """It rises from the plate's edge toward whatever stands above that."""
    if abs(x - edge.x) < edge.width / 2 - _POINTER:
        canvas.box(Rect(x, edge.bottom + 2, _POINTER, _POINTER), colour, 4, angle=45)


def loading_plate(words: str, share: float) -> Box:
    bar = Drawing(partial(paint_progress, share=share), height=30)
    return Panel(column(Text(words, theme.STRONG), bar, gap=14), padding=(60, 20), grows=True)


class ContinueTile(CachedControl):
    what: Unfinished

    @staticmethod
    def is_in_the_corner(look: Look) -> bool:
        """With larger text, the other plate needs all of the floor."""
        return look.text_scale > 1

    def _content(self, look: Look) -> Box:
        name = Text(self.what.name, theme.NOTE, theme.MIST, "left", grows=True)
        label, summary = (
            Text(self.label, theme.LABEL, theme.GREEN, "left"),
            Paragraph(self.what.summary, theme.NOTE),
        )
        face, arrow = Drawing(self._paint_face, width=2 * _FACE + 8), Drawing(_paint_arrow, width=26)
        if self.is_in_the_corner(look):
            head = row(face, column(label, name, grows=True), arrow, gap=12)
            return padded(column(head, column(summary, grows=True)), 18, 10)
        words = column(row(label, name, gap=14), summary, gap=2, grows=True)
        return padded(row(face, words, arrow, gap=12), 16, 6)

    def _paint_face(self, canvas: Canvas, rect: Rect) -> None:
        paint_portrait(canvas, self.what.avatar, rect.x, rect.y + 2, _FACE, theme.GREEN)

    def measure(self, look: Look) -> Size:
        if self.is_in_the_corner(look):
            return _IN_THE_CORNER, min(_CORNER_HEIGHT, self._content(look).height_in(_IN_THE_CORNER, look))
        return _ON_THE_FLOOR, _HEIGHT

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 3 if pushed else 0)
        canvas.panel(rect, theme.GREEN, 18, theme.INK.toward(theme.RAISED, highlight / 2), glow=highlight)
        self._content(canvas.look).paint(canvas, rect)


def _paint_arrow(canvas: Canvas, rect: Rect) -> None:
    canvas.picture(symbol("arrow", 34), rect.x, rect.y, tint=theme.GREEN)
