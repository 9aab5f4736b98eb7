"""What is said at a table, by a bot or over the network, in a bubble whose tail points at the speaker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.art.drawings import Frame
from game.art.lettering import width_of, wrapped
from game.art.picture import Picture
from game.art.svg import emoji, part
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import WIDTH, Point, Rect
from game.ui.motion import ease_out, overshoot
from game.ui.theme import Colour

SPEECH, BUBBLE_WIDTH = theme.LABEL, 330
_BUBBLE_LINES, _MOST_LINES, _LINE_SPACING = 2, 5, 1.12
_PADDING, _EDGE, _MARGIN, _TAIL = (24, 14), 5, 14, 26
_TAIL_FRAME, _EMOJI_SIZE = Frame(-60, -60, 120, 120), 96
_TAG = theme.Type(theme.LABEL.font, 28)
YOUR_TURN = "Your turn"


class Tail(NamedTuple):
    """The point of a bubble's tail, and the way that the bubble lies from there."""

    x: float
    y: float
    way: Literal["up", "down", "left", "right"] = "up"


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

    def __contains__(self, seat: object) -> bool:
        return seat in self._bubbles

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

    def paint(self, canvas: Canvas, tail_of: Callable[[int], Tail], gallery: Point, *, still: bool) -> None:
        for seat, bubble in self._bubbles.items():
            if seat is None:
                paint_aside(canvas, bubble, gallery)
            elif bubble.is_emoji:
                _paint_emoji(canvas, bubble, tail_of(seat), still=still)
            else:
                with canvas.layer(opacity=bubble.opacity):
                    canvas.still(paint_bubble, _lines(canvas, bubble.text, bubble), tail_of(seat))


def tail_pictures() -> list[Picture]:
    return [part("table", _TAIL_FRAME, (name,)) for name in ("tail-edge", "tail")]


def paint_tag(canvas: Canvas, words: str, x: float, y: float, fill: Colour = theme.GREEN) -> None:
    """A word or two on a seat, such as `YOUR_TURN`."""
    canvas.pill(words, x, y, _TAG, theme.INK, fill, room=240)


def paint_aside(canvas: Canvas, bubble: Bubble, gallery: Point) -> None:
    """With the speaker's name, since there is no portrait to say who it is."""
    lines = _lines(canvas, f"{bubble.name}: {bubble.text}", bubble)
    with canvas.layer(opacity=bubble.opacity):
        body = _body(canvas, lines, Tail(gallery.x, gallery.y + _TAIL))
        canvas.box(body.grown(_EDGE), theme.INK, 30 + _EDGE)
        _paint_inside(canvas, lines, body, theme.CREAM)


def paint_bubble(canvas: Canvas, lines: Sequence[str], tail: Tail, fill: Colour = theme.CREAM) -> None:
    body, (edge, inside) = _body(canvas, lines, tail), tail_pictures()
    angle, squeeze = {"up": (0, 1), "down": (180, 1), "right": (24, 1), "left": (-24, -1)}[tail.way]
    canvas.box(body.moved(3, 8).grown(_EDGE), theme.BLACK.faded(0.35), 30 + _EDGE)
    canvas.picture(edge, tail.x, tail.y, angle=angle, squeeze=squeeze, tint=theme.INK)
    canvas.box(body.grown(_EDGE), theme.INK, 30 + _EDGE)
    canvas.picture(inside, tail.x, tail.y, angle=angle, squeeze=squeeze, tint=fill)
    _paint_inside(canvas, lines, body, fill)


def _paint_inside(canvas: Canvas, lines: Sequence[str], body: Rect, fill: Colour) -> None:
    canvas.box(body, fill, 30)
    style = canvas.look.sized(SPEECH)
    for row, words in enumerate(lines):
        y = body.y + style.size * _LINE_SPACING * (row - (len(lines) - 1) / 2)
        canvas.text(words, body.x, y, style, theme.INK)


def _body(canvas: Canvas, lines: Sequence[str], tail: Tail) -> Rect:
    style = canvas.look.sized(SPEECH)
    width = max(110, max((width_of(line, *style) for line in lines), default=0) + 2 * _PADDING[0])
    height = style.size * _LINE_SPACING * len(lines) + 2 * _PADDING[1]
    x = tail.x + {"left": -1, "right": 1}.get(tail.way, 0) * (width / 2 - 14)
    y = tail.y + (_TAIL + height / 2) * (1 if tail.way == "down" else -1)
    reach = width / 2 + _MARGIN
    return Rect(max(reach, min(WIDTH - reach, x)), max(height / 2 + _MARGIN, y), width, height)


def _lines(canvas: Canvas, text: str, bubble: Bubble) -> tuple[str, ...]:
    """Long words roll up through the bubble for a while. The chat has the rest."""
    style = canvas.look.sized(SPEECH)
    lines = wrapped(text, *style, BUBBLE_WIDTH * style.size / SPEECH.size)
    if len(lines) > _MOST_LINES:
        lines = (*lines[: _MOST_LINES - 1], f"{lines[_MOST_LINES - 1]}…")
    rolls = max(0, len(lines) - _BUBBLE_LINES)
    first = min(rolls, int(bubble.age / bubble.seconds * (rolls + 1)))
    return lines[first : first + _BUBBLE_LINES]


def _paint_emoji(canvas: Canvas, bubble: Bubble, tail: Tail, *, still: bool) -> None:
    rise = 0 if still else 30 * ease_out(bubble.age / bubble.seconds)
    scale = 1 if still else max(0.1, overshoot(bubble.age / theme.FLIGHT_SECONDS))
    across, down = {"up": (0, -20), "down": (0, 70), "left": (-40, -10), "right": (40, -10)}[tail.way]
    with canvas.layer(opacity=bubble.opacity):
        canvas.picture(emoji(bubble.text, _EMOJI_SIZE), tail.x + across, tail.y + down - rise, scale=scale)
