"""Controls for forms and long lists: a choice, a number with two buttons, and a scroll bar."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.art.lettering import width_of
from game.art.svg import emoji, symbol
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.geometry import Point, Rect, Size
from game.ui.layout import Box, Controls, Layout, Live
from game.ui.look import Look
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_SHORTEST_THUMB, _STEPPER, _BAR = 70, 56, 26


class Caption(Control):
    """Names the control beside it, and scrolls along with it."""

    sound: str = ""
    takes_keys: bool = False

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        left, room = self.rect.left + 16, self.rect.width - 24
        canvas.text(self.label, left, self.rect.y, theme.NOTE, theme.LILAC, align="left", room=room)


class Choice(Tile):
    """A caption and the value now chosen. Pressing it offers the others."""

    value: str
    radius: float = 14

    def measure(self, look: Look) -> Size:
        caption = look.width(self.label, theme.NOTE) + 12 if self.label else 0
        width = caption + 48 * bool(self.icon) + look.width(self.value, theme.SMALL_LABEL) + 62
        return width, look.height(theme.SMALL_LABEL) + (10 if self.rect.height else 26)

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        left = rect.left + 16
        if self.label:
            # The caption is enlarged only into what the value leaves.
            spare = rect.width - self.measure(canvas.look)[0] + canvas.look.width(self.label, theme.NOTE)
            room = max(spare, width_of(self.label, *theme.NOTE))
            left += 12 + canvas.text(
                self.label, left, rect.y, theme.NOTE, theme.LILAC, align="left", room=room
            )
        if self.icon:
            canvas.picture(emoji(self.icon, 38), left + 19, rect.y)
            left += 48
        canvas.text(self.value, left, rect.y, theme.SMALL_LABEL, align="left", room=rect.right - 44 - left)
        canvas.picture(symbol("arrow", 20), rect.right - 24, rect.y, angle=90, tint=self.colour)


class _Less(Tile):
    """The first of a stepper's two buttons, which also paints its caption and number."""

    whole: Rect
    caption: str
    value: int

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        whole, rect = self.whole, self.rect
        canvas.panel(whole, theme.EDGE, 14, theme.INK)
        left, room = whole.left + 16, rect.left - whole.left - 22
        canvas.text(self.caption, left, whole.y, theme.NOTE, theme.LILAC, align="left", room=room)
        number = str(self.value).replace("-", "−")
        canvas.text(number, rect.x + rect.width + 2, whole.y, theme.LABEL, self.colour, room=rect.width)
        super().paint(canvas, highlight, pushed)


def stepper_box(
    name: str,
    caption: str,
    value: int,
    allowed: range,
    change: Callable[[int], object],
    look: Look,
    colour: Colour = theme.CYAN,
) -> Box:
    """Two buttons, so that the arrow keys stay free to move along a row."""
    width = 3 * _STEPPER - 16 + (look.width(caption, theme.NOTE) + 30 if caption else 0)

    def step(way: int) -> None:
        if value + way in allowed:
            change(value + way)

    def make(cell: Rect) -> list[Control]:
        whole, size = cell._replace(height=_STEPPER), _STEPPER - 10
        more = Rect(whole.right - 5 - size / 2, whole.y, size, size)
        return [
            _Less(
                "Less", more.moved(-2 * size - 4, 0), partial(step, -1), id=f"{name} less", mark="minus",
                colour=colour, whole=whole, caption=caption, value=value,
            ),
            Tile("More", more, partial(step, 1), id=f"{name} more", mark="plus", colour=colour),
        ]  # fmt: skip

    return Controls(make, width=width, height=_STEPPER)


class _ScrollBar(Control):
    moves: Scroll
    colour: Colour
    sound: str = ""
    takes_keys: bool = False

    @property
    def _thumb(self) -> float:
        height = self.rect.height
        return max(_SHORTEST_THUMB, height * height / (height + self.moves.reach))

    def drag(self, point: Point) -> None:
        share = (point.y - self.rect.top - self._thumb / 2) / max(1, self.rect.height - self._thumb)
        self.moves.go_to(share * self.moves.reach)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, thumb, width = self.rect, self._thumb, 12 + 6 * highlight
        y = rect.top + thumb / 2 + (rect.height - thumb) * min(1, self.moves.offset / self.moves.reach)
        canvas.box(rect._replace(width=width), theme.NIGHT, 9)
        canvas.box(Rect(rect.x, y, width, thumb), self.colour.toward(theme.WHITE, 0.5 * highlight), 9)


def scrolled(scroll: Scroll, controls: Sequence[Control], colour: Colour) -> Sequence[Control]:
    """Put controls inside a scrolling area, with a bar to its right if it has anywhere to go."""
    for control in controls:
        control.scroll = scroll
    rect = Rect(scroll.area.right + 14, scroll.area.y, 28, scroll.area.height)
    bar = _ScrollBar("Scroll bar", rect, id=f"{scroll.name} bar", moves=scroll, colour=colour)
    return [*controls, bar] if scroll.reach else controls


def scroll_area(scroll: Scroll, rect: Rect) -> Rect:
    """Fit it and its bar into the place of a `Live` box."""
    scroll.area, scroll.is_live = rect.inset(right=_BAR), True
    return scroll.area


def scrolling(scroll: Scroll, row_at: Callable[[int], Box], look: Look, colour: Colour) -> Live:
    """A list that fills its cell. Only the rows near the view are made, and only as it moves."""
    rows: dict[int, tuple[Rect, Layout]] = {}

    def near(rect: Rect) -> Iterator[tuple[Rect, Layout]]:
        scroll_area(scroll, rect)
        for at in scroll.near():
            if at not in rows or rows[at][0] != scroll.row(at):
                rows[at] = scroll.row(at), Layout(row_at(at), look, scroll.row(at))
            yield rows[at]

    def draw(canvas: Canvas, rect: Rect) -> None:
        with canvas.clipped(scroll_area(scroll, rect)):
            for place, layout in near(rect):
                if scroll.shows(place):
                    layout.paint(canvas)

    def make(rect: Rect) -> Sequence[Control]:
        return scrolled(scroll, [control for _, layout in near(rect) for control in layout.controls], colour)

    return Live(draw, make, grows=True)
