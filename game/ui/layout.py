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
from game.ui.geometry import CANVAS, WIDTH, Rect, Size
from game.ui.look import USUAL_LOOK, Look
from game.ui.theme import Colour, Type

_PARAGRAPH_SPACING, _TIGHTEST = 1.28, 1.1


@dataclass
class Box:
    """Something that takes room. By itself it is a blank of the size that it is given."""

    _: KW_ONLY
    width: float = 0
    height: float = 0
    """With `width`, the least that it takes."""
    grows: bool = False
    """Whether it takes up a row's or a column's spare room, and gives way when there is too little."""
    name: str = ""
    """By which a `Layout` tells where it went."""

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

    def _height_in(self, width: float, look: Look) -> float:
        return self.measure(look)[1]

    def height_in(self, width: float, look: Look = USUAL_LOOK) -> float:
        """Its height once its width is known, which decides how paragraphs wrap."""
        return max(self.height, self._height_in(width, look))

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
        width = min(self.size(look)[0], room)
        height = self.height_in(width, look)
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
        return max(width_of(line, *style) for line in lines) + 1, len(lines) * look.height(self.style)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        lines = self._lines(style := canvas.look.sized(self.style))
        x, step = rect.x - PULL[self.align] * rect.width, style.size * theme.LABEL_SPACING
        for row, line in enumerate(lines):
            y = rect.y + step * (row - (len(lines) - 1) / 2)
            canvas.text(
                line, x, y, self.style, self.colour, align=self.align, room=rect.width, letters=self.letters
            )


@dataclass
class Paragraph(Box):
    """Words that wrap to whatever width they are given. They ask for none, so in a row they must grow."""

    words: str
    style: Type = theme.BODY
    colour: Colour = theme.CREAM
    align: Align = "left"

    def measure(self, look: Look) -> Size:
        return 0, look.height(self.style) if self.words else 0

    def _height_in(self, width: float, look: Look) -> float:
        style = look.sized(self.style)
        return len(wrapped(self.words, *style, round(width))) * style.size * _PARAGRAPH_SPACING

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        """With too little height, it falls back toward its usual size."""
        style, width = canvas.look.sized(self.style), round(rect.width)
        while len(lines := wrapped(self.words, *style, width)) * style.size * _TIGHTEST > rect.height + 1:
            if style.size <= self.style.size:
                break
            style = style._replace(size=max(self.style.size, style.size - 3))
        x = rect.x - PULL[self.align] * width
        step = style.size * max(
            _TIGHTEST, min(_PARAGRAPH_SPACING, rect.height / style.size / (len(lines) or 1))
        )
        # Text in one of the usual sizes would be enlarged again into any room that it was given.
        room = WIDTH if style.size in theme.SMALL_SIZES else width + 1
        for at, line in enumerate(lines):
            y = rect.y + step * (at - (len(lines) - 1) / 2)
            canvas.text(line, x, y, style, self.colour, align=self.align, room=room)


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
class Controls(Box):
    """Whatever controls a function makes for the room that is kept for them."""

    make: Callable[[Rect], Iterable[Control]]

    def controls(self, rect: Rect, look: Look = USUAL_LOOK) -> Iterator[Control]:
        yield from self.make(rect)


@dataclass
class Live(Box):
    """What changes from frame to frame. A `Layout` asks it afresh each time, and paints it over the rest."""

    draw: Callable[[Canvas, Rect], object] = lambda *_: None
    make: Callable[[Rect], Iterable[Control]] = lambda _: ()


@dataclass
class Slot(Box):
    """Holds a control, as wide as its cell. Its scene paints it, since that knows the focus.

    Rows and columns put their controls in one themselves, so it is needed only to make one grow.
    """

    control: Control
    is_tall: bool = False
    """Whether the control is as tall as its cell too."""

    def __post_init__(self) -> None:
        self._least = self.control.rect

    def measure(self, look: Look) -> Size:
        control = self.control
        place, control.rect = control.rect, self._least
        width, height = control.measure(look)
        control.rect = place
        return max(width, self._least.width), max(height, self._least.height)

    def controls(self, rect: Rect, look: Look = USUAL_LOOK) -> Iterator[Control]:
        height = rect.height if self.is_tall else min(rect.height, self.size(look)[1])
        self.control.rect = rect._replace(height=height)
        yield self.control


Item: TypeAlias = Box | Control | None
"""None takes no room, so that a list can hold an item only under some condition."""


def _boxes(items: Iterable[Item]) -> list[Box]:
    boxes = (Slot(item) if isinstance(item, Control) else item for item in items if item)
    return [box for box in boxes if not _is_blank(box)]


def _is_blank(box: Box) -> bool:
    return isinstance(box, Text | Paragraph) and not (box.words or box.width or box.height or box.grows)


@dataclass
class Aligned(Box):
    """Keeps its content to its own size, at the left or top of its cell (-1), the middle (0) or the end (1).

    With None, the content fills the cell that way.
    """

    item: Box | Control
    across: float | None = 0
    down: float | None = 0

    def __post_init__(self) -> None:
        self._content = Slot(self.item) if isinstance(self.item, Control) else self.item

    def measure(self, look: Look) -> Size:
        return self._content.size(look)

    def _width_in(self, width: float, look: Look) -> float:
        return width if self.across is None else min(width, self._content.size(look)[0])

    def _height_in(self, width: float, look: Look) -> float:
        return self._content.height_in(self._width_in(width, look), look)

    def parts(self, rect: Rect, look: Look) -> Iterable[tuple[Box, Rect]]:
        width = self._width_in(rect.width, look)
        height = rect.height if self.down is None else min(rect.height, self._height_in(rect.width, look))
        x = rect.x + (self.across or 0) * (rect.width - width) / 2
        return [
            (self._content, Rect(x, rect.y + (self.down or 0) * (rect.height - height) / 2, width, height))
        ]


@dataclass
class Confined(Aligned):
    """Asks for no more than its own `width`, however long its content, and gives that all of its cell."""

    across: float | None = None
    down: float | None = None

    def measure(self, look: Look) -> Size:
        return 0, super().measure(look)[1]


@dataclass
class Pinned(Box):
    """Its content keeps to one place on the canvas, such as a part of a drawing, and takes no room."""

    content: Box
    place: Rect

    def parts(self, rect: Rect, look: Look) -> Iterable[tuple[Box, Rect]]:
        return [(self.content, self.place)]


@dataclass
class Panel(Box):
    content: Box
    edge: Colour | None = theme.EDGE
    fill: Colour | None = theme.INK
    radius: float = 18
    padding: Size = 24, 10
    glow: float = 0

    def measure(self, look: Look) -> Size:
        width, height = self.content.size(look)
        return width + 2 * self.padding[0], height + 2 * self.padding[1]

    def _height_in(self, width: float, look: Look) -> float:
        return self.content.height_in(width - 2 * self.padding[0], look) + 2 * self.padding[1]

    def parts(self, rect: Rect, look: Look) -> Iterable[tuple[Box, Rect]]:
        across, down = self.padding
        return [(self.content, Rect(rect.x, rect.y, rect.width - 2 * across, rect.height - 2 * down))]

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        if self.edge and self.fill:
            canvas.panel(rect, self.edge, self.radius, self.fill, self.glow)
        elif self.fill:
            canvas.box(rect, self.fill, self.radius)
        super().paint(canvas, rect)


def padded(content: Box, across: float, down: float, *, width: float = 0, grows: bool = False) -> Panel:
    return Panel(content, None, None, padding=(across, down), width=width, grows=grows)


@dataclass
class Grid(Box):
    """Each column is as wide as its widest cell, and each row as tall as its tallest."""

    items: Iterable[Iterable[Item]]
    gap: Size = 0, 0
    is_even: bool = False
    """Whether all of its columns are as wide as the widest, and share out any spare room."""

    def __post_init__(self) -> None:
        self._rows = [boxes for row in self.items if (boxes := _boxes(row))]
        self._measured: tuple[Look, list[float], list[float]] | None = None
        self._wrapped: tuple[tuple[Look, float], list[float]] | None = None

    def _tracks(self, look: Look) -> tuple[list[float], list[float]]:
        if not self._measured or self._measured[0] != look:
            sizes = [[box.size(look) for box in row] for row in self._rows]
            widths = [max(size[0] for size in column) for column in zip_longest(*sizes, fillvalue=(0, 0))]
            widths = [max(widths)] * len(widths) if self.is_even and widths else widths
            self._measured = look, widths, [max(size[1] for size in row) for row in sizes]
        return self._measured[1:]

    def measure(self, look: Look) -> Size:
        widths, heights = self._tracks(look)
        return _total(widths, self.gap[0]), _total(heights, self.gap[1])

    def _columns(self, x: float, width: float, look: Look) -> list[tuple[float, float]]:
        widths, columns = self._tracks(look)[0], zip_longest(*self._rows, fillvalue=_BLANK)
        wide = (self.is_even or len(widths) == 1 or any(box.grows for box in column) for column in columns)
        return _share_out(tuple(widths), tuple(wide), x, width, self.gap[0])

    def _heights(self, width: float, look: Look) -> list[float]:
        if not self._wrapped or self._wrapped[0] != (look, width):
            widths = [each for _, each in self._columns(0, width, look)]
            cells = (zip(row, widths, strict=False) for row in self._rows)
            self._wrapped = (
                (look, width),
                [max(box.height_in(room, look) for box, room in row) for row in cells],
            )
        return self._wrapped[1]

    def _height_in(self, width: float, look: Look) -> float:
        return _total(self._heights(width, look), self.gap[1])

    def parts(self, rect: Rect, look: Look) -> Iterable[tuple[Box, Rect]]:
        across, heights = self._columns(rect.x, rect.width, look), self._heights(rect.width, look)
        tall = [len(heights) == 1 or (len(row) == 1 and row[0].grows) for row in self._rows]
        down = _share_out(tuple(heights), tuple(tall), rect.y, rect.height, self.gap[1])
        for row, (y, height) in zip(self._rows, down, strict=True):
            for box, (x, width) in zip(row, across, strict=False):
                yield box, Rect(x, y, width, height)


_BLANK = Box()


def row(
    *items: Item, gap: float = 0, width: float = 0, height: float = 0, grows: bool = False, even: bool = False
) -> Grid:
    return Grid([items], (gap, 0), even, width=width, height=height, grows=grows)


def column(*items: Item, gap: float = 0, width: float = 0, height: float = 0, grows: bool = False) -> Grid:
    return Grid(([item] for item in items), (0, gap), width=width, height=height, grows=grows)


def grid(items: Iterable[Item], across: int, gap: float = 0, *, grows: bool = False) -> Grid:
    """So many to a row, in even columns, however few there are."""
    boxes = _boxes(items)
    boxes += [_BLANK] * (-len(boxes) % across)
    return Grid(
        [boxes[at : at + across] for at in range(0, len(boxes), across)], (gap, gap), True, grows=grows
    )


def spring() -> Box:
    """A blank that takes up the spare room, and so pushes its neighbours apart."""
    return Box(grows=True)


class Layout:
    """Boxes laid out once, to be painted and asked for their controls in any number of frames."""

    def __init__(self, box: Box, look: Look, rect: Rect = CANVAS) -> None:
        self._box, self._look, self._rect = box, look, rect
        self._places: dict[str, Rect] = {}
        self._sources: list[Control | tuple[Live, Rect]] = []
        self._live: list[tuple[Live, Rect]] = []
        self._place(box, rect)

    def _place(self, box: Box, rect: Rect) -> None:
        self._places[box.name] = rect
        if isinstance(box, Live):
            self._live.append((box, rect))
            self._sources.append((box, rect))
        elif parts := list(box.parts(rect, self._look)):
            for part, place in parts:
                self._place(part, place)
        else:
            self._sources += box.controls(rect, self._look)

    @property
    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for source in self._sources:
            controls += [source] if isinstance(source, Control) else source[0].make(source[1])
        return controls

    def __getitem__(self, name: str) -> Rect:
        """Where the box of that name went, for painting what moves."""
        return self._places[name]

    def __contains__(self, name: str) -> bool:
        return name in self._places

    def paint(self, canvas: Canvas) -> None:
        canvas.repeat(self, self._box.paint, canvas, self._rect)
        for box, rect in self._live:
            box.draw(canvas, rect)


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
