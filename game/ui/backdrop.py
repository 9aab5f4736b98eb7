"""The room behind a scene, which fills the window whatever its shape."""

import math
from typing import NamedTuple

from game.art.life import LivingPart, living_parts
from game.art.picture import Picture
from game.art.rooms import USUAL_TOP, RoomArt, drawing_of, room_picture, table_frame, table_picture, table_top
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.look import USUAL_LOOK, Look
from game.ui.plain_table import paint_plain_table, paint_sky
from game.ui.theme import Colour

HALL = "hall"
_MOVES_A_SECOND = 20
_TABLE_CORNER, _BOARD_CORNER = 240, 56
_TUNE_FOR_PICTURES = "parlour"


class Backdrop(NamedTuple):
    room: RoomArt = HALL
    has_table: bool = True
    light: float = 1
    """Turned down behind panels, so that they are the brightest things."""
    glow: Colour | None = None
    """For a table whose rim lights up."""
    accent: Colour = theme.EDGE
    """A plain table's rim, while there is no glow."""
    table: str | None = None
    """In place of the room's own table: that of another room or, if empty, a plain one."""

    @property
    def tune(self) -> str:
        return self.room if isinstance(self.room, str) else _TUNE_FOR_PICTURES

    def is_plain(self, look: Look) -> bool:
        """Whether the player has a plain table in place of the room. The hall is no table, and stays."""
        return self.room != HALL and (look.high_contrast or look.cloth != "usual")

    def pictures(self, look: Look = USUAL_LOOK) -> list[Picture]:
        if self.is_plain(look):
            return []
        apart = self.table_pictures() if self.has_table and self.table is not None else []
        return [self._picture, *dict.fromkeys(each.picture for each in self._life), *apart]

    def table_pictures(self, look: Look = USUAL_LOOK) -> list[Picture]:
        """What `paint_table` needs."""
        return [table_picture(self._table)] if self._table and not self.is_plain(look) else []

    def paint(self, canvas: Canvas, time: float) -> None:
        is_plain = self.is_plain(canvas.look)
        if is_plain:
            canvas.still(paint_sky, canvas.whole, self.light)
        else:
            light = self.light**2 if canvas.look.high_contrast else self.light
            canvas.backdrop(self._picture, Colour(light, light, light))
            canvas.still(self._paint_life, math.floor(time * _MOVES_A_SECOND) / _MOVES_A_SECOND, light)
        if self.has_table and (is_plain or self.table is not None):
            canvas.still(self.paint_table)

    def paint_table(self, canvas: Canvas) -> None:
        """The table by itself, in its usual place. A `canvas.layer` moves it and makes it smaller."""
        table, light = self._table, self.light
        if table and not self.is_plain(canvas.look):
            canvas.picture(table_picture(table), *table_frame(table).middle, tint=Colour(light, light, light))
        else:
            top = table_top(table) if table else USUAL_TOP
            corner = _TABLE_CORNER if top == USUAL_TOP else _BOARD_CORNER
            rect = Rect(*top.middle, top.width, top.height)
            paint_plain_table(canvas, rect, corner, self.glow or self.accent, light)

    @property
    def _table(self) -> str:
        """The room whose table it has, if any."""
        return self.room if self.table is None and isinstance(self.room, str) else self.table or ""

    @property
    def _has_own_table(self) -> bool:
        return self.has_table and self.table is None

    @property
    def _picture(self) -> Picture:
        return room_picture(self.room, self._has_own_table)

    @property
    def _life(self) -> list[LivingPart]:
        parts = living_parts(drawing_of(self.room)) if isinstance(self.room, str) else ()
        return [each for each in parts if self._has_own_table or not each.is_on_table]

    def _paint_life(self, canvas: Canvas, time: float, light: float) -> None:
        for part in self._life:
            x, y, angle, scale, squeeze, opacity = part.pose(time)
            red, green, blue, _ = (self.glow or Colour.of(part.glow)) if part.glow else theme.WHITE
            tint = Colour(red * light, green * light, blue * light, opacity)
            # At a scale of just 1 a picture keeps to whole pixels, and a slow drift would go in jerks.
            canvas.picture(part.picture, x, y, scale=scale + 1e-6, angle=angle, tint=tint, squeeze=squeeze)


DIM_HALL = Backdrop(HALL, has_table=False, light=0.55)
