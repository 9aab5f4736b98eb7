"""A picture is a recipe for an image."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image


@dataclass(frozen=True, eq=False, slots=True)
class Picture:
    """Pictures compare by identity, which is quick, so the functions that make them are cached."""

    name: str
    """What it shows: a card's notation, an emoji or the text."""
    width: float
    height: float
    draw: Callable[[float], Image.Image]
    """Draws it at so many pixels to a canvas unit. A greyscale image is a mask, and shows as white."""
    recipe: str = ""
    """All that decides its look, if it is slow enough to keep on disk."""
