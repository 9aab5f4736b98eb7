"""The slot machine's cabinet, in the hall: what keeps still is a backdrop, and the rest is painted on it."""

from functools import cache

from game.art.drawings import Frame, drawing, frames_in
from game.art.fonts import Font
from game.art.headlines import Shades
from game.art.picture import Picture
from game.art.rooms import WHOLE, drawing_of
from game.art.svg import framed_picture
from game.ui import theme
from game.ui.backdrop import HALL, Backdrop
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect
from game.ui.look import USUAL_LOOK, Look
from game.ui.theme import Colour, Type

DRAWING = "slots"
WINDOW = Rect(MIDDLE, 506, 654, 316)
_METER = Rect(810, 768, 236, 100)
_SIGN, _FIGURES = Type(Font.SIGN, 102), Type(Font.SIGN, 68)
_CHASE_STEPS_A_SECOND = 8
"""Each bulb is out on every third step, so none flashes more than three times a second."""


@cache
def cut_out(name: str, frame: Frame | None = None) -> Picture:
    """A part of the drawing, within its own `data-frame` unless it is given one."""
    frame = frame or frames_in(DRAWING)[name]
    return _picture(name, f'<use href="#{name}"/>', frame)


def _picture(name: str, inside: str, frame: Frame, *uses: str) -> Picture:
    marks = f'<g stroke-linecap="round" stroke-linejoin="round">{inside}</g>'
    return framed_picture(name, marks, frame, DRAWING, *uses)


def loose_parts() -> list[Picture]:
    return [cut_out(name) for name in frames_in(DRAWING)]


@cache
def _machine_in_the_hall() -> Picture:
    inside = "".join(f'<use href="#{name}"/>' for name in ("room", "spotlight", "machine"))
    return _picture("slot machine", inside, WHOLE, drawing_of(HALL))


class MachineBackdrop(Backdrop):
    """One picture for the machine and the hall, which spares a slow graphics card from drawing both."""

    def pictures(self, look: Look = USUAL_LOOK) -> list[Picture]:
        return [_machine_in_the_hall()]

    def paint(self, canvas: Canvas, time: float) -> None:
        canvas.backdrop(_machine_in_the_hall(), self.tint)

    @property
    def tint(self) -> Colour:
        return Colour(self.light, self.light, self.light)


def paint_part(canvas: Canvas, name: str, tint: Colour) -> None:
    """Where the drawing has it."""
    canvas.picture(cut_out(name), *frames_in(DRAWING)[name].middle, tint=tint)


def paint_sign(canvas: Canvas, words: str, shades: Shades, scale: float) -> None:
    canvas.headline(words, MIDDLE, 204, _SIGN, shades, room=560, scale=scale)


def paint_bulbs(canvas: Canvas, time: float) -> None:
    with canvas.ambient():
        canvas.still(_paint_bulbs, int(time * _CHASE_STEPS_A_SECOND) % 3)


def _paint_bulbs(canvas: Canvas, step: int) -> None:
    for at, socket in enumerate(drawing(DRAWING).iterfind(".//g[@id='sockets']/use")):
        if at % 3 != step:
            canvas.picture(cut_out("lamp"), float(socket.attrib["x"]), float(socket.attrib["y"]))


def paint_meter(canvas: Canvas, bet: int) -> None:
    if not bet:
        canvas.text("Free spin", _METER.x, _METER.y, theme.TITLE, theme.GOLD, room=_METER.width - 30)
        return
    canvas.text("Bet", _METER.left + 42, _METER.y, theme.LABEL, theme.MIST, room=54)
    canvas.disc(_METER.x + 34, _METER.y, 26, theme.ORANGE.faded(0.4), blur=24)
    canvas.headline(str(bet), _METER.x + 34, _METER.y, _FIGURES, room=140)


def paint_win_light(canvas: Canvas, strength: float) -> None:
    """Behind the symbols on the pay line."""
    line = WINDOW._replace(width=WINDOW.width - 20, height=164)
    canvas.box(line, theme.GOLD.faded(0.55 * strength), 16, blur=18)
