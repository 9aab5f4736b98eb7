"""The machine's body: its sign, chasing lights and lever."""

import math

from game.art.lettering import sign
from game.art.picture import Picture
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect
from game.ui.theme import Colour

BODY = Rect.between(498, 86, 1422, 894)
WINDOW = Rect.between(606, 330, 1314, 670)
LEVER = Rect.between(1426, 232, 1520, 600)
LEVER_THROW = 330

_WINE, _CHERRY = Colour.of("#7c1450"), Colour.of("#ff3b5c")
_BULBS = 12
_CHASE_STEPS_A_SECOND = 8
"""Each bulb lights on every third step, so none flashes more than three times a second."""


def marquee(words: str) -> Picture:
    return sign(words, 100, theme.ORANGE)


def paint_body(canvas: Canvas, words: str, time: float) -> None:
    canvas.box(BODY.grown(6), theme.PINK.faded(0.55), 78, blur=36)
    canvas.box(BODY, _WINE.toward(theme.PINK, 0.1), 72, to=_WINE.toward(theme.NIGHT, 0.25))
    canvas.box(BODY, theme.PINK, 72, outline=9)
    canvas.box(BODY.grown(-3), theme.ORANGE, 69, outline=3)
    canvas.box(Rect(MIDDLE, 205, 760, 150), theme.INK, 40)
    canvas.picture(marquee(words), MIDDLE, 205)
    canvas.box(WINDOW.grown(20), theme.INK, 26)
    step = int(time * _CHASE_STEPS_A_SECOND)
    for bulb in range(_BULBS):
        for x, way in ((BODY.left + 42, 1), (BODY.right - 42, -1)):
            y, lit = 170 + 58 * bulb, (bulb + way * step) % 3 == 0
            canvas.disc(x, y, 18, theme.GOLD.faded(0.8 if lit else 0.2), blur=16)
            canvas.disc(x, y, 11, theme.CREAM if lit else theme.GOLD.toward(_WINE, 0.2))


def paint_glass(canvas: Canvas, glow: float) -> None:
    canvas.box(WINDOW.grown(20), theme.GOLD, 26, outline=6)
    line = Rect(WINDOW.x, WINDOW.y, WINDOW.width + 18, 178)
    canvas.box(line.grown(5), theme.GOLD.faded(glow), 20, outline=14, blur=14)
    canvas.box(line, theme.GOLD, 16, outline=4)


def paint_lever(canvas: Canvas, pull: float, highlight: float) -> None:
    """`pull` runs from 0 at rest to 1 at the foot of its swing."""
    x, pivot = LEVER.x, LEVER.bottom - 70
    y = pivot - 250 * math.cos(pull * 0.72 * math.pi)
    radius = 42 + 12 * math.sin(pull * 0.72 * math.pi)
    canvas.box(Rect(x - 24, pivot, 54, 130), theme.LILAC, 12, to=theme.EDGE)
    canvas.box(Rect(x, (y + pivot) / 2, 18, abs(pivot - y) + 18), theme.MIST, 9)
    canvas.disc(x, y, radius + 10, _CHERRY.faded(0.7 * highlight), blur=22)
    canvas.disc(x, y, radius, _CHERRY)
    canvas.disc(x, y, radius + 8, theme.WHITE.faded(highlight), outline=3.5)
    canvas.disc(x - 13, y - 14, 12, theme.WHITE.faded(0.6))
