"""Cards on show: a close-up of one, and rows that scroll, of which only those in sight are laid out."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.art.cards import CORNER, HEIGHT, WIDTH, card_back
from game.art.cast import figure
from game.art.icons import emoji_for
from game.art.picture import Picture
from game.logic.kernel.cards import Face
from game.scenes.workshop.card_images import CardImages
from game.scenes.workshop.cards import GameCard
from game.scenes.workshop.page import WorkshopPage
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.fields import scroll_area, scrolled
from game.ui.geometry import CANVAS, FIT, Rect
from game.ui.layout import Box, Item, Live
from game.ui.plates import notice, plate
from game.ui.reader import Reader
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_GAP, _ZOOM, _SIDE_WIDTH = 22, 1.6, 474


def _paint_card(canvas: Canvas, picture: Picture | None, rect: Rect) -> None:
    """A back holds the place of a card that is still being drawn. Lettering its name would cost a frame."""
    if picture:
        canvas.picture(picture, rect.x, rect.y)
    else:
        canvas.picture(card_back(), rect.x, rect.y, scale=rect.width / WIDTH, tint=theme.WHITE.faded(0.25))


def paint_face(canvas: Canvas, images: CardImages, face: Face, rect: Rect) -> None:
    picture = images.picture(face, rect.width / WIDTH, canvas.density, canvas.look.four_colours)
    _paint_card(canvas, picture, rect)


def face_box(images: CardImages, face: Face, scale: float) -> Box:
    def draw(canvas: Canvas, rect: Rect) -> None:
        paint_face(canvas, images, face, rect._replace(width=WIDTH * scale, height=HEIGHT * scale))

    return Live(draw, width=WIDTH * scale, height=HEIGHT * scale)


class CloseUp:
    """One large card above some notes. The last picture stays until the next is drawn, not to flicker."""

    def __init__(self, page: WorkshopPage) -> None:
        self._images, self._accent = page.workspace.images, page.accent
        self._picture: Picture | None = None
        self.show(None, {})

    def show(self, face: Face | None, notes: Mapping[str, Sequence[str]]) -> None:
        self._face, self._is_faulty, self._notes = face, False, Reader(notes, FIT, self._accent)

    def find_fault(self, notes: Mapping[str, Sequence[str]]) -> None:
        """Dim the card, and say what is wrong with its next version."""
        self._is_faulty, self._notes = True, Reader(notes, FIT, theme.ROSE)

    def box(self, *foot: Item) -> Box:
        card, edge = (
            Live(self._paint, height=HEIGHT * _ZOOM + 6),
            theme.ROSE if self._is_faulty else self._accent,
        )
        return plate(card, self._notes.box(has_keys=False), *foot, edge=edge, gap=10, width=_SIDE_WIDTH)

    def _paint(self, canvas: Canvas, place: Rect) -> None:
        if self._face:
            picture = self._images.picture(self._face, _ZOOM, canvas.density, canvas.look.four_colours)
            self._picture, rect = (
                picture or self._picture,
                Rect(place.x, place.y, WIDTH * _ZOOM, HEIGHT * _ZOOM),
            )
            with canvas.layer(opacity=0.4 if self._is_faulty else 1):
                canvas.box(rect.grown(4), self._accent.faded(0.4), 36, blur=24)
                _paint_card(canvas, self._picture, rect)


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
    def __init__(self, page: WorkshopPage) -> None:
        self._images, self._accent, self._across = page.workspace.images, page.accent, 1
        self.scroll = Scroll("cards", CANVAS, HEIGHT + _GAP, is_one_stop=True)
        self.show([])

    def show(self, cards: Sequence[GameCard]) -> None:
        self.cards, self.scroll.rows = cards, math.ceil(len(cards) / self._across)

    def laid_out(self, card_id: str) -> GameCard | None:
        rows = self.scroll.near()
        near = self.cards[rows.start * self._across : rows.stop * self._across]
        return next((card for card in near if card.id == card_id), None)

    def box(
        self, press: Callable[[GameCard], object], chosen: GameCard | None, counts: Mapping[str, int]
    ) -> Box:
        """Each tile is known by its card's id. `counts` are by family."""
        return Live(make=partial(self._controls, press, chosen, counts), grows=True)

    def _controls(
        self,
        press: Callable[[GameCard], object],
        chosen: GameCard | None,
        counts: Mapping[str, int],
        place: Rect,
    ) -> Sequence[Control]:
        self._across = int(scroll_area(self.scroll, place).width // (WIDTH + _GAP))
        self.show(self.cards)
        tile = partial(_CardTile, images=self._images, accent=self._accent)
        tiles: list[Control] = []
        for row in self.scroll.near():
            these = self.cards[row * self._across : (row + 1) * self._across]
            for card, cell in zip(these, self.scroll.row(row).columns(self._across, 0), strict=False):
                rect, count = Rect(cell.x, cell.y, WIDTH, HEIGHT), counts.get(card.family.id, 0)
                shows = partial(tile, face=card.face, chosen=card is chosen, count=count)
                tiles.append(shows(card.face.title, rect, partial(press, card), id=card.id))
        return scrolled(self.scroll, tiles, self._accent)


def no_match() -> Box:
    return notice(figure(emoji_for("coach"), "fretting"), "No card matches.", "Try fewer words.", theme.MIST)
