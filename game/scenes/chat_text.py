"""Laying out what people type: its words may be of any length, and phones fill it with emoji."""

from functools import lru_cache
from itertools import pairwise

from game.art.lettering import width_of
from game.art.svg import emoji
from game.logic.content.emoji import EMOJI, is_emoji
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour, Type

_EMOJI_SIZE = 28


@lru_cache(maxsize=1024)
def _runs(text: str, style: Type) -> tuple[tuple[str, float], ...]:
    """Each emoji and each stretch between them, with its width."""
    cuts = [0, *(edge for found in EMOJI.finditer(text) for edge in found.span()), len(text)]
    runs = (text[start:end] for start, end in pairwise(cuts) if start < end)
    return tuple((run, _EMOJI_SIZE + 2 if is_emoji(run) else width_of(run, *style)) for run in runs)


def length_of(text: str, style: Type = theme.NOTE) -> float:
    return sum(width for _, width in _runs(text, style))


@lru_cache(maxsize=256)
def broken(text: str, room: float, style: Type = theme.NOTE) -> tuple[str, ...]:
    """Wrapped lines. A word too long for one is cut across several."""
    lines: list[str] = []
    for word in text.split():
        if lines and length_of(f"{lines[-1]} {word}", style) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in [word] if length_of(word, style) <= room else word:
            if length_of(lines[-1] + letter, style) > room:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


def paint_words(
    canvas: Canvas, text: str, left: float, y: float, colour: Colour, style: Type = theme.NOTE
) -> None:
    for run, width in _runs(text, style):
        if is_emoji(run):
            canvas.picture(emoji(run, _EMOJI_SIZE), left + width / 2, y)
        else:
            canvas.text(run, left, y, style, colour, align="left")
        left += width
