"""A hint on screen: as a bar in the prompt's place, or as a card for a table with a side column."""

import math
from collections.abc import Callable, Sequence

from game.bots.advice import Hint
from game.scenes.table.adviser import Adviser
from game.scenes.table.prompt import giving_way
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.layout import Box, Drawing, Panel, Text, column, row
from game.ui.look import Look
from game.ui.theme import Colour

THINKING = "The expert is thinking"


def paint_hint_bar(canvas: Canvas, adviser: Adviser, names: Sequence[str], place: Rect, time: float) -> None:
    if adviser.hint:
        canvas.still(_paint_bar, adviser.hint, adviser.hint.move.named(names), place)
    else:
        line = row(Text(THINKING, theme.STRONG, theme.CYAN), thinking_dots(time), gap=24)
        Panel(line, theme.CYAN, height=52).paint_at(canvas, place.x, place.bottom, down=-1)


def paint_hint_card(canvas: Canvas, adviser: Adviser, rect: Rect, time: float) -> None:
    """The move itself is left to the table's own line."""
    if adviser.hint:
        canvas.still(_paint_card, adviser.hint, rect)
    else:
        words = Text(THINKING, theme.STRONG, theme.CYAN, wrap_at=rect.width - 48)
        Panel(column(words, thinking_dots(time), gap=24), theme.CYAN, glow=0.4).paint(canvas, rect)


def _paint_bar(canvas: Canvas, hint: Hint, label: str, place: Rect) -> None:
    def heading(look: Look) -> Box:
        among = f"({hint.place} of {hint.of})" if hint.of > 1 else ""
        return row(
            Text(f"Hint: {label}", look.sized(theme.STRONG), theme.CYAN, "left"),
            Text(among, look.sized(theme.NOTE), theme.MIST, "left", grows=True),
            Text(hint.odds, look.sized(theme.STRONG), theme.GOLD),
            gap=22,
        )

    paint_advice(canvas, heading, hint.why, theme.CYAN, place)


def paint_advice(canvas: Canvas, heading: Callable[[Look], Box], why: str, edge: Colour, place: Rect) -> None:
    """A move and the reason for it. It grows upward from the foot of its place, since the hand is below."""

    def plate(look: Look) -> Box:
        reason = Text(why, look.sized(theme.NOTE), align="left", wrap_at=place.width - 48)
        lines = column(heading(look), _fitted(canvas, reason, 2.6 * look.height(theme.NOTE)))
        return Panel(lines, edge, glow=0.4)

    box = plate(giving_way(canvas.look, lambda look: plate(look).size(canvas.look)[1] <= place.height))
    box.paint_at(canvas, place.x, max(place.bottom, box.size(canvas.look)[1]), down=-1, room=place.width)


def _paint_card(canvas: Canvas, hint: Hint, rect: Rect) -> None:
    why = Text(hint.why, theme.NOTE, wrap_at=rect.width - 28, grows=True)
    odds = Panel(Text(hint.odds, theme.SMALL_LABEL, theme.INK), None, theme.GOLD, 16, (8, 9))
    heading = Text(f"Hint {hint.place} of {hint.of}", theme.LABEL, theme.CYAN, height=48)
    lines = column(heading, _fitted(canvas, why, rect.height - 140), odds if hint.odds else None, gap=8)
    Panel(lines, theme.CYAN, padding=(14, 12), glow=0.4).paint(canvas, rect)


def _fitted(canvas: Canvas, text: Text, height: float) -> Text:
    """In smaller type, if a mod's long names would otherwise take too many lines."""
    while text.size(canvas.look)[1] > height and text.style.size > theme.NOTE.size / 2:
        text.style = text.style._replace(size=text.style.size - 2)
    return text


def thinking_dots(time: float, colour: Colour = theme.CYAN) -> Drawing:
    def draw(canvas: Canvas, rect: Rect) -> None:
        for dot in (-1, 0, 1):
            canvas.disc(rect.x + 20 * dot, rect.y + 4 - 8 * max(0, math.sin(6 * time - dot)), 6, colour)

    return Drawing(draw, width=60, height=24)
