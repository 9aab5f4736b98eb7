"""A piece of the hall's furniture on the canvas: where it stands, and the lettering of its marquee."""

from typing import NamedTuple

from game.art.drawings import Frame
from game.art.fonts import Font
from game.art.hall import MARQUEE
from game.art.lettering import width_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect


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


def in_two(name: str) -> tuple[str, str]:
    """Parted at the space nearest its middle, or failing that in the middle itself."""
    middle = len(name) // 2
    spaces = (at for at, letter in enumerate(name) if letter == " ")
    at = min(spaces, key=lambda at: abs(at - middle), default=middle)
    return name[:at], name[at:].strip()


def paint_marquee(canvas: Canvas, words: str, stand: Stand) -> None:
    """One line as large as fits, or two. The sizes are none that larger text would enlarge."""
    marquee, size = stand.rect(MARQUEE), max(24, round(30 * stand.scale)) + 0.5
    lines = in_two(words) if " " in words and width_of(words, Font.SIGN, size) > marquee.width else (words,)
    style = theme.Type(Font.SIGN, size if lines[1:] else round(50 * stand.scale) + 0.5)
    for at, line in enumerate(lines):
        y = marquee.y + 0.96 * size * (at - (len(lines) - 1) / 2)
        canvas.text(line, marquee.x, y, style, theme.INK, room=marquee.width)
