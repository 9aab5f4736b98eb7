"""How a game looks in the chooser: as a tile among the others, and in full on the strip below them."""

from game.art.lettering import wrapped
from game.art.svg import symbol
from game.scenes.poster import Poster
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.geometry import Point, Rect
from game.ui.layout import Text, column
from game.ui.theme import Colour

_FAN_WIDTH, _FAN_HEIGHT = 440, 340
_WORDS, _NAME_ROOM = 84, 430
_LONG_NAME = theme.SMALL_LABEL._replace(size=25)
"""Not a size that larger text enlarges, since its two lines have no room to grow."""


class GameTile(Control):
    poster: Poster
    time: float
    chosen: bool
    is_lit: bool
    """Whether it keeps its highlight while the focus is on its Rules button."""

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        highlight = 1 if self.is_lit else highlight
        looks = self.poster, self.rect, self.chosen, highlight, pushed, highlight and self.time
        canvas.repeat(looks, self._paint, canvas, highlight, pushed)

    def _paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, accent = self.rect.moved(0, 3 if pushed else 0), self.poster.accent
        edge = accent if self.chosen else theme.EDGE.toward(accent, 0.6 + 0.4 * highlight)
        fill = theme.PANEL.toward(accent, 0.22 if self.chosen else 0.08 * highlight)
        if highlight:  # a tight glow, since the grid would cut off a wider one
            canvas.box(rect.grown(3), accent.faded(0.8 * highlight), 27, blur=6)
        canvas.panel(rect, edge, 24, fill)
        canvas.box(rect, theme.WHITE.faded(highlight), 24, outline=3.5)
        room = rect.width - 20
        is_long = len(wrapped(self.label, *theme.SMALL_LABEL, room)) > 1
        window = rect.inset(left=9, top=9, right=9, bottom=_WORDS + (14 if is_long else 0))
        canvas.box(window, accent.faded(0.34 + 0.16 * highlight), 16, to=accent.faded(0.1), radial=True)
        scale = min(window.height / _FAN_HEIGHT, rect.width / _FAN_WIDTH)
        self.poster.paint_fan(canvas, Point(window.x, window.y), scale, highlight, self.time)
        if is_long:
            for line, up in zip(_in_two(self.label), (79, 54), strict=True):
                canvas.text(line, rect.x, rect.bottom - up, _LONG_NAME, accent, room=room)
        else:
            canvas.text(self.label, rect.x, rect.bottom - 60, theme.LABEL, accent, room=room)
        canvas.text(self.poster.players, rect.x, rect.bottom - 25, theme.NOTE, theme.MIST, room=room)
        if self.chosen:
            canvas.disc(rect.left + 22, rect.top + 22, 22, accent)
            canvas.picture(symbol("tick", 26), rect.left + 22, rect.top + 22, tint=theme.INK)


class RulesTab(Tile):
    """On the corner of the featured game's tile, so that the pointer crosses no other on its way."""

    shortcut: Action | None = Action.RULES
    takes_keys: bool = False
    chosen: bool = True

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        canvas.text("?", rect.left + 26, rect.y, theme.LABEL)
        self.paint_keycap(canvas, rect.right - 26, rect.y)


def _in_two(name: str) -> tuple[str, str]:
    """Parted at the space nearest its middle, or failing that in the middle itself."""
    middle = len(name) // 2
    spaces = (at for at, letter in enumerate(name) if letter == " ")
    at = min(spaces, key=lambda at: abs(at - middle), default=middle)
    return name[:at], name[at:].strip()


def paint_strip(canvas: Canvas, poster: Poster, rect: Rect) -> None:
    accent, room = poster.accent, rect.width - _NAME_ROOM - 80
    name = column(
        Text(poster.title, theme.LABEL, accent, "left"), Text(poster.facts, theme.NOTE, theme.MIST, "left")
    )
    canvas.panel(rect, accent.toward(theme.INK, 0.5), 24, theme.INK)
    name.paint(canvas, Rect(rect.left + 24 + _NAME_ROOM / 2, rect.y, _NAME_ROOM, rect.height))
    style = theme.BODY if len(wrapped(poster.blurb, *theme.BODY, room)) <= 2 else theme.NOTE
    canvas.paragraph(poster.blurb, Rect(rect.right - 24 - room / 2, rect.y, room, rect.height - 8), style)
