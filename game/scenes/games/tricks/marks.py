"""What a trick table shows beside its cards: trumps, the tricks taken, and the card that is winning."""

from collections.abc import Mapping, Sequence

from game.logic.kernel.suits import Suit
from game.logic.table.model import Fact, Player
from game.scenes.games.tricks.layout import SIDES, TRUMPS, tricks_place
from game.scenes.portrait import paint_portrait
from game.scenes.suits import ground_and_ink, paint_symbol
from game.scenes.table.badges import BADGE_SIZE, drawn_badge
from game.scenes.table.layout import SeatPlace
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect
from game.ui.geometry import Rect
from game.ui.layout import Box, Drawing, Panel, Text, column, row
from game.ui.motion import Pose

CROWN_SIZE, SYMBOL_SIZE = 66, 72
_MOODS = {"": theme.CREAM, "good": theme.GREEN, "bad": theme.ROSE}
_CHIP = 102, 50


def paint_slot(canvas: Canvas, pose: Pose, is_awaited: bool) -> None:
    if is_awaited:
        canvas.box(card_rect(pose).grown(-3), theme.NIGHT.faded(0.22), 14)
        canvas.box(card_rect(pose).grown(-3), theme.GREEN.faded(0.8), 14, outline=3)


def paint_glow(canvas: Canvas, pose: Pose) -> None:
    """Under the card that is winning."""
    canvas.box(card_rect(pose).grown(12), theme.GOLD, 24, blur=18)
    canvas.box(card_rect(pose).grown(5), theme.GOLD, 18)


def paint_crown(canvas: Canvas, pose: Pose) -> None:
    """On the card that is winning, clear of its index."""
    rect = card_rect(pose)
    canvas.picture(
        drawn_badge("crown"), rect.right - 10, rect.top + 2, scale=CROWN_SIZE / BADGE_SIZE, angle=22
    )


def paint_player(canvas: Canvas, pose: Pose, avatar: str, team: int | None) -> None:
    """Whose card it is, on the corner that has no index."""
    rect, ring = card_rect(pose), theme.NIGHT if team is None else theme.TEAMS[team % len(theme.TEAMS)]
    paint_portrait(canvas, avatar, rect.left + 20, rect.bottom - 22, 30, ring, 5)


def paint_trumps(canvas: Canvas, fact: Fact, suit: Suit | None, has_card: bool) -> None:
    """The symbol shrinks to a corner of the card that was turned up, while that lies there."""
    rect = card_rect(TRUMPS)
    if suit:
        x, y, radius = (rect.right + 8, rect.bottom - 40, 36) if has_card else (rect.x, rect.y + 8, 56)
        ground, ink = ground_and_ink(suit, canvas.look.four_colours)
        canvas.disc(x, y + 4, radius + 4, theme.NIGHT.faded(0.4), blur=10)
        canvas.disc(x, y, radius, ground)
        canvas.disc(x, y, radius, theme.GOLD, outline=5)
        paint_symbol(canvas, suit, x, y, SYMBOL_SIZE * radius // 56, ink)
    canvas.pill(fact.text, rect.x, rect.bottom + 26, theme.NOTE, theme.GOLD, edge=theme.GOLD, room=220)


def trumps_area() -> Rect:
    return card_rect(TRUMPS).inset(left=-76, right=-76, top=-6, bottom=-50)


def chip_area(spot: SeatPlace, plate: Rect) -> Rect:
    return Rect(*tricks_place(spot, plate), *_CHIP)


def paint_tricks(canvas: Canvas, fact: Fact, rect: Rect) -> None:
    """A seat's tricks, beside a small stack that tells them from its cards."""
    ink = _MOODS[fact.mood]
    canvas.panel(rect, ink if fact.mood else theme.LILAC, 16, theme.INK)
    for layer, angle in enumerate((-14, 8)):
        card = Rect(rect.left + 18 + 4 * layer, rect.y, 17, 25)
        canvas.box(card.grown(2), theme.CREAM, 5, angle=angle)
        canvas.box(card, theme.PINK, 3, angle=angle, to=theme.VIOLET)
    canvas.text(fact.value, rect.x + 16, rect.y, theme.LABEL, ink, room=rect.width - 44)


def sides_panel(facts: Sequence[Fact], players: Mapping[int, Player]) -> Box:
    """A line for each pair of partners."""
    return Panel(column(*(_side(fact, players) for fact in facts), gap=6), padding=(12, 10), width=200)


def paint_sides(canvas: Canvas, facts: Sequence[Fact], players: Mapping[int, Player]) -> None:
    sides_panel(facts, players).paint_at(canvas, *SIDES, down=1, room=206)


def _side(fact: Fact, players: Mapping[int, Player]) -> Box:
    def paint_faces(canvas: Canvas, rect: Rect) -> None:
        for at, seat in enumerate(fact.seats):
            ring = theme.TEAMS[(players[seat].team or 0) % len(theme.TEAMS)]
            paint_portrait(canvas, players[seat].avatar, rect.left + 22 + 38 * at, rect.y, 21, ring)

    figures = column(
        Text(fact.value, theme.SMALL_LABEL, _MOODS[fact.mood]), Text(fact.note, theme.NOTE, theme.MIST)
    )
    figures.grows = True
    return row(Drawing(paint_faces, width=6 + 38 * len(fact.seats)), figures, gap=8, height=52)
