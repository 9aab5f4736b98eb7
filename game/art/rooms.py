"""The rooms that games are played in: the drawings in assets/art/rooms, and the pictures of mods.

A drawing covers `WHOLE`. Its table, with all that stands on it, is the group with the id "table", and the
room is complete behind that. A table that is not of the usual size says so in two attributes, each a
left, top, width and height: `data-frame` is all that it draws, and `data-top` is where cards may lie.
game/art/life.py tells how parts of a room move.
"""

import copy
import xml.etree.ElementTree as ET
from functools import cache, lru_cache
from typing import TYPE_CHECKING, TypeAlias

from game.art.drawings import Frame, document, drawing, inherited, markup
from game.art.picture import Picture
from game.art.svg import cover_mark, framed_picture, part, svg_picture

if TYPE_CHECKING:  # the menu draws with this module before the games are imported
    from game.logic.kernel.cards import Art

RoomArt: TypeAlias = "Art"
"""The name of a drawing, or a mod's picture."""
WHOLE = Frame(-340, -180, 2600, 1440)
"""A room reaches past the canvas, as far as a 21:9 or a 4:3 screen shows."""
USUAL_TOP = Frame(190, 284, 1540, 590)
_USUAL_TABLE = Frame(70, 236, 1780, 780)
_CANVAS = Frame(0, 0, 1920, 1080)
_THUMBNAIL_SCALE = 0.25
_PHOTO_SHADE = 0.45
"""A mod's picture is darkened, so that it cannot outshine the cards."""


def drawing_of(room: str) -> str:
    return f"rooms/{room}"


@lru_cache(maxsize=32)
def room_picture(room: RoomArt, has_table: bool) -> Picture:
    """All that keeps still of the drawing of that name, or of a mod's picture."""
    if not isinstance(room, str):
        return _photo(room, WHOLE, 1)
    name = drawing_of(room)
    svg = document(markup(_still(drawing(name), has_table)), WHOLE, **inherited(name))
    return svg_picture(name, svg, WHOLE.width, WHOLE.height, name)


def _still(group: ET.Element, has_table: bool) -> ET.Element:
    kept = copy.copy(group)
    kept[:] = [
        _still(each, has_table) if each.tag == "g" else each
        for each in group
        if not each.get("data-life") and (has_table or each.get("id") != "table")
    ]
    return kept


@lru_cache(maxsize=128)
def thumbnail(room: RoomArt) -> Picture:
    """The room with its table, as much as the canvas shows, at 480 × 270."""
    if isinstance(room, str):
        return part(drawing_of(room), _CANVAS, scale=_THUMBNAIL_SCALE)
    return _photo(room, _CANVAS, _THUMBNAIL_SCALE)


def _photo(image: RoomArt, frame: Frame, scale: float) -> Picture:
    box = frame.attributes
    inside = (
        f'<rect {box} fill="#251a58"/>{cover_mark(image, *frame, 0)}'
        f'<rect {box} fill="#0c0824" opacity="{_PHOTO_SHADE}"/>'
    )
    return framed_picture("a mod's room", inside, frame, scale=scale)


def table_picture(room: str) -> Picture:
    """The table by itself, which belongs at the middle of `table_frame`."""
    return part(drawing_of(room), table_frame(room), only=("table",))


def table_frame(room: str) -> Frame:
    return _said_of_table(room, "data-frame") or _USUAL_TABLE


def table_top(room: str) -> Frame:
    return _said_of_table(room, "data-top") or USUAL_TOP


@cache
def _said_of_table(room: str, key: str) -> Frame | None:
    table = drawing(drawing_of(room)).find(f".//g[@id='table'][@{key}]")
    return None if table is None else Frame.read(table.attrib[key])
