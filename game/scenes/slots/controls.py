"""What can be pressed or pulled at the slot machine."""

import math
from collections.abc import Callable

from game.art.fonts import Font
from game.art.svg import symbol
from game.scenes.slots.cabinet import cut_out
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import CachedControl, Control, paint_key
from game.ui.geometry import Point, Rect, Size
from game.ui.look import Look
from game.ui.theme import Colour, Type

LESS, MORE, SPIN = Rect(618, 772, 112, 100), Rect(1002, 772, 112, 100), Rect(1220, 770, 284, 112)
LEVER, LEVER_THROW = Rect.between(1404, 250, 1516, 630), 330
_PIVOT, _ARM, _LEAN = Point(1436, 590), 286, 5
_CHIP = 54
_SPIN, _AMOUNT = Type(Font.SIGN, 56), Type(Font.NAME, 34)


class Lever(Control):
    pull: Callable[[], float]
    """From 0 at rest to 1 at the foot of its swing."""
    move: Callable[[float], None]
    sound: str = ""

    def drag(self, point: Point) -> None:
        self.move(point.y)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        canvas.still(_paint_lever, self.pull(), highlight)


def _paint_lever(canvas: Canvas, pull: float, highlight: float) -> None:
    """It swings toward the player, so the rod foreshortens and the knob grows."""
    swing, rod = pull * 0.72 * math.pi, cut_out("rod")
    upright, size = math.cos(swing), 1 + 0.3 * math.sin(swing)
    lean = math.radians(_LEAN)
    knob = Point(_PIVOT.x + _ARM * math.sin(lean) * upright, _PIVOT.y - _ARM * upright)
    if (length := abs(upright)) > 0.1:
        middle, angle = _PIVOT.toward(knob, rod.height / _ARM / 2), _LEAN + 180 * (upright < 0)
        canvas.picture(rod, *middle, scale=length, squeeze=1 / length, angle=angle)
    canvas.picture(cut_out("hub"), *_PIVOT)
    _paint_focus(canvas, Rect(*knob, 92 * size, 92 * size), theme.PINK, highlight)
    canvas.picture(cut_out("knob"), *knob, scale=size)


def _paint_focus(canvas: Canvas, rect: Rect, colour: Colour, highlight: float) -> None:
    if highlight:
        canvas.box(rect.grown(12), colour.faded(0.8 * highlight), rect.height, outline=14, blur=12)
        canvas.box(rect.grown(7), theme.WHITE.faded(highlight), rect.height, outline=4)


class BetKey(CachedControl):
    mark: str

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        x, y = self.rect.x, self.rect.y - (2 if pushed else 10)
        _paint_focus(canvas, self.rect.grown(-4), theme.CYAN, highlight)
        canvas.picture(cut_out("round-key"), x, y)
        canvas.picture(symbol(self.mark, 56), x, y, tint=theme.INK)


class SpinKey(CachedControl):
    sound: str = ""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, y = self.rect, self.rect.y - (2 if pushed else 11)
        _paint_focus(canvas, rect.grown(-4), theme.GOLD, highlight)
        canvas.picture(cut_out("spin-key"), rect.x, y)
        canvas.text(self.label, rect.x, y, _SPIN, theme.INK)
        if highlight == 1 and not canvas.shows_controller:
            paint_key(canvas, "Enter", rect.right - 16, rect.top - 4)


class Chip(CachedControl):
    """A quick bet."""

    amount: int
    colour: Colour
    chosen: bool

    def measure(self, look: Look) -> Size:
        return max(2 * _CHIP + 20, look.width(self.label, theme.SMALL_LABEL)), 2 * _CHIP + 22 + look.height(
            theme.SMALL_LABEL
        )

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect
        x, y = rect.x, rect.top + _CHIP + 8
        canvas.disc(x, y + 7, _CHIP + 2, theme.NIGHT)
        y += 4 if pushed else -4 * highlight
        if self.chosen:
            canvas.disc(x, y, _CHIP + 12, theme.GOLD.faded(0.7), blur=14)
            canvas.disc(x, y, _CHIP + 8, theme.GOLD)
        _paint_focus(canvas, Rect(x, y, 2 * _CHIP + 6, 2 * _CHIP + 6), theme.GOLD, highlight)
        canvas.disc(x, y, _CHIP, self.colour)
        canvas.picture(cut_out("chip-face"), x, y)
        canvas.text(str(self.amount), x, y, _AMOUNT, theme.INK, room=66)
        y, ink = (
            rect.bottom - canvas.look.height(theme.SMALL_LABEL) / 2,
            theme.GOLD if self.chosen else theme.CREAM,
        )
        canvas.text(self.label, x, y, theme.SMALL_LABEL, ink, room=rect.width)
