"""Where things stand in the hall, as its drawing has it."""

import re
import xml.etree.ElementTree as ET
from functools import cache
from typing import NamedTuple

from game.art.drawings import Frame, drawing
from game.ui.geometry import Point, Rect

HALL = "rooms/hall"


class Stand(NamedTuple):
    """A part's name, the point between its feet, and its size."""

    name: str
    x: float
    y: float
    scale: float

    def point(self, x: float, y: float) -> Point:
        """On the canvas, from the part's own units."""
        return Point(self.x + x * self.scale, self.y + y * self.scale)

    def rect(self, frame: Frame) -> Rect:
        return Rect(*self.point(*frame.middle), frame.width * self.scale, frame.height * self.scale)


@cache
def named_parts() -> dict[str, ET.Element]:
    return {each.attrib["id"]: each for each in drawing(HALL).iterfind(".//*[@id]")}


def stand(name: str) -> Stand:
    return Stand(name, *map(float, re.findall(r"[-\d.]+", named_parts()[name].attrib["transform"])))


@cache
def game_stands() -> dict[str, Stand]:
    """Of the games that have a cabinet of their own."""
    return {game: stand(name) for name, each in named_parts().items() if (game := each.get("data-game"))}
