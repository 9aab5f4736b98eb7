"""What all cards share: their size, their paints and their back."""

from functools import cache

from game.art.picture import Picture
from game.art.svg import svg_picture, template

WIDTH, HEIGHT = 190, 266
CORNER = 17
INK = "#1b1440"
PAINTS = {
    "spades": INK, "clubs": INK, "hearts": "#d92045", "diamonds": "#d92045",
    "red": "#d92045", "yellow": "#ffc83d", "green": "#15874a", "blue": "#1a68d8",
}  # fmt: skip


@cache
def card_back() -> Picture:
    return svg_picture("back", template("back"), WIDTH, HEIGHT)
