"""The step that chooses the room that a game is played in."""

from dataclasses import replace
from functools import partial

from game.art.rooms import thumbnail
from game.logic.kernel.cards import Art
from game.logic.kernel.game import ROOMS
from game.scenes.workshop.game_maker.steps import Step
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.geometry import FIT, Rect, Size
from game.ui.layout import Box, Slot, column, grid
from game.ui.look import Look
from game.ui.plates import paint_framed
from game.ui.theme import Colour

_ACROSS = 3


class _RoomTile(Tile):
    room: Art

    def measure(self, look: Look) -> Size:
        return 0, 0

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        name = canvas.look.height(theme.LABEL) + 8
        view = rect.grown(-10).inset(bottom=name)
        paint_framed(canvas, thumbnail(self.room), view, theme.NIGHT)
        canvas.text(self.label, rect.x, view.bottom + name / 2 + 2, theme.LABEL, room=view.width)


class RoomStep(Step):
    title, icon = "Room", "gallery"

    def _choose(self, room: Art) -> None:
        self.change(replace(self.draft, room=room))

    def box(self) -> Box:
        draft = self.draft
        pictures = (each for each in (draft.parent.room, draft.room) if not isinstance(each, str))
        rooms: list[Art] = [*ROOMS, *dict.fromkeys(pictures)]
        tiles = (
            _RoomTile(
                room.title() if isinstance(room, str) else "A picture", FIT, partial(self._choose, room),
                id=f"room {room if isinstance(room, str) else at}", room=room,
                colour=self.page.accent, chosen=room == draft.room, is_ticked=room == draft.room,
            )
            for at, room in enumerate(rooms)
        )  # fmt: skip
        cells: list[Box] = [Slot(tile, is_tall=True) for tile in tiles]
        rows = (
            grid(cells[at : at + _ACROSS], _ACROSS, 16, grows=True) for at in range(0, len(cells), _ACROSS)
        )
        return column(*rows, gap=16, grows=True)

    def hint(self) -> str:
        return "Every room suits every game. For one of your own, drop a picture on the window."
