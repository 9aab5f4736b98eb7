"""The rooms that games are played in."""

from game.art.drawings import Frame
from game.art.picture import Picture
from game.art.svg import part

WHOLE = Frame(-340, -180, 2600, 1440)
"""A room reaches past the canvas, as far as a 21:9 or a 4:3 screen shows."""
_TABLE = (
    "table",
    "tea-tray",
    "steam",
    "dumplings",
    "drinks",
    "goblet",
    "coins",
    "milkshake",
    "fries",
    "sauces",
)


def room_picture(room: str, *, has_table: bool = True) -> Picture:
    return part(f"rooms/{room}", WHOLE, without=() if has_table else _TABLE)
