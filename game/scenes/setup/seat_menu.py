"""A seat that can be pressed, and the menu that then opens beside it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.art.drawings import Frame
from game.art.icons import ICONS
from game.art.svg import emoji, part
from game.logic.kernel.seats import Seat
from game.scenes.forms import BIN
from game.scenes.portrait import portrait
from game.scenes.seating import STAGE, Place, kind_in_words, paint_badge, paint_seat
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.geometry import FIT, Point, Rect, Size
from game.ui.layout import Box, Drawing, Panel, column, padded
from game.ui.look import Look
from game.ui.plates import rule
from game.ui.scene import Scene
from game.ui.text_entry import TextField
from game.ui.theme import Colour
from game.ui.window import Window

_WAYS = {
    "person": "Plays at this screen.",
    "easy": "Plays like a beginner.",
    "normal": "Plays by rules of thumb.",
    "expert": "Looks ahead.",
    "random": "Plays anything.",
}
_FAIR = "No bot sees your cards."
_ICON, _FACE, _WIDEST, _HIGHEST = 34, 48, 460, 104
_PENCIL = part("setup", Frame(-54, -54, 108, 108), ("pencil",), scale=0.25)


class SeatTile(Tile):
    """Its label is the kind of player."""

    place: Place
    seat: Seat
    scene: Scene

    def holds(self, point: Point) -> bool:
        """Its rectangle is the portrait's, so that the arrow keys tell it from the name beneath."""
        return self.place.rect.holds(point)

    def show(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        place = self.place
        paint_seat(canvas, place, self.seat, self.label, self.colour, self.scene.drift, lit=highlight)
        canvas.still(paint_badge, place.badge.x, place.badge.y, _PENCIL, theme.INK)


class _NameOnPlate(TextField):
    """The plate shows the name, so this shows only once it has the focus."""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        if self.typing or highlight or not self.text:
            super().paint(canvas, highlight, pushed)


def seat_controls(
    at: int,
    seat: Seat,
    place: Place,
    trim: Colour,
    name: TextField,
    press: Callable[[], object],
    scene: Scene,
) -> list[Control]:
    rect, kind = place.rect.inset(bottom=place.plate.height), kind_in_words(seat.bot)
    tile = SeatTile(kind, rect, press, id=f"kind {at}", place=place, seat=seat, colour=trim, scene=scene)
    field = _NameOnPlate(**vars(name))
    field.rect = (place if name.typing else place.fitted(seat.name, kind, scene.look)).name
    return [tile, field]


class MenuItem(Tile):
    ink: Colour = theme.CREAM

    def measure(self, look: Look) -> Size:
        return min(_WIDEST, look.width(self.label, theme.LABEL) + _ICON + 40), look.height(theme.LABEL) + 12

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, is_lit = self.rect, highlight > 0.5
        if self.chosen:
            canvas.box(rect, theme.GOLD, 12, outline=2)
        if highlight:
            canvas.box(rect, theme.GOLD.faded(highlight), 12)
        tint = theme.INK if is_lit and self.picture is BIN else theme.WHITE
        art = self.picture or emoji(self.icon, _ICON)
        canvas.picture(art, rect.left + 12 + _ICON / 2, rect.y, scale=min(1, _FACE / art.height), tint=tint)
        left, ink = rect.left + 24 + _ICON, theme.INK if is_lit else self.ink
        canvas.text(self.label, left, rect.y, theme.LABEL, ink, align="left", room=rect.right - 10 - left)


def item(label: str, icon: str, item_id: str, press: Callable[[], object]) -> MenuItem:
    return MenuItem(label, FIT, press, id=item_id, icon=icon)


def remove_item(press: Callable[[], object]) -> MenuItem:
    return MenuItem("Remove", FIT, press, id="remove", picture=BIN, ink=theme.ROSE)


def face_item(seat: Seat, press: Callable[[], object]) -> MenuItem:
    return MenuItem("Name & face", FIT, press, id="face", picture=portrait(seat.avatar))


def kind_item(bot: str | None, now: str | None, press: Callable[[], object]) -> MenuItem:
    name = bot or "person"
    return replace(item(kind_in_words(bot), name if name in ICONS else "bot", name, press), chosen=bot == now)


class SeatMenu(Scene):
    """Any item closes it first. So does Esc, or a click outside."""

    is_overlay = True
    dimming = 0

    def __init__(self, window: Window, place: Place, groups: Sequence[Sequence[MenuItem]]) -> None:
        super().__init__(window)
        look, self._place = self.look, place
        rows: list[Box | Control] = []
        for group in filter(None, groups):
            rows += [replace(each, press=partial(self._answer, each.press)) for each in group]
            rows.append(padded(rule(), 8, 4))
        widest = max(look.width(way, theme.NOTE) for way in _WAYS.values()) + 20
        rows.append(Drawing(self._paint_way, width=widest, height=2.1 * look.height(theme.NOTE)))
        self._box = Panel(column(*rows, gap=2), theme.GOLD, padding=(10, 10))
        self._side = 1 if place.face.x <= STAGE.x else -1
        rect = self._box.at(place.face.x + self._side * (1.3 * place.radius + 30), 0, self._side, look=look)
        y = max(_HIGHEST + rect.height / 2, min(STAGE.bottom - rect.height / 2, place.face.y + 60))
        self._rect = rect._replace(y=y)
        self._items = list(self._box.controls(self._rect, look))
        self._chosen = self.focus = next(each.id for group in groups for each in group if each.chosen)

    def _answer(self, press: Callable[[], object]) -> None:
        self.window.close_scene()
        press()

    def own_controls(self) -> list[Control]:
        return self._items

    def pointer_down(self, point: Point) -> None:
        if self._rect.holds(point):
            super().pointer_down(point)
        elif self.age > theme.DEAF_SECONDS:  # and not the second half of a double click
            self.back()

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.repeat((self, self.focus), self._paint_panel, canvas)

    def _paint_panel(self, canvas: Canvas) -> None:
        edge = self._rect.x - self._side * self._rect.width / 2
        canvas.box(Rect(edge, self._place.face.y, 32, 32), theme.GOLD, 3, angle=45)
        self._box.paint(canvas, self._rect)

    def _paint_way(self, canvas: Canvas, rect: Rect) -> None:
        way = _WAYS.get(self.focus) or _WAYS.get(self._chosen, "")
        for words, side, ink in ((way, -1, theme.CREAM), (_FAIR, 1, theme.MIST)):
            canvas.text(words, rect.x, rect.y + side * rect.height / 4, theme.NOTE, ink, room=rect.width)
