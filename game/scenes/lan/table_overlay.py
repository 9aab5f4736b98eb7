"""What a room adds to any game's table: the turn timer, who is away, and the way to the chat."""

import math
from dataclasses import dataclass

from game.art.lettering import width_of
from game.net import Lobby
from game.scenes.lan.seats import ABSENCES, member_in
from game.scenes.table.scene import TableScene
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.geometry import MIDDLE, Point, Rect

HURRY = 5
"""Seconds left at which the timer turns urgent."""
_LAMPS = 20


@dataclass(kw_only=True)
class ChatButton(Tile):
    unread: int
    icon: str = "chat"
    wordless: bool = True
    shortcut: Action | None = Action.CHAT

    def paint_keycap(self, canvas: Canvas, x: float, y: float) -> None:
        rect = self.rect
        super().paint_keycap(canvas, rect.left - 8, rect.bottom - 8)
        if self.unread:
            canvas.disc(rect.right - 6, rect.top + 2, 18, theme.PINK)
            canvas.text(
                str(min(self.unread, 99)), rect.right - 6, rect.top + 2, theme.NOTE, theme.INK, room=32
            )


def paint_absences(canvas: Canvas, table: TableScene, lobby: Lobby) -> None:
    for at, seat in enumerate(table.connection.table.seats):
        member = member_in(lobby, seat)
        if not seat.bot and (member is None or member.state != "here"):
            (x, y), (words, colour) = table.portrait_place(at), ABSENCES[member.state if member else "gone"]
            canvas.pill(words, max(x, 100), y - 48, theme.NOTE, theme.INK, colour)


def paint_timer(canvas: Canvas, place: Point, left: float, whole: float) -> None:
    """The seconds, beside the portrait, in a ring of lamps that go out one by one."""
    colour, x, y = theme.PINK if left <= HURRY else theme.GOLD, max(42, place.x - 72), place.y - 4
    canvas.disc(x, y, 38, theme.NIGHT)
    for lamp in range(_LAMPS):
        turn, is_lit = math.tau * lamp / _LAMPS, lamp * whole < left * _LAMPS
        canvas.disc(x - 31 * math.sin(turn), y - 31 * math.cos(turn), 4, colour if is_lit else theme.EDGE)
    canvas.text(str(math.ceil(min(left, whole))), x, y, theme.LABEL, colour, room=44)


def paint_banner(canvas: Canvas, words: str, colour: theme.Colour, y: float) -> None:
    rect = Rect(MIDDLE, y, min(1100, width_of(words, *theme.STRONG) + 80), 110)
    canvas.panel(rect, colour, fill=theme.INK, glow=0.7)
    canvas.paragraph(words, rect.grown(-30), theme.STRONG, align="centre")
