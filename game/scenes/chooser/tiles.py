"""How a game looks in the chooser: as a tile among the others, and in full on the strip below them."""

from functools import partial

from game.art.lettering import width_of, wrapped
from game.art.svg import symbol
from game.scenes.poster import Poster
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.furniture import in_two
from game.ui.geometry import WIDTH, Rect
from game.ui.layout import Box, Drawing, Panel, Paragraph, Text, column, row
from game.ui.look import Look
from game.ui.scene import Scene
from game.ui.theme import Colour

_NAME_ROOM = 430
_LONG_NAME = theme.SMALL_LABEL._replace(size=25)
"""Not a size that larger text enlarges, since its two lines have no room to grow."""


class GameTile(Control):
    poster: Poster
    scene: Scene
    chosen: bool
    is_featured: bool

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        if self.is_featured and self.scene.focus == "rules":
            highlight = 1
        poster, time = self.poster.as_far_as_drawn(canvas), highlight and self.scene.drift
        looks = poster, self.rect, self.chosen, highlight, pushed, time
        canvas.repeat(looks, self._paint, canvas, poster, highlight, pushed, time)

    def _paint(self, canvas: Canvas, poster: Poster, highlight: float, pushed: bool, time: float) -> None:
        rect, accent = self.rect.moved(0, 3 if pushed else 0), poster.accent
        edge = accent if self.chosen else theme.EDGE.toward(accent, 0.6 + 0.4 * highlight)
        fill = theme.INK.toward(theme.RAISED, 1 if self.chosen else 0.5 * highlight)
        if highlight:  # a tight glow, since the grid would cut off a wider one
            canvas.box(rect.grown(3), accent.faded(0.8 * highlight), 27, blur=6)
        canvas.panel(rect, edge, 24, fill)
        if highlight:
            canvas.box(rect, theme.WHITE.faded(highlight), 24, outline=3.5)
        is_long = width_of(self.label, *theme.SMALL_LABEL) > rect.width - 20
        name = (
            [Text(line, _LONG_NAME, accent) for line in in_two(self.label)]
            if is_long
            else [Text(self.label, theme.LABEL, accent)]
        )
        window = Drawing(
            partial(poster.paint_window, surround=fill, highlight=highlight, time=time),
            height=rect.height,
            grows=True,
        )
        column(window, Box(height=6), *name, Text(poster.players, theme.NOTE, theme.MIST)).paint(
            canvas, rect.grown(-9)
        )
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


def strip(poster: Poster | None, look: Look) -> Box:
    """It is as tall for one game as for another, or for none, so that the grid keeps still."""
    height = look.height(theme.LABEL) + look.height(theme.NOTE) + 32
    if not poster:
        return Box(height=height)
    name = column(
        Text(poster.title, theme.LABEL, poster.accent, "left"),
        Text(poster.facts, theme.NOTE, theme.MIST, "left"),
        width=_NAME_ROOM * look.text_scale,
    )
    is_short = len(wrapped(poster.blurb, *theme.BODY, WIDTH - _NAME_ROOM - 220)) <= 2
    words = row(name, Paragraph(poster.blurb, theme.BODY if is_short else theme.NOTE, grows=True), gap=24)
    return Drawing(Panel(words, poster.accent, radius=24).paint, height=height)
