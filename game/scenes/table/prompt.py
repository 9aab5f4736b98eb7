"""The prompt's plate: what has just happened, and what is wanted now."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.art.lettering import width_of, wrapped
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.look import Look
from game.ui.theme import Colour, Type

_PADDING, _NARROWEST, _APART, _LINE_SPACING = (28, 9), 360, 36, 1.18
_MOST_LINES = 2
"""For each of the two parts. Any more is set smaller."""
_LARGEST_WRAPPED = 36
_LESSER_SCALES = 1.4, 1.3, 1.2, 1.1
"""None of them turns one of the usual sizes into another, which would be enlarged again."""


class Prompt(NamedTuple):
    words: str = ""
    colour: Colour = theme.GOLD
    news: str = ""
    news_colour: Colour = theme.MIST
    letters: int | None = None
    """How many of the news have been typed out so far."""
    key_words: tuple[tuple[str, Colour], ...] = ()
    """Each is picked out in its colour where the words hold it."""
    trim: Colour = theme.GOLD


class _Line(NamedTuple):
    words: str
    style: Type
    is_news: bool

    @property
    def width(self) -> float:
        return width_of(self.words, *self.style)


def giving_way(look: Look, fits: Callable[[Look], bool]) -> Look:
    """The look with its text enlarged as far as it fits, or else only a little."""
    looks = [look, *(look._replace(text_scale=each) for each in _LESSER_SCALES if each < look.text_scale)]
    return next(filter(fits, looks), looks[-1])


def _lines(words: str, style: Type, room: float, look: Look, *, is_news: bool) -> list[_Line]:
    size = look.sized(style).size
    if width_of(words, style.font, size) > room:
        size = min(size, _LARGEST_WRAPPED)
    while len(lines := wrapped(words, style.font, size, room)) > _MOST_LINES and size > theme.NOTE.size:
        size -= 2
    if len(lines) == 2:  # evened out, so that no word is left alone
        even = wrapped(words, style.font, size, min(room, 0.6 * width_of(words, style.font, size)))
        lines = even if len(even) == 2 else lines
    return [_Line(line, Type(style.font, size), is_news) for line in lines]


def _rows(prompt: Prompt, room: float, look: Look, style: Type = theme.STRONG) -> list[list[_Line]]:
    """The news and the words share a row if they can."""
    room -= 2 * _PADDING[0]
    lines = [
        *_lines(prompt.news, theme.NOTE, room, look, is_news=True),
        *_lines(prompt.words, style, room, look, is_news=False),
    ]
    return [lines] if lines and _width(lines) <= room else [[line] for line in lines]


def _width(lines: list[_Line]) -> float:
    return sum(line.width for line in lines) + _APART * (len(lines) - 1)


def _height(lines: list[_Line]) -> float:
    return _LINE_SPACING * max(theme.STRONG.size, *(line.style.size for line in lines))


def _plate_height(rows: list[list[_Line]]) -> float:
    return sum(map(_height, rows)) + 2 * _PADDING[1]


def _fitted_rows(prompt: Prompt, place: Rect, look: Look) -> list[list[_Line]]:
    look = giving_way(look, lambda each: _plate_height(_rows(prompt, place.width, each)) <= place.height)
    rows = _rows(prompt, place.width, look)
    if _plate_height(rows) <= place.height:
        return rows
    least = _rows(prompt, place.width, look._replace(text_scale=1), theme.NOTE)
    return least if len(least) < len(rows) else rows


def prompt_area(prompt: Prompt, place: Rect, look: Look) -> Rect:
    rows = _fitted_rows(prompt, place, look)
    width = max(min(place.width, _NARROWEST), max(map(_width, rows), default=0) + 2 * _PADDING[0])
    return Rect(place.x, place.bottom - _plate_height(rows) / 2, width, _plate_height(rows))


def paint_prompt(canvas: Canvas, prompt: Prompt, place: Rect) -> None:
    """The plate is as large as its words, and grows upward from the foot of its place."""
    if not (rows := _fitted_rows(prompt, place, canvas.look)):
        return
    area = prompt_area(prompt, place, canvas.look)
    canvas.panel(area, prompt.trim, 18)
    top, letters, asking = area.top + _PADDING[1], prompt.letters, []
    for lines in rows:
        left, height = place.x - _width(lines) / 2, _height(lines)
        for line in lines:
            rect = Rect(left + line.width / 2, top + height / 2, line.width, height)
            left += line.width + _APART
            if line is not lines[0]:
                canvas.disc(rect.left - _APART / 2, rect.y + 1, 4, prompt.trim)
            if line.is_news:
                _paint_line(canvas, line, rect, prompt.news_colour, letters)
                letters = letters and max(0, letters - len(line.words))
            else:
                _paint_line(canvas, line, rect, prompt.colour)
                asking.append((line, rect))
        top += height
    for line, rect in asking:
        _pick_out(canvas, line, rect, prompt.key_words)


def _paint_line(canvas: Canvas, line: _Line, rect: Rect, ink: Colour, letters: int | None = None) -> None:
    canvas.text(line.words, rect.x, rect.y, line.style, ink, letters=letters)


def _pick_out(canvas: Canvas, line: _Line, rect: Rect, key_words: tuple[tuple[str, Colour], ...]) -> None:
    """The whole line is painted again through a window, so that its letters keep their spacing."""
    for word, ink in key_words:
        if found := re.search(rf"(?<!\w){re.escape(word)}(?!\w)", line.words, re.IGNORECASE):
            left, right = (rect.left + width_of(line.words[:at], *line.style) for at in found.span())
            window = Rect.between(left - 1, rect.top, right + 1, rect.bottom)
            with canvas.clipped(window):
                canvas.box(window.grown(2), theme.INK)
                _paint_line(canvas, line, rect, ink)
