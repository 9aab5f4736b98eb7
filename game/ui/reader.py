"""Headings and paragraphs in an area that scrolls by the line."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from game.art.lettering import wrapped
from game.ui import theme
from game.ui.actions import PAGE_TURNS
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.geometry import Rect
from game.ui.theme import Colour, Type

_LINE, _PARAGRAPH_GAP, _HEADING_GAP = 38, 12, 18
_BAR = 70


class Reader:
    def __init__(self, sections: Mapping[str, Sequence[str]], area: Rect, accent: Colour) -> None:
        self._sections, self._area, self._accent = sections, area, accent
        self._top, self._is_at_end = 0, False
        self._lay_out(theme.BODY)

    def _lay_out(self, body: Type) -> None:
        area, self._body, self._step = self._area, body, round(_LINE * body.size / theme.BODY.size)
        self._heading = theme.LABEL._replace(size=round(theme.LABEL.size * body.size / theme.BODY.size))
        self._lines: list[tuple[float, str, Type]] = []
        y = 0.0
        for heading, paragraphs in self._sections.items():
            for text, style in [(heading, self._heading), *((each, body) for each in paragraphs)]:
                for line in wrapped(text, *style, area.width - _BAR):
                    self._lines.append((y, line, style))
                    y += self._step
                y += _PARAGRAPH_GAP if text else 0
            y += _HEADING_GAP
        end = self._lines[-1][0] + self._step if self._lines else 0
        self._last_top = next((at for at, line in enumerate(self._lines) if end - line[0] <= area.height), 0)
        self._top = self._last_top if self._is_at_end else min(self._top, self._last_top)

    def scroll(self, lines: int) -> None:
        self._top, self._is_at_end = max(0, min(self._last_top, self._top + lines)), False

    def scroll_to_end(self) -> None:
        self._top, self._is_at_end = self._last_top, True

    def controls(self) -> Iterator[Control]:
        area, accent, page = self._area, self._accent, int(self._area.height / self._step * 0.6)
        for key, way in PAGE_TURNS.items() if self._last_top else ():
            rect = Rect(area.right - 22, area.y + way * (area.height / 2 - 26), 52, 52)
            turn, mark = partial(self.scroll, way * page), "up" if way < 0 else "down"
            yield Tile(key.value, rect, turn, id=key.name.lower(), mark=mark, colour=accent, shortcut=key)

    def paint(self, canvas: Canvas) -> None:
        if (body := canvas.look.sized(theme.BODY)) != self._body:
            self._lay_out(body)
        area, room = self._area, self._area.width - _BAR
        for y, text, style in self._lines[self._top :]:
            if (down := y - self._lines[self._top][0]) + self._step > area.height:
                break
            colour = self._accent if style == self._heading else theme.CREAM
            middle = area.top + down + self._step / 2
            canvas.text(text, area.left, middle, style, colour, align="left", room=room)
        if self._last_top:
            track = Rect(area.right - 22, area.y, 10, area.height - 140)
            canvas.box(track, theme.NIGHT, 5)
            y = track.top + 40 + (track.height - 80) * self._top / self._last_top
            canvas.box(Rect(track.x, y, 10, 80), self._accent, 5)
