"""What is said at a table, by a bot or over the network, in a bubble at the speaker's portrait."""

from collections.abc import Callable
from dataclasses import dataclass

from game.art.lettering import width_of, wrapped
from game.art.svg import emoji
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import WIDTH, Point, Rect
from game.ui.motion import ease_out, overshoot

BUBBLE_WIDTH = 264
_BUBBLE_LINES, _MOST_LINES, _LINE = 2, 5, 30


@dataclass
class Bubble:
    name: str
    text: str
    seconds: float
    is_emoji: bool = False
    """Whether it floats up by itself, with no bubble."""
    age: float = 0

    @property
    def opacity(self) -> float:
        return min(1, min(self.age, self.seconds - self.age) / theme.FADE_SECONDS)


class Bubbles:
    def __init__(self) -> None:
        self._bubbles: dict[int | None, Bubble] = {}
        """The last from each seat, and from those with none."""

    @property
    def latest(self) -> Bubble | None:
        return next(reversed(self._bubbles.values()), None)

    def say(self, seat: int | None, bubble: Bubble) -> None:
        self._bubbles.pop(seat, None)  # so that the newest is painted last
        self._bubbles[seat] = bubble

    def update(self, seconds: float) -> None:
        for bubble in self._bubbles.values():
            bubble.age += seconds
        self._bubbles = {seat: each for seat, each in self._bubbles.items() if each.age < each.seconds}

    def paint(self, canvas: Canvas, place_of: Callable[[int], Point], gallery: Point, *, still: bool) -> None:
        for seat, bubble in self._bubbles.items():
            if seat is None:
                paint_aside(canvas, bubble, gallery)
            else:
                _paint_at_portrait(canvas, bubble, place_of(seat), still=still)


def _paint_at_portrait(canvas: Canvas, bubble: Bubble, place: Point, *, still: bool) -> None:
    """Above the speaker's portrait, where it hides only the backs of cards."""
    with canvas.layer(opacity=bubble.opacity):
        if bubble.is_emoji:
            rise = 0 if still else 30 * ease_out(bubble.age / bubble.seconds)
            scale = 1 if still else max(0.1, overshoot(bubble.age / theme.FLIGHT_SECONDS))
            canvas.picture(emoji(bubble.text, 96), place.x, place.y - 56 - rise, scale=scale)
        else:
            canvas.box(Rect(place.x, place.y - 54, 22, 22), theme.CYAN, 3, angle=45)
            _paint_bubble(canvas, bubble.text, bubble, Point(place.x, place.y - 54))


def paint_aside(canvas: Canvas, bubble: Bubble, gallery: Point) -> None:
    """With the speaker's name, since there is no portrait to say who it is."""
    with canvas.layer(opacity=bubble.opacity):
        _paint_bubble(canvas, f"{bubble.name}: {bubble.text}", bubble, gallery)


def _paint_bubble(canvas: Canvas, text: str, bubble: Bubble, foot: Point) -> None:
    """Long words roll up through it for a while. The chat has the rest."""
    lines = wrapped(text, *theme.NOTE, BUBBLE_WIDTH)
    if len(lines) > _MOST_LINES:
        lines = (*lines[: _MOST_LINES - 1], f"{lines[_MOST_LINES - 1]}…")
    width = max((width_of(line, *theme.NOTE) for line in lines), default=0) + 32
    rolls = max(0, len(lines) - _BUBBLE_LINES)
    first = min(rolls, int(bubble.age / bubble.seconds * (rolls + 1)))
    shown = lines[first : first + _BUBBLE_LINES]
    height = _LINE * len(shown) + 20
    rect = Rect(max(width / 2 + 12, min(WIDTH - width / 2 - 12, foot.x)), foot.y - height / 2, width, height)
    canvas.panel(rect, theme.CYAN, 20, theme.CREAM)
    for row, words in enumerate(shown):
        y = rect.top + 10 + _LINE * (row + 0.5)
        canvas.text(words, rect.left + 16, y, theme.NOTE, theme.INK, align="left")
