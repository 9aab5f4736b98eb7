"""A hint on screen: as a bar in the info bar's place, or as a card for a table with a side column."""

import math
from collections.abc import Sequence

from game.art.lettering import width_of, wrapped
from game.bots.advice import Hint
from game.scenes.table.adviser import Adviser
from game.scenes.table.hud import INFO_WIDTH
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect

THINKING = "The expert is thinking"
_LINE, _MARGIN, _GAP = 27, 24, 22
_DOTS_WIDTH = 60


def paint_hint_bar(canvas: Canvas, adviser: Adviser, names: Sequence[str], y: float, time: float) -> None:
    if adviser.hint:
        canvas.still(_paint_bar, adviser.hint, adviser.hint.move.named(names), y)
        return
    rect = Rect(MIDDLE, y, width_of(THINKING, *theme.STRONG) + _DOTS_WIDTH + 3 * _MARGIN, 58)
    canvas.panel(rect, theme.CYAN, 26, theme.INK)
    canvas.text(THINKING, rect.left + _MARGIN + 4, y, theme.STRONG, theme.CYAN, align="left")
    _paint_dots(canvas, rect.right - _MARGIN - _DOTS_WIDTH / 2, y + 4, time)


def paint_hint_card(canvas: Canvas, adviser: Adviser, rect: Rect, time: float) -> None:
    """The move itself is left to the table's own line."""
    canvas.panel(rect, theme.CYAN, 22, theme.INK, glow=0.4)
    if adviser.hint:
        canvas.still(_paint_card, adviser.hint, rect)
        return
    canvas.paragraph(THINKING, rect.grown(-_MARGIN).moved(0, -30), theme.STRONG, theme.CYAN, "centre")
    _paint_dots(canvas, rect.x, rect.y + 44, time)


def _paint_bar(canvas: Canvas, hint: Hint, label: str, y: float) -> None:
    """It grows upward, since the buttons lie just below."""
    room, title = INFO_WIDTH - 2 * _MARGIN, f"Hint: {label}"
    place = f"({hint.place} of {hint.of})" if hint.of > 1 else ""
    lines, style = _lines(hint.why, canvas.look.sized(theme.NOTE), room, most=2)
    strong, step = canvas.look.sized(theme.STRONG), _LINE * canvas.look.text_scale
    after_title = _GAP + width_of(place, *theme.NOTE)
    odds_width = 2 * _GAP + width_of(hint.odds, *strong) if hint.odds else 0
    heading = width_of(title, *strong) + after_title + odds_width
    width = min(room, max(heading, *(width_of(line, *style) for line in lines))) + 2 * _MARGIN
    height = 21 + step * (1 + len(lines))
    rect = Rect(MIDDLE, y + 38 + 3 * (len(lines) > 1) - height / 2, width, height)
    canvas.panel(rect, theme.CYAN, 22, theme.INK, glow=0.4)
    left, right, top = rect.left + _MARGIN, rect.right - _MARGIN, rect.top + 10 + step / 2
    title_room = right - left - after_title - odds_width
    taken = canvas.text(title, left, top, strong, theme.CYAN, align="left", room=title_room + 1)
    canvas.text(place, left + taken + _GAP, top + 1, theme.NOTE, theme.MIST, align="left")
    canvas.text(hint.odds, right, top, strong, theme.GOLD, align="right")
    for row, line in enumerate(lines):
        canvas.text(line, left, top + 3 + step * (1 + row), style, align="left", room=room)


def _paint_card(canvas: Canvas, hint: Hint, rect: Rect) -> None:
    room, top = rect.width - 28, rect.top + 74
    canvas.text(f"Hint {hint.place} of {hint.of}", rect.x, rect.top + 36, theme.LABEL, theme.CYAN, room=room)
    canvas.box(Rect(rect.x, top - 8, room, 2), theme.EDGE)
    bottom = rect.bottom - (72 if hint.odds else 12)
    step = (_LINE + 4) * canvas.look.text_scale
    lines, style = _lines(hint.why, canvas.look.sized(theme.NOTE), room, most=int((bottom - top) / step))
    step = min(step, (bottom - top) / len(lines))
    for row, line in enumerate(lines):
        y = (top + bottom) / 2 + step * (row - (len(lines) - 1) / 2)
        canvas.text(line, rect.x, y, style, room=room)
    if hint.odds:
        canvas.box(Rect(rect.x, rect.bottom - 38, room, 48), theme.GOLD, 16)
        canvas.text(hint.odds, rect.x, rect.bottom - 38, theme.SMALL_LABEL, theme.INK, room=room - 16)


def _lines(words: str, style: theme.Type, room: float, most: int) -> tuple[tuple[str, ...], theme.Type]:
    """In smaller type, if a mod's long names would otherwise take too many."""
    while len(lines := wrapped(words, *style, room)) > most and style.size > theme.NOTE.size / 2:
        style = style._replace(size=style.size - 2)
    return lines, style


def _paint_dots(canvas: Canvas, x: float, y: float, time: float) -> None:
    for dot in (-1, 0, 1):
        canvas.disc(x + 20 * dot, y - 8 * max(0, math.sin(6 * time - dot)), 6, theme.CYAN)
