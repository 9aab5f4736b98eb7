"""Where things stand in the hall, as its drawing has it."""

import re
import xml.etree.ElementTree as ET
from functools import cache

from game.art.drawings import drawing
from game.art.hall import HALL
from game.ui.furniture import Stand


@cache
def named_parts() -> dict[str, ET.Element]:
    return {each.attrib["id"]: each for each in drawing(HALL).iterfind(".//*[@id]")}


def stand(name: str) -> Stand:
    return Stand(name, *map(float, re.findall(r"[-\d.]+", named_parts()[name].attrib["transform"])))


@cache
def game_stands() -> dict[str, Stand]:
    """Of the games that have a cabinet of their own."""
    return {game: stand(name) for name, each in named_parts().items() if (game := each.get("data-game"))}
