"""The room behind a scene, which fills the window whatever its shape."""

from typing import NamedTuple

from game.art.picture import Picture
from game.art.rooms import room_picture
from game.ui.canvas import Canvas
from game.ui.theme import Colour


class Backdrop(NamedTuple):
    room: str = "hall"
    has_table: bool = True
    light: float = 1
    """Turned down behind panels, so that they are the brightest things."""
    glow: Colour | None = None
    """For a table whose rim lights up."""

    def pictures(self) -> list[Picture]:
        return [room_picture(self.room, has_table=self.has_table)]

    def paint(self, canvas: Canvas, time: float) -> None:
        canvas.backdrop(self.pictures()[0], Colour(self.light, self.light, self.light))


DIM_HALL = Backdrop("hall", light=0.4)
