"""Cards in rows that scroll. Only the rows in sight are laid out, so their number costs nothing."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.art.cards import CORNER, HEIGHT, WIDTH, card_back
from game.art.picture import Picture
from game.logic.kernel.cards import Face
from game.scenes.workshop.exhibits import Exhibit
from game.scenes.workshop.printer import Printer
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.fields import scrolled
from game.ui.geometry import Rect
from game.ui.reader import Reader
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_GAP, _ZOOM = 22, 1.7


def _paint_blank(canvas: Canvas, rect: Rect) -> None:
    """Holds the place of a card that is still being printed. Lettering its name would cost a frame."""
    canvas.picture(card_back(), rect.x, rect.y, scale=rect.width / WIDTH, tint=theme.WHITE.faded(0.25))


class Showcase:
    """One large card above some notes. The last picture stays until the next is printed, not to flicker."""

    def __init__(self, printer: Printer, panel: Rect, accent: Colour) -> None:
        self._printer, self._panel, self._accent = printer, panel, accent
        self._card = Rect(panel.x, panel.top + 252, WIDTH * _ZOOM, HEIGHT * _ZOOM)
        self._area = Rect.between(
            panel.left + 28, self._card.bottom + 18, panel.right - 16, panel.bottom - 128
        )
        self._picture: Picture | None = None
        self.show(None, {})

    def show(self, face: Face | None, notes: Mapping[str, Sequence[str]]) -> None:
        self._face, self._is_faulty = face, False
        self._notes = Reader(notes, self._area, self._accent)

    def find_fault(self, notes: Mapping[str, Sequence[str]]) -> None:
        """Dim the card, and say what is wrong with its next version."""
        self._is_faulty, self._notes = True, Reader(notes, self._area, theme.ROSE)

    def controls(self) -> list[Control]:
        return [replace(arrow, shortcut=None) for arrow in self._notes.controls()]  # the keys page the list

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self._panel, theme.ROSE if self._is_faulty else theme.EDGE)
        self._notes.paint(canvas)
        if not self._face:
            return
        rect = self._card
        picture = self._printer.picture(
            self._face, _ZOOM, canvas.density, four_colours=canvas.look.four_colours
        )
        self._picture = picture or self._picture
        with canvas.layer(opacity=0.4 if self._is_faulty else 1):
            canvas.box(rect.grown(4), self._accent.faded(0.4), 36, blur=24)
            if self._picture:
                canvas.picture(self._picture, rect.x, rect.y)
            else:
                _paint_blank(canvas, rect)


@dataclass(kw_only=True)
class _CardTile(Control):
    face: Face
    printer: Printer
    accent: Colour
    chosen: bool
    count: int

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 3 * pushed - 3 * heat)
        if ring := max(heat, self.chosen):
            colour = self.accent.toward(theme.WHITE, heat).faded(ring)
            canvas.box(rect.grown(7), colour, CORNER + 7, outline=4)
        if picture := self.printer.picture(
            self.face, 1, canvas.density, four_colours=canvas.look.four_colours
        ):
            canvas.picture(picture, rect.x, rect.y)
        else:
            _paint_blank(canvas, rect)
        if self.count:
            canvas.pill(
                f"×{self.count}", rect.right + 4, rect.top + 22, colour=theme.INK, fill=self.accent,
                edge=theme.CREAM, align="right",
            )  # fmt: skip


class CardGrid:
    def __init__(self, printer: Printer, area: Rect, accent: Colour) -> None:
        self._printer, self._accent = printer, accent
        self._across = int(area.width // (WIDTH + _GAP))
        self.scroll = Scroll("cards", area, HEIGHT + _GAP, is_one_stop=True)
        self.exhibits: Sequence[Exhibit] = []

    def show(self, exhibits: Sequence[Exhibit]) -> None:
        self.exhibits = exhibits
        self.scroll.rows = math.ceil(len(exhibits) / self._across)

    def laid_out(self, exhibit_id: str) -> Exhibit | None:
        rows = self.scroll.near()
        near = self.exhibits[rows.start * self._across : rows.stop * self._across]
        return next((exhibit for exhibit in near if exhibit.id == exhibit_id), None)

    def controls(
        self, press: Callable[[Exhibit], object], chosen: str = "", counts: Mapping[str, int] | None = None
    ) -> list[Control]:
        """Each is known by its exhibit's id. `counts` are by family."""
        tiles: list[Control] = []
        for row in self.scroll.near():
            these = self.exhibits[row * self._across : (row + 1) * self._across]
            for exhibit, cell in zip(these, self.scroll.row(row).columns(self._across, 0), strict=False):
                tiles.append(
                    _CardTile(
                        exhibit.face.title,
                        Rect(cell.x, cell.y, WIDTH, HEIGHT),
                        partial(press, exhibit),
                        id=exhibit.id,
                        face=exhibit.face,
                        printer=self._printer,
                        accent=self._accent,
                        chosen=exhibit.id == chosen,
                        count=counts.get(exhibit.family.id, 0) if counts else 0,
                    )
                )
        return scrolled(self.scroll, tiles, self._accent)

    def paint(self, canvas: Canvas) -> None:
        if not self.exhibits:
            area = self.scroll.area
            canvas.text("No card matches.", area.x, area.y, theme.TITLE, theme.MIST)
