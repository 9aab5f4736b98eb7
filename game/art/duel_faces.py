"""The face of a card with a type: its picture, name, rules text and numbers."""

from html import escape
from typing import NamedTuple

from game.art.fonts import Font, font_for
from game.art.icons import emoji_for
from game.art.lettering import wrapped
from game.art.svg import art_mark, cover_mark, template, text_mark
from game.logic.kernel.cards import Face, Image

_PAINTS = {"minion": "#ff9142", "spell": "#35e0ff", "enchantment": "#b18cff", "ritual": "#7dff8a"}
_TEXT_SIZES = (22, 20, 18, 16, 14, 12, 10)


class Gem(NamedTuple):
    """A number's place on the 200 × 280 frame. The table paints live numbers over the printed ones."""

    x: float
    y: float
    paint: str


GEM_RADIUS = 22
COST, ATTACK, DEFENCE = Gem(24, 24, "#1a68d8"), Gem(24, 256, "#a85200"), Gem(176, 256, "#d92045")
CHARGES = Gem(176, 256, "#15874a")


def duel_card(face: Face) -> str:
    gems = {
        "minion": {ATTACK: face.attack, DEFENCE: face.defence},
        "ritual": {CHARGES: face.charges},
    }.get(face.type, {})
    art = face.backdrop or face.art or emoji_for("no_art")
    picture = cover_mark(art, 11, 11, 178, 107, 9) if isinstance(art, Image) else art_mark(art, 100, 65, 94)
    marks = [picture, text_mark(face.name, 100, 143, 23, 186)]
    marks += [_rules_text(face.text), text_mark(face.type.upper(), 100, 264, 13, 100, "#6b6190")]
    marks += [_gem(gem, number) for gem, number in {COST: face.cost, **gems}.items()]
    return template("duel_card", paint=_PAINTS[face.type], marks="".join(marks))


def _gem(gem: Gem, number: int) -> str:
    disc = f'cx="{gem.x}" cy="{gem.y}" r="{GEM_RADIUS}" fill="{gem.paint}" stroke="#fff8e7" stroke-width="3"'
    return f"<circle {disc}/>{text_mark(str(number), gem.x, gem.y + 11, 31, 34, '#fff')}"


def _rules_text(text: str) -> str:
    """In the largest size that fits between the name and the gems."""
    font = font_for(text, Font.TEXT)
    fitting = (size for size in _TEXT_SIZES if len(wrapped(text, font, size, 168)) * size * 1.1 <= 82)
    size = next(fitting, _TEXT_SIZES[-1])
    lines = wrapped(text, font, size, 168)[:7]
    top = 195 + 0.35 * size - 0.55 * size * (len(lines) - 1)
    style = f'font-family="{font.value[0]}" font-size="{size}"'
    return "".join(
        f'<text x="100" y="{top + 1.1 * size * row:.1f}" {style}>{escape(line)}</text>'
        for row, line in enumerate(lines)
    )
