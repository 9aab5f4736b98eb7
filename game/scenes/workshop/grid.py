"""Cards on show: a close-up of one, and rows that scroll, of which only those in sight are laid out."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.art.cards import CORNER, HEIGHT, WIDTH, card_back
from game.art.picture import Picture
from game.logic.kernel.cards import Face
from game.scenes.workshop.card_images import CardImages
from game.scenes.workshop.cards import GameCard
from game.scenes.workshop.page import SIDE, WorkshopPage, top_row
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.fields import scrolled
from game.ui.geometry import Rect
from game.ui.reader import Reader
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_GAP, _ZOOM = 22, 1.7
_CLOSE_UP = Rect(SIDE.x, SIDE.top + 252, WIDTH * _ZOOM, HEIGHT * _ZOOM)
_NOTES = Rect.between(SIDE.left + 28, _CLOSE_UP.bottom + 18, SIDE.right - 16, SIDE.bottom - 128)


def _paint_card(canvas: Canvas, picture: Picture | None, rect: Rect) -> None:
    """A back holds the place of a card that is still being drawn. Lettering its name would cost a frame."""
    if picture:
        canvas.picture(picture, rect.x, rect.y)
    else:
        canvas.picture(card_back(), rect.x, rect.y, scale=rect.width / WIDTH, tint=theme.WHITE.faded(0.25))


def paint_face(canvas: Canvas, images: CardImages, face: Face, rect: Rect) -> None:
    picture = images.picture(face, rect.width / WIDTH, canvas.density, canvas.look.four_colours)
    _paint_card(canvas, picture, rect)


class CloseUp:
    """One large card above some notes. The last picture stays until the next is drawn, not to flicker."""

    def __init__(self, page: WorkshopPage) -> None:
        self._images, self._accent = page.workspace.images, page.accent
        self._picture: Picture | None = None
        self.show(None, {})

    def show(self, face: Face | None, notes: Mapping[str, Sequence[str]]) -> None:
        self._face, self._is_faulty, self._notes = face, False, Reader(notes, _NOTES, self._accent)

    def find_fault(self, notes: Mapping[str, Sequence[str]]) -> None:
        """Dim the card, and say what is wrong with its next version."""
        self._is_faulty, self._notes = True, Reader(notes, _NOTES, theme.ROSE)

    def controls(self) -> list[Control]:
        return [replace(arrow, shortcut=None) for arrow in self._notes.controls()]  # the keys page the list

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(SIDE, theme.ROSE if self._is_faulty else theme.EDGE)
        self._notes.paint(canvas)
        if self._face:
            picture = self._images.picture(self._face, _ZOOM, canvas.density, canvas.look.four_colours)
            self._picture = picture or self._picture
            with canvas.layer(opacity=0.4 if self._is_faulty else 1):
                canvas.box(_CLOSE_UP.grown(4), self._accent.faded(0.4), 36, blur=24)
                _paint_card(canvas, self._picture, _CLOSE_UP)


class _CardTile(Control):
    face: Face
    images: CardImages
    accent: Colour
    chosen: bool
    count: int

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, (3 if pushed else 0) - 3 * highlight)
        if ring := 1 if self.chosen else highlight:
            colour = self.accent.toward(theme.WHITE, highlight).faded(ring)
            canvas.box(rect.grown(7), colour, CORNER + 7, outline=4)
        paint_face(canvas, self.images, self.face, rect)
        if self.count:
            canvas.pill(
                f"×{self.count}", rect.right + 4, rect.top + 22, colour=theme.INK, fill=self.accent,
                edge=theme.CREAM, align="right",
            )  # fmt: skip


class CardGrid:
    """It fills a panel, below that panel's top row."""

    def __init__(self, page: WorkshopPage, panel: Rect) -> None:
        self._images, self._accent, self._panel = page.workspace.images, page.accent, panel
        area = Rect.between(panel.left + 12, top_row(panel).bottom + 12, panel.right - 38, panel.bottom - 8)
        self._across = int(area.width // (WIDTH + _GAP))
        self.scroll = Scroll("cards", area, HEIGHT + _GAP, is_one_stop=True)
        self.cards: Sequence[GameCard] = []

    def show(self, cards: Sequence[GameCard]) -> None:
        self.cards, self.scroll.rows = cards, math.ceil(len(cards) / self._across)

    def laid_out(self, card_id: str) -> GameCard | None:
        rows = self.scroll.near()
        near = self.cards[rows.start * self._across : rows.stop * self._across]
        return next((card for card in near if card.id == card_id), None)

    def controls(
        self, press: Callable[[GameCard], object], chosen: GameCard | None, counts: Mapping[str, int]
    ) -> Sequence[Control]:
        """Each is known by its card's id. `counts` are by family."""
        tile = partial(_CardTile, images=self._images, accent=self._accent)
        tiles: list[Control] = []
        for row in self.scroll.near():
            these = self.cards[row * self._across : (row + 1) * self._across]
            for card, cell in zip(these, self.scroll.row(row).columns(self._across, 0), strict=False):
                rect, count = Rect(cell.x, cell.y, WIDTH, HEIGHT), counts.get(card.family.id, 0)
                shows = partial(tile, face=card.face, chosen=card is chosen, count=count)
                tiles.append(shows(card.face.title, rect, partial(press, card), id=card.id))
        return scrolled(self.scroll, tiles, self._accent)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self._panel)
        if not self.cards:
            canvas.text("No card matches.", self.scroll.area.x, self.scroll.area.y, theme.TITLE, theme.MIST)
