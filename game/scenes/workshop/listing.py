"""A card's YAML on screen, in two columns: the short lines on the left, and the abilities beside them."""

from collections.abc import Iterator, Sequence

from game.art.lettering import wrapped
from game.art.svg import emoji
from game.logic.content.emoji import is_emoji
from game.scenes.workshop.page import TOP_ROW
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.geometry import Rect

_LINE, _SPACE, _HANG = 30, 8, 6
_NARROW, _ART = 520, 28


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
        room = width - _SPACE * (indent + _HANG)
        for at, words in enumerate([line.strip()] if _art_in(line) else wrapped(line, *theme.NOTE, room)):
            yield indent + _HANG * bool(at), words


def _art_in(line: str) -> str:
    """The emoji that is a line's value, if one is. The typeface lacks them."""
    value = line.strip().partition(" ")[2]
    return value if is_emoji(value) else ""


def _paint_row(canvas: Canvas, words: str, x: float, y: float, right: float) -> None:
    art = _art_in(words)
    width = canvas.text(
        words.removesuffix(art).rstrip(), x, y, theme.NOTE, theme.MIST, align="left", room=right - x
    )
    if art:
        size = Tile.icon_size(TOP_ROW)  # the form's own picture of it, so that no second is drawn
        canvas.picture(emoji(art, size), x + width + 22, y, scale=_ART / size)
