"""What a room adds to any game's table: the turn timer, who is away, and what people say."""

import math
from dataclasses import dataclass

from game.art.lettering import width_of
from game.art.svg import emoji
from game.net import ChatLine, Lobby
from game.scenes.game_scene import GameScene
from game.scenes.lan.chat import broken
from game.scenes.lan.roll import ABSENCES, member_in
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.geometry import HEIGHT, MIDDLE, WIDTH, Point, Rect
from game.ui.motion import ease_out, overshoot

HURRY = 5
"""Seconds left at which the timer turns urgent."""
_BUBBLE_WIDTH, _BUBBLE_LINES, _LINE = 340, 3, 30
_BALCONY = Point(200, -50)
"""Where those with no seat speak from: just above the top left corner."""


@dataclass(kw_only=True)
class ChatButton(Tile):
    unread: int

    def paint_keycap(self, canvas: Canvas, x: float, y: float) -> None:
        rect = self.rect
        super().paint_keycap(canvas, rect.left - 2, rect.bottom - 8)
        if self.unread:
            canvas.disc(rect.right - 6, rect.top + 2, 18, theme.PINK)
            canvas.text(
                str(min(self.unread, 99)), rect.right - 6, rect.top + 2, theme.NOTE, theme.INK, room=32
            )


@dataclass
class Remark:
    line: ChatLine
    age: float = 0

    @property
    def left(self) -> float:
        return (theme.REACTION_SECONDS if self.line.reaction else theme.REMARK_SECONDS) - self.age


def paint_absences(canvas: Canvas, table: GameScene, lobby: Lobby) -> None:
    for at, seat in enumerate(table.connection.table.seats):
        member = member_in(lobby, seat)
        if not seat.bot and (member is None or member.state != "here"):
            (x, y), (words, colour) = table.portrait_place(at), ABSENCES[member.state if member else "gone"]
            canvas.pill(words, max(x, 100), y - 48, theme.NOTE, theme.INK, colour)


def paint_timer(canvas: Canvas, place: Point, left: float, whole: float) -> None:
    """A ring of lamps round the portrait that go out one by one, and the seconds beside it."""
    colour, lamps = theme.PINK if left <= HURRY else theme.GOLD, 24
    for lamp in range(math.ceil(lamps * min(1, left / max(1, whole)))):
        turn = math.tau * lamp / lamps
        canvas.disc(place.x - 54 * math.sin(turn), place.y - 54 * math.cos(turn), 5.5, colour)
    x = max(32, place.x - 66)
    canvas.disc(x, place.y + 4, 28, theme.INK)
    canvas.disc(x, place.y + 4, 28, colour, outline=4)
    canvas.text(str(math.ceil(min(left, whole))), x, place.y + 4, theme.LABEL, colour, room=44)


def paint_remark(canvas: Canvas, remark: Remark, place: Point | None, *, still: bool) -> None:
    """Beside the speaker's portrait; or, with their name, in the corner."""
    line, (x, y) = remark.line, place or _BALCONY
    with canvas.layer(opacity=min(1, remark.age / theme.FADE_SECONDS, remark.left / theme.FADE_SECONDS)):
        if line.reaction and place:
            rise = 0 if still else 40 * ease_out(remark.age / theme.REACTION_SECONDS)
            scale = 1 if still else max(0.1, overshoot(remark.age / theme.FLIGHT_SECONDS))
            canvas.picture(emoji(line.text, 104), x + 40, y - 24 - rise, scale=scale)
            return
        lines = broken(line.text if place else f"{line.name}: {line.text}", _BUBBLE_WIDTH)
        if len(lines) > _BUBBLE_LINES:
            lines = (*lines[: _BUBBLE_LINES - 1], f"{lines[_BUBBLE_LINES - 1]}…")
        width = min(_BUBBLE_WIDTH, max((width_of(each, *theme.NOTE) for each in lines), default=0)) + 36
        height, way = _LINE * len(lines) + 22, -1 if y > HEIGHT * 0.6 else 1
        x = max(width / 2 + 12, min(WIDTH - width / 2 - 12, x))
        rect = Rect(x, y + way * (height / 2 + (128 if way > 0 and place else 84)), width, height)
        if place:
            canvas.box(Rect(place.x, rect.y - way * height / 2, 22, 22), theme.CYAN, 3, angle=45)
        canvas.panel(rect, theme.CYAN, 20, theme.CREAM)
        for row, words in enumerate(lines):
            y = rect.top + 11 + _LINE * (row + 0.5)
            canvas.text(words, rect.x, y, theme.NOTE, theme.INK, room=width - 24)


def paint_banner(canvas: Canvas, words: str, colour: theme.Colour, y: float) -> None:
    rect = Rect(MIDDLE, y, min(1100, width_of(words, *theme.STRONG) + 80), 110)
    canvas.panel(rect, colour, fill=theme.INK, glow=0.7)
    canvas.paragraph(words, rect.grown(-30), theme.STRONG, align="centre")
