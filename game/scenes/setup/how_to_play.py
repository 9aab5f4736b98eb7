"""The rules in force at a glance, a picture and a line each, on a sheet beside the table."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.art import cards
from game.art.faces import card_face
from game.art.fonts import Font
from game.art.headlines import PALE
from game.art.lettering import width_of, wrapped
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.rules import AnyRules
from game.logic.rules_page import Basic, Example, in_brief
from game.logic.wording import wording
from game.scenes.rules_sheet import ARROW, paint_label, paint_play
from game.scenes.seating import ASIDE
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Control
from game.ui.fields import scrolled
from game.ui.geometry import Rect
from game.ui.look import Look
from game.ui.motion import Pose
from game.ui.scrolling import Scroll
from game.ui.theme import Colour, Type

_HEAD = ASIDE.inset(left=14, right=14, bottom=ASIDE.height - 84)
_CHEQUER = 14
SHEET = ASIDE.inset(left=14, top=_HEAD.height + 2 * _CHEQUER, right=14, bottom=14)
RULES_BUTTON = Rect(_HEAD.right - 88, _HEAD.y - 2, 152, 50)
_STRIPE, _STRESS, _ARROW = Colour.of("#f6e8c8"), Colour.of("#c4143c"), Colour.of("#0f7a8a")
_PICTURE, _SHORTEST_ROW, _TALLEST_ROW, _MARGIN, _BAR = 192, 84, 144, 10, 26
_BESIDE_WORDS = 18
_SCALE, _SPACING, _SCROLL_STEP = 0.29, 1.16, 4
_SUM = re.compile("[+×÷^]| − ")
_BEFORE_A_SUM = re.compile(f"(?<=:) (?=.*(?:{_SUM.pattern}))")


class _Row(NamedTuple):
    rule: Basic | Example
    lines: Sequence[str]
    top: float
    height: float


class HowToPlay:
    def __init__(self) -> None:
        self.scroll = Scroll("how to play", SHEET, _SCROLL_STEP)
        self._shown: tuple[AnyRules, Look, Rect] | None = None
        self._rows: list[_Row] = []
        self._faces: Mapping[Card, Face] = {}
        self._pictures: Mapping[Card, Picture] = {}

    def show(self, rules: AnyRules, look: Look, area: Rect) -> None:
        if self._shown == (rules, look, area):
            return
        self._shown, self.scroll.area = (rules, look, area), area.inset(right=_BAR)
        brief = _brief(rules)
        self._rows = _laid_out(brief, look.sized(theme.NOTE), area.width, area.height)
        if sum(row.height for row in self._rows) > area.height + 1:
            self._rows = _laid_out(
                brief, look.sized(theme.NOTE), area.width - _BAR + _BESIDE_WORDS / 2, area.height
            )
        self.scroll.rows = int(sum(row.height for row in self._rows) / _SCROLL_STEP)
        pieces = (
            piece for each in brief if isinstance(each, Example) for piece in (*each.before, *each.play)
        )
        shown = [piece.card for piece in pieces] or rules.pack.cards[:1]
        self._faces = {card: rules.faces[card] for card in shown}
        self._pictures = {card: card_face(face) for card, face in self._faces.items()}

    def pictures(self) -> list[Picture]:
        return [cards.card_back(), ARROW, *self._pictures.values()]

    def controls(self) -> Sequence[Control]:
        return scrolled(self.scroll, [], theme.RED)

    def paint(self, canvas: Canvas) -> None:
        canvas.still(_paint_frame)
        if self._shown:
            canvas.repeat((self._shown, self.scroll.offset), self._paint_rows, canvas, self._shown[2])

    def _paint_rows(self, canvas: Canvas, area: Rect) -> None:
        style, faces = canvas.look.sized(theme.NOTE), list(self._faces.values())
        with canvas.clipped(area):
            for at, (rule, lines, top, height) in enumerate(self._rows):
                rect = Rect(area.x, area.top + top + height / 2 - self.scroll.offset, area.width, height)
                if not self.scroll.shows(rect):
                    continue
                canvas.box(rect, _STRIPE if at % 2 else theme.CREAM, 12 * (at == 0))
                place = Rect(rect.left + _MARGIN + _PICTURE / 2, rect.y, _PICTURE, _SCALE * cards.HEIGHT)
                if isinstance(rule, Example):
                    paint_play(rule, self._pictures, canvas, place.inset(right=4), _ARROW, self._faces)
                else:
                    _paint_basic(canvas, rule.picture, place, faces[at % len(faces)])
                for number, line in enumerate(lines):
                    y = rect.y + _SPACING * style.size * (number - (len(lines) - 1) / 2)
                    _paint_line(canvas, line, place.right + _BESIDE_WORDS, y, style)


@lru_cache(maxsize=8)
def _brief(rules: AnyRules) -> Sequence[Basic | Example]:
    return in_brief(rules)


def _laid_out(rules: Sequence[Basic | Example], style: Type, width: float, height: float) -> list[_Row]:
    """The rows share out any height that is spare."""
    room = width - _MARGIN - _PICTURE - 2 * _BESIDE_WORDS
    parts = (_BEFORE_A_SUM.split(each.caption.removesuffix(".")) for each in rules)
    wraps = [[line for part in each for line in _evenly_wrapped(part, style, room)] for each in parts]
    needs = [max(_SHORTEST_ROW, len(lines) * _SPACING * style.size + 12) for lines in wraps]
    share = max(0, height - sum(needs)) / max(1, len(needs))
    rows, top = [], 0.0
    for rule, lines, need in zip(rules, wraps, needs, strict=True):
        rows.append(_Row(rule, lines, top, max(need, min(_TALLEST_ROW, need + share))))
        top += rows[-1].height
    return rows


def _evenly_wrapped(words: str, style: Type, room: float) -> Sequence[str]:
    """So that no short word is left on a line of its own."""
    lines = wrapped(words, *style, room)
    narrower = wrapped(words, *style, 0.85 * room) if lines[1:] and " " not in lines[-1] else ()
    return narrower if len(narrower) == len(lines) else lines


def _paint_frame(canvas: Canvas) -> None:
    canvas.panel(ASIDE, theme.RED, 24, theme.RED)
    heading = _HEAD.inset(right=RULES_BUTTON.width + 24)
    canvas.headline("HOW TO PLAY", heading.x, heading.y, Type(Font.SIGN, 48), PALE)
    squares = round(SHEET.width / _CHEQUER)
    band = Rect(SHEET.x, SHEET.top - _CHEQUER, SHEET.width, 2 * _CHEQUER)
    canvas.box(band, theme.WHITE)
    for at, square in enumerate(band.columns(squares, 0)):
        canvas.box(square._replace(height=_CHEQUER).moved(0, _CHEQUER * (at % 2 - 0.5)), theme.INK)
    canvas.panel(SHEET, theme.CREAM, 12, theme.CREAM)


def _runs(line: str) -> Iterator[tuple[str, bool]]:
    """Its stretches, each with whether it stands out."""
    stressed = wording("basics")["stressed"]

    def stands_out(word: str) -> bool:
        bare = word.strip('.,:?"−').casefold()
        return bare in stressed or bare.isdecimal() or bool(_SUM.search(line) and not bare.isalpha())

    return ((" ".join(words), is_stressed) for is_stressed, words in groupby(line.split(), stands_out))


def _paint_line(canvas: Canvas, line: str, x: float, y: float, style: Type) -> None:
    for words, is_stressed in _runs(line):
        canvas.text(words, x, y, style, _STRESS if is_stressed else theme.INK, align="left")
        x += width_of(f"{words} ", *style)


def _paint_basic(canvas: Canvas, things: Sequence[str], place: Rect, face: Face) -> None:
    """One thing, or two with an arrow between them."""
    is_alone, middle = len(things) == 1, place.x - 8
    if not is_alone:
        canvas.picture(ARROW, middle, place.y, scale=0.8, tint=_ARROW)
    for thing, across in zip(things, (0,) if is_alone else (-50, 50), strict=True):
        pose = Pose(middle + across, place.y, 0, _SCALE)
        match thing:
            case "hand":
                for side in range(-3, 4) if is_alone else (-0.8, 0, 0.8):
                    spread = Pose(
                        pose.x + (17 if is_alone else 10) * side, pose.y + side**2 / 3, 3 * side, 0.26
                    )
                    paint_card(canvas, cards.card_back(), spread)
            case "back":
                paint_card(canvas, cards.card_back(), pose)
            case "card":
                paint_card(canvas, card_face(face), pose)
                paint_label(canvas, face, pose)
            case "gap":
                canvas.box(Rect(pose.x, pose.y, _SCALE * cards.WIDTH, place.height), theme.EDGE, 6, outline=3)
            case icon:
                canvas.picture(emoji(icon, 58), pose.x, pose.y)
