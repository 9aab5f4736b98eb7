"""Rows, columns and grids that measure their content, and then paint it or give its controls their places."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from itertools import accumulate, zip_longest
from typing import TypeAlias

from game.art.lettering import width_of, wrapped
from game.art.picture import Picture
from game.ui import theme
from game.ui.canvas import PULL, Align, Canvas
from game.ui.controls import Control
from game.ui.geometry import WIDTH, Rect
from game.ui.look import USUAL_LOOK, Look
from game.ui.theme import Colour, Type

Size: TypeAlias = tuple[float, float]
_LINE_SPACING = 1.16


@dataclass
class Box:
    """Something that takes room. By itself it is a blank of the size that it is given."""

    _: KW_ONLY
    width: float = 0
    height: float = 0
    """With `width`, the least that it takes."""
    grows: bool = False
    """Whether it takes up a row's or a column's spare room, and gives way when there is too little."""

    def measure(self, look: Look) -> Size:
        return 0, 0

    def parts(self, rect: Rect, look: Look) -> Iterable[tuple["Box", Rect]]:
        return ()

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        for part, place in self.parts(rect, canvas.look):
            part.paint(canvas, place)

    def size(self, look: Look = USUAL_LOOK) -> Size:
        width, height = self.measure(look)
        return max(width, self.width), max(height, self.height)

    def at(
        self,
        x: float,
        y: float,
        across: float = 0,
        down: float = 0,
        room: float = WIDTH,
        look: Look = USUAL_LOOK,
    ) -> Rect:
        """Centred on a point. An `across` or `down` of 1 or -1 puts it wholly to that side of the point."""
        width, height = self.size(look)
        width = min(width, room)
        return Rect(x + across * width / 2, y + down * height / 2, width, height)

    def paint_at(
        self, canvas: Canvas, x: float, y: float, across: float = 0, down: float = 0, room: float = WIDTH
    ) -> None:
        self.paint(canvas, self.at(x, y, across, down, room, canvas.look))

    def controls(self, rect: Rect, look: Look = USUAL_LOOK) -> Iterator[Control]:
        """Give it the look that the box is painted in, so that its controls make way for larger text."""
        for part, place in self.parts(rect, look):
            yield from part.controls(place, look)

    def controls_at(
        self,
        x: float,
        y: float,
        across: float = 0,
        down: float = 0,
        room: float = WIDTH,
        look: Look = USUAL_LOOK,
    ) -> list[Control]:
        return list(self.controls(self.at(x, y, across, down, room, look), look))


@dataclass
class Text(Box):
    words: str
    style: Type = theme.BODY
    colour: Colour = theme.CREAM
    align: Align = "centre"
    wrap_at: float = 0
    """The width of its longest line. Without one it stays on a line, and is squeezed to fit."""
    letters: int | None = None
    """How many of a single line's have been typed out so far."""

    def _lines(self, style: Type) -> Sequence[str]:
        return wrapped(self.words, *style, self.wrap_at) if self.wrap_at else (self.words,)

    def measure(self, look: Look) -> Size:
        if not self.words:
            return 0, 0
        lines = self._lines(style := look.sized(self.style))
        return max(width_of(line, *style) for line in lines) + 1, len(lines) * style.size * _LINE_SPACING

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        lines = self._lines(style := canvas.look.sized(self.style))
        x, step = rect.x - PULL[self.align] * rect.width, style.size * _LINE_SPACING
        for row, line in enumerate(lines):
            y = rect.y + step * (row - (len(lines) - 1) / 2)
            canvas.text(
                line, x, y, self.style, self.colour, align=self.align, room=rect.width, letters=self.letters
            )


@dataclass
class Figure(Box):
    picture: Picture
    scale: float = 1

    def measure(self, look: Look) -> Size:
        return self.picture.width * self.scale, self.picture.height * self.scale

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.picture(self.picture, rect.x, rect.y, scale=self.scale)


@dataclass
class Drawing(Box):
    """Whatever a function paints in the room that is kept for it."""

    draw: Callable[[Canvas, Rect], object]

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        self.draw(canvas, rect)


@dataclass
class _Slot(Box):
    """A control comes with a rectangle of its size. Its scene paints it, since that knows the focus."""

    control: Control

    def measure(self, look: Look) -> Size:
        return self.control.rect.width, self.control.rect.height

    def controls(self, rect: Rect, look: Look = USUAL_LOOK) -> Iterator[Control]:
        self.control.rect = rect._replace(height=self.control.rect.height)
        yield self.control


Item: TypeAlias = Box | Control | None
"""None takes no room, so that a list can hold an item only under some condition."""


def _boxes(items: Iterable[Item]) -> list[Box]:
    boxes = (_Slot(item) if isinstance(item, Control) else item for item in items if item)
    return [box for box in boxes if not isinstance(box, Text) or box.words or box.width or box.grows]


@dataclass
class Panel(Box):
    content: Box
    edge: Colour | None = theme.EDGE
    fill: Colour = theme.INK
    radius: float = 18
    padding: Size = 24, 10
    glow: float = 0

    def measure(self, look: Look) -> Size:
        width, height = self.content.size(look)
        return width + 2 * self.padding[0], height + 2 * self.padding[1]

    def parts(self, rect: Rect, look: Look) -> Iterable[tuple[Box, Rect]]:
        across, down = self.padding
        return [(self.content, Rect(rect.x, rect.y, rect.width - 2 * across, rect.height - 2 * down))]

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        if self.edge:
            canvas.panel(rect, self.edge, self.radius, self.fill, self.glow)
        else:
            canvas.box(rect, self.fill, self.radius)
        super().paint(canvas, rect)


@dataclass
class Grid(Box):
    """Each column is as wide as its widest cell, and each row as tall as its tallest."""

    items: Iterable[Iterable[Item]]
    gap: Size = 0, 0

    def __post_init__(self) -> None:
        self._rows = [boxes for row in self.items if (boxes := _boxes(row))]
        self._measured: tuple[Look, list[float], list[float]] | None = None

    def _tracks(self, look: Look) -> tuple[list[float], list[float]]:
        if not self._measured or self._measured[0] is not look:
            sizes = [[box.size(look) for box in row] for row in self._rows]
            widths = [max(size[0] for size in column) for column in zip_longest(*sizes, fillvalue=(0, 0))]
            self._measured = look, widths, [max(size[1] for size in row) for row in sizes]
        return self._measured[1:]

    def measure(self, look: Look) -> Size:
        widths, heights = self._tracks(look)
        return _total(widths, self.gap[0]), _total(heights, self.gap[1])

    def parts(self, rect: Rect, look: Look) -> Iterable[tuple[Box, Rect]]:
        widths, heights = self._tracks(look)
        columns = zip_longest(*self._rows, fillvalue=Box())
        wide = [len(widths) == 1 or any(box.grows for box in column) for column in columns]
        tall = [len(heights) == 1 or (len(row) == 1 and row[0].grows) for row in self._rows]
        across = _share_out(tuple(widths), tuple(wide), rect.x, rect.width, self.gap[0])
        for row, (y, height) in zip(
            self._rows, _share_out(tuple(heights), tuple(tall), rect.y, rect.height, self.gap[1]), strict=True
        ):
            for box, (x, width) in zip(row, across, strict=False):
                yield box, Rect(x, y, width, height)


def row(*items: Item, gap: float = 0, width: float = 0, height: float = 0, grows: bool = False) -> Grid:
    return Grid([items], (gap, 0), width=width, height=height, grows=grows)


def column(*items: Item, gap: float = 0, width: float = 0, height: float = 0, grows: bool = False) -> Grid:
    return Grid(([item] for item in items), (0, gap), width=width, height=height, grows=grows)


def _total(lengths: Sequence[float], gap: float) -> float:
    return sum(lengths) + gap * max(0, len(lengths) - 1)


@lru_cache(maxsize=1024)  # a scene lays the same rows out in every frame
def _share_out(
    lengths: Sequence[float], grow: Sequence[bool], middle: float, room: float, gap: float
) -> list[tuple[float, float]]:
    """Each track's middle and length. With none that grows they are centred, or all squeezed alike."""
    spare = room - _total(lengths, gap)
    giving = sum(length for length, grows in zip(lengths, grow, strict=True) if grows)
    if spare > 0 and any(grow):
        share = spare / sum(grow)
        lengths = [each + share if grows else each for each, grows in zip(lengths, grow, strict=True)]
    elif spare < 0:
        grow, giving = (grow, giving) if giving > -spare else ([True] * len(grow), sum(lengths) or 1)
        kept = max(0, 1 + spare / giving)
        lengths = [each * kept if grows else each for each, grows in zip(lengths, grow, strict=True)]
    starts = accumulate((each + gap for each in lengths), initial=middle - _total(lengths, gap) / 2)
    return [(start + each / 2, each) for start, each in zip(starts, lengths, strict=False)]
