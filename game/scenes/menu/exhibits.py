"""The things in the hall that can be pressed. The room draws them, and these add their words and light."""

from functools import cache
from typing import ClassVar

from game.art.drawings import Frame, frames_in
from game.art.fonts import Font
from game.art.hall import HALL, MARQUEE, SCREEN
from game.art.headlines import PALE
from game.art.picture import Picture
from game.art.svg import framed_picture
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import CachedControl
from game.ui.furniture import Stand, paint_marquee
from game.ui.geometry import Rect
from game.ui.theme import Colour, Type

_HALO = (60, 0.06), (50, 0.08), (40, 0.11), (30, 0.16), (20, 0.3)
"""The widths and opacities of the lines that make its glow."""
_NOTE = Type(Font.NAME, 28)


@cache
def _halo(shape: str) -> Picture:
    frame = frames_in(HALL)[shape]
    outline, box = f'<use href="#{shape}"', frame.attributes
    glow = "".join(f'{outline} stroke-width="{width}" stroke-opacity="{share}"/>' for width, share in _HALO)
    inside = (
        f'<mask id="outside" maskUnits="userSpaceOnUse" {box}><rect {box} fill="#fff"/>{outline}/></mask>'
        f'<g fill="none" stroke="#fff" stroke-linejoin="round"><g mask="url(#outside)">{glow}</g>'
        f'{outline} stroke-width="7" fill="#fff" fill-opacity=".06"/></g>'
    )
    return framed_picture("halo", inside, frame, HALL)


def halos() -> list[Picture]:
    return [_halo(name) for name in frames_in(HALL) if name.endswith("-shape")]


class Exhibit(CachedControl):
    """Its rectangle is taken from its stand."""

    body: ClassVar[Frame]
    opening: ClassVar[Frame] = SCREEN
    """What the view zooms into when it is pressed."""
    pitch: ClassVar[str] = ""
    stand: Stand
    colour: Colour = theme.GOLD
    note: str = ""

    def __post_init__(self) -> None:
        self.rect = self.stand.rect(self.body)

    @property
    def way_in(self) -> Rect:
        return self.stand.rect(self.opening)

    @property
    def shape(self) -> str:
        return f"{self.stand.name}-shape"

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        if highlight:
            middle = frames_in(HALL)[self.shape].middle
            tint = self.colour.toward(theme.WHITE, 0.1 if pushed else 0.72).faded(highlight)
            canvas.picture(_halo(self.shape), *self.stand.point(*middle), scale=self.stand.scale, tint=tint)
        self.paint_words(canvas, highlight)

    def paint_words(self, canvas: Canvas, highlight: float) -> None:
        raise NotImplementedError

    def _paint_note(self, canvas: Canvas, height: float) -> None:
        place, style = self.stand, canvas.look.sized(_NOTE)
        canvas.headline(self.note, *place.point(0, height), style, PALE, room=172 * place.scale)


class Cabinet(Exhibit):
    body = Frame(-102, -560, 204, 560)

    @property
    def shape(self) -> str:
        return "cabinet-shape"

    def paint_words(self, canvas: Canvas, highlight: float) -> None:
        if highlight:
            lamp = theme.WHITE.faded(0.55 * highlight)
            canvas.box(self.stand.rect(MARQUEE), lamp, 8, to=lamp.faded(0.2), radial=True)
        paint_marquee(canvas, self.label, self.stand)
        self._paint_note(canvas, -153)


class RunCabinet(Exhibit):
    body = Frame(-100, -552, 200, 530)
    opening = Frame(-75, -383, 150, 102)
    pitch = "Five rounds, two spins, one high score."
    colour: Colour = theme.ORANGE

    def paint_words(self, canvas: Canvas, highlight: float) -> None:
        first, second = self.label.split()
        canvas.headline(first, *self.stand.point(0, -470), Type(Font.SIGN, 30))
        canvas.headline(second, *self.stand.point(0, -431), Type(Font.SIGN, 50), PALE)
        self._paint_note(canvas, -148)


class GoldenDoors(Exhibit):
    body = Frame(-142, -540, 284, 608)
    opening = Frame(-30, -250, 60, 120)
    pitch = "Five rounds with friends, at any game. Places pay, and whoever trails picks."

    def paint_words(self, canvas: Canvas, highlight: float) -> None:
        first, second = self.label.split()
        canvas.headline(first, *self.stand.point(0, -404), Type(Font.SIGN, 27))
        canvas.headline(second, *self.stand.point(0, -372), Type(Font.SIGN, 36))
        if highlight:
            doorway = self.stand.rect(Frame(-34, -330, 68, 330))
            canvas.box(doorway, theme.CREAM.faded(0.45 * highlight), 10, blur=34)
        canvas.pill(self.note, *self.stand.point(0, 44), edge=theme.GOLD, room=236)


class Fixture(Exhibit):
    """Something in the foreground, with its name on a plate at its foot."""

    body = Frame(-110, -248, 220, 210)

    def paint_words(self, canvas: Canvas, highlight: float) -> None:
        plate = self.stand.rect(Frame(-110, -98, 220, 60))
        canvas.panel(plate, theme.EDGE.toward(self.colour, highlight), 18, glow=highlight)
        canvas.text(self.label, plate.x, plate.y, theme.SMALL_LABEL, room=plate.width - 20)
