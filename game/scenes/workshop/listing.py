"""A card's YAML on screen, in two columns: the short lines on the left, and the abilities beside them."""

from collections.abc import Iterator, Sequence

from game.art.lettering import wrapped
from game.art.svg import emoji
from game.logic.content.emoji import is_emoji
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

_LINE, _SPACE, _HANG = 30, 8, 6
_NARROW = 520


def paint_listing(canvas: Canvas, area: Rect, lines: Sequence[str]) -> None:
    canvas.box(area, theme.NIGHT, 16)
    inside = area.grown(-10)
    fitting = int(inside.height // _LINE)
    split = min(fitting, next((at for at, line in enumerate(lines) if "abilities:" in line), fitting))
    left = Rect.between(inside.left, inside.top, inside.left + _NARROW, inside.bottom)
    right = Rect.between(left.right, inside.top, inside.right, inside.bottom)
    for column, these in ((left, lines[:split]), (right, lines[split:])):
        rows = list(_rows(these, column.width))
        for at, (indent, words) in enumerate(
            rows if len(rows) <= fitting else [*rows[: fitting - 1], (4, "…")]
        ):
            _paint_row(
                canvas, words, column.left + _SPACE * indent, column.top + (at + 0.5) * _LINE, column.right
            )


def _rows(lines: Sequence[str], width: float) -> Iterator[tuple[int, str]]:
    """Each with its indent, in spaces."""
    for line in lines:
        indent = len(line) - len(line.lstrip())
        for at, words in enumerate(wrapped(line, *theme.NOTE, width - _SPACE * (indent + _HANG))):
            yield indent + _HANG * bool(at), words


def _paint_row(canvas: Canvas, words: str, x: float, y: float, right: float) -> None:
    key, _, value = words.partition(" ")
    is_art = is_emoji(value)  # which the typeface lacks
    width = canvas.text(key if is_art else words, x, y, theme.NOTE, theme.MIST, align="left", room=right - x)
    if is_art:
        canvas.picture(emoji(value, 28), x + width + 22, y)
