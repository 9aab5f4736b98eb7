"""The bar along the top of every table: the game's title and its facts on plates, and tools at the right."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.logic.kernel.seats import Table
from game.logic.table.model import Fact, ScoreSheet
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.layout import Box, Panel, Text, row
from game.ui.look import Look
from game.ui.theme import Colour

BAR = Rect.between(18, 16, 1902, 76)
CORNER = Rect(BAR.right - 28, BAR.y, 56, 56)
"""The place of the last tool."""
KEPT_CLEAR = 280
"""The width in the middle that a portrait may reach up into."""
_GAP, _PADDING = 14, (20, 4)
_WIDEST_TITLE, _WIDEST_STANDING, _UNDER_A_CORNER = 380, 440, 310
_BY_ITS_DATE = re.compile(r"[A-Z][a-z]+day \d\d [A-Z][a-z]{2}( #\d+)?")


def _given_name(table: Table) -> str:
    """A table that nobody named goes by its date, which is not worth a plate."""
    return "" if _BY_ITS_DATE.fullmatch(table.name) else table.name


def plate(content: Box, accent: Colour) -> Box:
    return Panel(content, accent, radius=16, padding=_PADDING, height=BAR.height)


def fact_plate(fact: Fact, accent: Colour) -> Box:
    return plate(Text(fact.text, theme.LABEL), accent)


def tool_place(from_the_right: int) -> Rect:
    return CORNER.moved(-from_the_right * (CORNER.width + _GAP), 0)


class Standing(Tile):
    """It tells where the match stands, and opens the score sheet."""

    sheet: ScoreSheet
    shortcut: Action | None = Action.SCORES

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 2 if pushed else 0)
        canvas.panel(rect, self.colour, 16, glow=highlight)
        _standing(self.sheet.progress, self.sheet.goal).paint(canvas, rect.grown(-_PADDING[0]))
        with canvas.layer(opacity=highlight):
            self.paint_keycap(canvas, rect.right - 12, rect.bottom)


def _standing(progress: str, goal: str) -> Box:
    return row(Text(progress, theme.LABEL), Text(goal, theme.NOTE, theme.MIST), gap=_GAP)


class TopBar(NamedTuple):
    title: str
    accent: Colour
    standing: tuple[str, str] | None
    """The match's progress and its goal, if the bar has a button for them."""
    name: str
    wager: str
    tools: int
    look: Look
    kept_clear: float = KEPT_CLEAR

    @classmethod
    def of(
        cls, title: str, accent: Colour, sheet: ScoreSheet | None, table: Table, tools: int, look: Look
    ) -> "TopBar":
        standing = (sheet.progress, sheet.goal) if sheet else None
        return cls(title.upper(), accent, standing, _given_name(table), table.wager, tools, look)

    @property
    def standing_place(self) -> Rect:
        return _first_places(self)[-1]

    def paint(self, canvas: Canvas, plates: Iterable[Box]) -> None:
        _title(self).paint(canvas, _first_places(self)[0])
        for box, place in self.placed(plates):
            box.paint(canvas, place)

    def placed(self, plates: Iterable[Box]) -> Iterator[tuple[Box, Rect]]:
        """Each takes the first gap in the bar that it fits, or else hangs under a corner."""
        start, end = _first_places(self)[-1].right + _GAP, tool_place(self.tools - 1).left - _GAP
        half = self.kept_clear / 2
        gaps = [[start, MIDDLE - half], [max(start, MIDDLE + half), end]] if half else [[start, end]]
        hanging = [BAR.bottom + _GAP] * 2
        wager, name = _note(self.wager and f"Wager: {self.wager}", theme.GOLD), _note(self.name, theme.MIST)
        for box in filter(None, (*plates, wager, name)):
            width, height = box.size(self.look)
            if gap := next((gap for gap in gaps if gap[1] - gap[0] >= width), None):
                is_last = half and gap is gaps[-1]  # which fills from the tools inward
                left = gap[1] - width if is_last else gap[0]
                gap[:] = (gap[0], left - _GAP) if is_last else (left + width + _GAP, gap[1])
                yield box, Rect(left + width / 2, BAR.top + height / 2, width, height)
            elif box is not name:  # which the pause menu also has
                width, height = _narrowed(box, self.look).size(self.look)
                side = int(hanging[1] <= hanging[0] and width <= _UNDER_A_CORNER + 1)
                x = BAR.right - width / 2 if side else BAR.left + width / 2
                yield box, Rect(x, hanging[side] + height / 2, width, height)
                hanging[side] += height + _GAP


def _narrowed(box: Box, look: Look) -> Box:
    """A plate of words wraps them, and sets them smaller if they are many."""
    if isinstance(box, Panel) and isinstance(text := box.content, Text):
        text.wrap_at = _UNDER_A_CORNER - 2 * _PADDING[0]
        if text.size(look)[1] > 2 * BAR.height:
            text.style = text.style._replace(size=theme.NOTE.size + 1)
    return box


def _note(words: str, ink: Colour) -> Box | None:
    text = Text(words, theme.NOTE, ink)
    return Panel(text, radius=16, padding=_PADDING, height=BAR.height) if words else None


def paint_bar(canvas: Canvas, bar: TopBar, facts: Sequence[Fact]) -> None:
    bar.paint(canvas, (fact_plate(fact, bar.accent) for fact in facts))


def _title(bar: TopBar) -> Box:
    return plate(Text(bar.title, theme.SIGN, bar.accent, width=110), bar.accent)


@lru_cache(maxsize=16)
def _first_places(bar: TopBar) -> list[Rect]:
    """The title's, and then the standing's if there is one."""
    title = _title(bar).at(BAR.left, BAR.y, across=1, room=_WIDEST_TITLE, look=bar.look)
    if not bar.standing:
        return [title]
    box = plate(_standing(*bar.standing), bar.accent)
    room = min(_WIDEST_STANDING, MIDDLE - KEPT_CLEAR / 2 - title.right - _GAP)
    return [title, box.at(title.right + _GAP, BAR.y, across=1, room=room, look=bar.look)]
