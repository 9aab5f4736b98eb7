"""A suit's symbol, and the colours that it is shown in."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

from game.art.cards import CREAM, INK
from game.art.picture import Picture
from game.art.svg import art_mark, square_picture, use
from game.logic.kernel.suits import SHAPES, Suit

_LEAST_CONTRAST = 4.5


@lru_cache(maxsize=256)
def ground_and_ink(suit: Suit, four_colours: bool = False) -> tuple[str, str]:
    """A suit is in its ink on cream. A colour is the ground, under whichever ink shows up better."""
    if suit.is_colour:
        return suit.colour, max((CREAM, INK), key=lambda ink: contrast(ink, suit.colour))
    return CREAM, _dark_enough((four_colours and suit.four_colour) or suit.colour)


def contrast(one: str, other: str) -> float:
    """From 1 to 21, as the Web Content Accessibility Guidelines reckon it."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def parts_of(colour: str) -> list[float]:
    """Its red, green and blue, from 0 to 1."""
    return [part / 255 for part in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    linear = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts_of(colour)
    )
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def _dark_enough(colour: str) -> str:
    """A mod may choose an ink that could not be read on a card."""
    hue, lightness, saturation = rgb_to_hls(*parts_of(colour))
    while contrast(colour, CREAM) < _LEAST_CONTRAST:
        lightness -= 0.02
        colour = "#" + bytes(round(255 * part) for part in hls_to_rgb(hue, lightness, saturation)).hex()
    return colour


def is_drawn(suit: Suit) -> bool:
    """Otherwise its symbol is an emoji, which has colours of its own."""
    return suit.symbol in SHAPES


def suit_mark(suit: Suit | None, x: float, y: float, size: float, fill: str = "inherit") -> str:
    if suit is None:
        return ""
    return (
        use(f"suit_{suit.symbol}", x, y, size, fill) if is_drawn(suit) else art_mark(suit.symbol, x, y, size)
    )


@lru_cache(maxsize=256)
def suit_symbol(suit: Suit, size: float, fill: str = "#fff") -> Picture:
    """In white, it can be tinted as it is drawn."""
    return square_picture(suit.name, suit_mark(suit, 0, 0, 100, fill), size)


def inked_symbol(suit: Suit, size: float) -> Picture:
    return suit_symbol(suit, size, ground_and_ink(suit)[1])
