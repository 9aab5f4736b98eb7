"""A seat at the card table: its portrait, badge, name plate, count of cards and tag."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.logic.english import signed
from game.logic.table.model import Fact, Player, Role
from game.scenes.portrait import Expression, expert_star, paint_portrait
from game.scenes.table.badges import paint_badge
from game.scenes.table.bubbles import paint_tag
from game.scenes.table.layout import TUCK, SeatPlace
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect
from game.ui.layout import Box, Text, column, padded
from game.ui.look import Look
from game.ui.theme import Colour

_NARROWEST, _NARROWEST_SMALL = 224, 176
_SMALLEST_BADGE = 28
_MOST_GROWTH = 1.25
"""A plate's lines close up as they are enlarged past this, to keep it off its neighbours."""
_COUNT, _COUNT_TYPE = (54, 68), theme.Type(theme.LABEL.font, 40)


class NamePlate(NamedTuple):
    name: str
    standing: str
    facts: str
    team: Colour | None
    is_expert: bool

    @classmethod
    def of(cls, who: Player, facts: Sequence[Fact]) -> "NamePlate":
        title, score = who.role.title or (f"{who.bot.title()} bot" if who.bot else ""), signed(who.tally)
        return cls(
            who.name,
            f"{title} · {score}" if title else f"Score {score}",
            " · ".join(fact.text for fact in facts),
            None if who.team is None else theme.TEAMS[who.team % len(theme.TEAMS)],
            who.bot == "expert",
        )

    @property
    def lines(self) -> Box:
        name, standing = Text(self.name, theme.LABEL), Text(self.standing, theme.NOTE, theme.MIST)
        return padded(column(name, standing, Text(self.facts, theme.NOTE, self.team or theme.CYAN)), 16, 7)


def _close(look: Look) -> Look:
    return look._replace(text_scale=min(look.text_scale, _MOST_GROWTH))


@lru_cache(maxsize=64)
def measured(spot: SeatPlace, plate: NamePlate, look: Look, has_backs: bool) -> tuple[SeatPlace, Rect]:
    """The portrait's place and the plate's. The near seat has no room below, and so grows upward."""
    usual, height = spot.plate, plate.lines.size(_close(look))[1]
    width = plate.lines.size(look)[0] + (24 if spot.has_cards_below else 0)
    width = min(usual.width, max(width, _NARROWEST_SMALL if spot.is_small else _NARROWEST))
    if spot.side == "near":
        spot = spot._replace(y=spot.y - height + usual.height)
    top = spot.plate.top if has_backs else spot.y + spot.radius - TUCK
    return spot, Rect(spot.x, top + height / 2, width, height)


def count_place(spot: SeatPlace, plate: Rect, has_backs: bool = True) -> Point:
    if spot.has_cards_below:
        return Point(plate.x + spot.inward * (plate.width / 2 + 22), plate.top + 4)
    if spot.side == "near":  # clear of the widest hand
        return Point(spot.x + spot.radius - 2, plate.top - 28)
    if spot.is_small:
        return Point(spot.x + spot.radius + 18, plate.top - 28)
    if not has_backs:  # its cards lie open on the right
        return Point(plate.left - 14, plate.top + 4)
    return Point(spot.backs.x + 92, spot.backs.y + 46)


def paint_face(
    canvas: Canvas, avatar: str, spot: SeatPlace, rim: Colour | None, expression: Expression
) -> None:
    x, y, _, radius = spot
    paint_portrait(canvas, avatar, x, y, radius, rim or theme.NIGHT, 9 if rim else 4, expression)


def paint_plate(
    canvas: Canvas, plate: NamePlate, role: Role, spot: SeatPlace, rect: Rect, has_turn: bool
) -> None:
    trim = theme.GREEN if has_turn else plate.team or theme.VIOLET
    canvas.panel(rect, trim, 16, glow=0.5 if has_turn else 0)
    for lines, place in plate.lines.parts(rect, canvas.look):
        for line, cell in lines.parts(place, _close(canvas.look)):
            line.paint(canvas, cell)
    if plate.is_expert:
        canvas.picture(expert_star(), rect.x - spot.inward * (rect.width / 2 - 4), rect.top + 2)
    way = spot.inward if spot.has_cards_below else 1  # away from its count
    size = max(_SMALLEST_BADGE, 0.33 * spot.radius)
    paint_badge(canvas, role, spot.x - way * 0.96 * spot.radius, spot.y + 0.2 * spot.radius, size)


def paint_count(canvas: Canvas, count: int, place: Point, scale: float) -> None:
    """On a small card, which turns gold for the last one."""
    card = Rect(*place, _COUNT[0] * scale, _COUNT[1] * scale)
    canvas.box(card.grown(4), theme.INK, 12, angle=8)
    canvas.box(card, theme.GOLD if count == 1 else theme.CREAM, 8, angle=8)
    canvas.text(str(count), *place, _COUNT_TYPE, theme.INK, room=card.width - 6)


def paint_seat_tag(canvas: Canvas, words: str, fill: Colour, spot: SeatPlace, plate: Rect) -> None:
    """Over its head, unless the top bar or another seat is there."""
    x, y = spot.x, spot.y - 1.3 * spot.radius - 14
    if spot.side == "top" and not spot.is_small:
        y = plate.bottom + 22
    elif spot.side != "top" and spot.is_small:
        x, y = x + spot.inward * (plate.width / 2 + 78), plate.top + 28
    paint_tag(canvas, words, x, y, fill)
