"""Headings, paragraphs and figures in an area that scrolls by the line."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from game.art.lettering import wrapped
from game.storage.settings import Settings
from game.ui import theme
from game.ui.actions import PAGE_TURNS
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.geometry import Point, Rect
from game.ui.layout import Box, Live, Text
from game.ui.look import Look
from game.ui.theme import Colour

Sections: TypeAlias = Mapping[str, Sequence[str | Box]]
"""Under their headings. A figure scrolls as one line."""
_LINE, _PARAGRAPH_GAP, _HEADING_GAP = 38, 12, 18
_BAR, _BLEED = 62, 8


class _Line(NamedTuple):
    top: float
    bottom: float
    content: Box
    paragraph: str | Box


class Reader:
    def __init__(self, sections: Sections, area: Rect, accent: Colour) -> None:
        """With `FIT` for its area, it is laid out once its `box` has a place."""
        self._area, self._accent, self._look = area, accent, Look.of(Settings())
        self._top, self._is_at_end, self._edition = 0, False, 0
        self.show(sections)

    def show(self, sections: Sections, marked: Container[str] = ()) -> None:
        """In place of what it had, keeping the reader's place. The `marked` paragraphs stand out."""
        self._sections, self._marked = sections, marked
        self._lay_out(self._look)

    def box(self, *, has_keys: bool = True, prefix: str = "") -> Box:
        """Without `has_keys` it leaves the paging keys to a list. The prefix is for its controls' ids."""

        def draw(canvas: Canvas, rect: Rect) -> None:
            self._move_to(rect)
            self.paint(canvas)

        def make(rect: Rect) -> Iterator[Control]:
            self._move_to(rect)
            for arrow in self.controls():
                yield replace(arrow, id=prefix + arrow.id, shortcut=arrow.shortcut if has_keys else None)

        return Live(draw, make, grows=True)

    def height_in(self, width: float, look: Look) -> float:
        """Of all of it."""
        if (width, look) != (self._area.width, self._look):
            self._area = self._area._replace(width=width)
            self._lay_out(look)
        return self._lines[-1].bottom if self._lines else 0

    def _move_to(self, area: Rect) -> None:
        before, self._area = self._area, area
        if round(area.width - before.width):
            self._lay_out(self._look)
        elif area != before:
            self._find_the_end()

    def holds(self, point: Point) -> bool:
        return self._area.holds(point)

    def reveal(self, paragraph: str) -> None:
        """Scroll no further than it takes to show all of it."""
        if places := [at for at, line in enumerate(self._lines) if line.paragraph == paragraph]:
            needed = self._lines[places[-1]].bottom - self._area.height
            least = next((at for at, line in enumerate(self._lines) if line.top >= needed), places[0])
            self.scroll(min(places[0], max(least, self._top)) - self._top)

    @staticmethod
    def room_in(area: Rect) -> float:
        """The width that is left beside the bar."""
        return area.width - _BAR

    def _lay_out(self, look: Look) -> None:
        self._look, self._lines = look, list[_Line]()
        y, room = 0.0, self.room_in(self._area)
        for heading, paragraphs in self._sections.items() if room > 0 else ():
            for at, paragraph in enumerate((heading, *paragraphs)):
                for line in self._lines_of(paragraph, is_heading=not at):
                    self._lines.append(_Line(y, y := y + line.height_in(room, look), line, paragraph))
                y += _PARAGRAPH_GAP if paragraph else 0
            y += _HEADING_GAP
        self._find_the_end()

    def _find_the_end(self) -> None:
        self._edition += 1
        end = self._lines[-1].bottom if self._lines else 0
        tops = (at for at, line in enumerate(self._lines) if end - line.top <= self._area.height + 1)
        self._last_top = next(tops, 0)
        self._top = self._last_top if self._is_at_end else min(self._top, self._last_top)

    def _lines_of(self, paragraph: str | Box, *, is_heading: bool) -> list[Box]:
        if isinstance(paragraph, Box):
            return [paragraph]
        ink = theme.GOLD if paragraph in self._marked else theme.CREAM
        style, colour = (theme.LABEL, self._accent) if is_heading else (theme.BODY, ink)
        scale = self._look.sized(theme.BODY).size / theme.BODY.size
        style = style._replace(size=round(style.size * scale))
        lines = wrapped(paragraph, *style, self.room_in(self._area))
        return [Text(line, style, colour, "left", height=round(_LINE * scale)) for line in lines]

    def scroll(self, lines: int) -> None:
        self._top, self._is_at_end = max(0, min(self._last_top, self._top + lines)), False

    def scroll_to_start(self) -> None:
        self._top, self._is_at_end = 0, False

    def scroll_to_end(self) -> None:
        self._top, self._is_at_end = self._last_top, True

    def _turn(self, way: int) -> None:
        """By most of a page, so that the reader keeps their place."""
        now, reach = self._lines[self._top].top, 0.6 * self._area.height
        self.scroll(way * max(1, sum(0 < way * (line.top - now) <= reach for line in self._lines)))

    def controls(self) -> Iterator[Control]:
        area, accent = self._area, self._accent
        for key, way in PAGE_TURNS.items() if self._last_top else ():
            rect = Rect(area.right - 22, area.y + way * (area.height / 2 - 26), 52, 52)
            turn, mark = partial(self._turn, way), "up" if way < 0 else "down"
            yield Tile(key.value, rect, turn, id=key.name.lower(), mark=mark, colour=accent, shortcut=key)

    def paint(self, canvas: Canvas) -> None:
        if canvas.look != self._look:
            self._lay_out(canvas.look)
        canvas.repeat((self, self._edition, self._top), self._paint, canvas)

    def _paint(self, canvas: Canvas) -> None:
        area, right = self._area, self._area.left + self.room_in(self._area)
        for top, bottom, content, _ in self._lines[self._top :]:
            shift = area.top - self._lines[self._top].top
            # Half a line of text is left out, but half a figure shows that there is more.
            if (bottom if isinstance(content, Text) else top) + shift > area.bottom + 1:
                break
            with canvas.clipped(area.inset(left=-_BLEED, top=-_BLEED)):
                content.paint(canvas, Rect.between(area.left, top + shift, right, bottom + shift))
        if self._last_top:
            track = Rect(area.right - 22, area.y, 10, area.height - 140)
            canvas.box(track, theme.RULE, 5)
            y = track.top + 40 + (track.height - 80) * self._top / self._last_top
            canvas.box(Rect(track.x, y, 10, 80), self._accent, 5)
