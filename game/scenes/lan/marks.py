"""What a room adds to any game's table: the turn timer, who is away, and what people say."""

import math
from dataclasses import dataclass

from game.art.lettering import width_of
from game.art.svg import emoji
from game.net import ChatLine, Lobby
from game.scenes.game_scene import GameScene
from game.scenes.lan.roll import ABSENCES, member_in
from game.scenes.lan.words import broken, length_of, paint_words
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.geometry import MIDDLE, WIDTH, Point, Rect
from game.ui.motion import ease_out, overshoot

HURRY = 5
"""Seconds left at which the timer turns urgent."""
_BUBBLE_WIDTH, _BUBBLE_LINES, _MOST_LINES, _LINE = 264, 2, 5, 30
_LAMPS = 20


@dataclass(kw_only=True)
class ChatButton(Tile):
    unread: int

    def paint_keycap(self, canvas: Canvas, x: float, y: float) -> None:
        rect = self.rect
        super().paint_keycap(canvas, rect.left - 8, rect.bottom - 8)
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

    @property
    def opacity(self) -> float:
        return min(1, min(self.age, self.left) / theme.FADE_SECONDS)


def paint_absences(canvas: Canvas, table: GameScene, lobby: Lobby) -> None:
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


def paint_remark(canvas: Canvas, remark: Remark, place: Point, *, still: bool) -> None:
    """Above the speaker's portrait, where it hides only the backs of cards."""
    line = remark.line
    with canvas.layer(opacity=remark.opacity):
        if line.reaction:
            rise = 0 if still else 30 * ease_out(remark.age / theme.REACTION_SECONDS)
            scale = 1 if still else max(0.1, overshoot(remark.age / theme.FLIGHT_SECONDS))
            canvas.picture(emoji(line.text, 96), place.x, place.y - 56 - rise, scale=scale)
        else:
            canvas.box(Rect(place.x, place.y - 54, 22, 22), theme.CYAN, 3, angle=45)
            _paint_bubble(canvas, line.text, remark, Point(place.x, place.y - 54))


def paint_aside(canvas: Canvas, remark: Remark, gallery: Point) -> None:
    """With the speaker's name, since there is no portrait to say who it is."""
    with canvas.layer(opacity=remark.opacity):
        _paint_bubble(canvas, f"{remark.line.name}: {remark.line.text}", remark, gallery)


def _paint_bubble(canvas: Canvas, text: str, remark: Remark, foot: Point) -> None:
    """Long words roll up through it for a while. The chat has the rest."""
    lines = broken(text, _BUBBLE_WIDTH)
    if len(lines) > _MOST_LINES:
        lines = (*lines[: _MOST_LINES - 1], f"{lines[_MOST_LINES - 1]}…")
    width = max(map(length_of, lines), default=0) + 32
    rolls = max(0, len(lines) - _BUBBLE_LINES)
    first = min(rolls, int(remark.age / (remark.age + remark.left) * (rolls + 1)))
    shown = lines[first : first + _BUBBLE_LINES]
    height = _LINE * len(shown) + 20
    rect = Rect(max(width / 2 + 12, min(WIDTH - width / 2 - 12, foot.x)), foot.y - height / 2, width, height)
    canvas.panel(rect, theme.CYAN, 20, theme.CREAM)
    for row, words in enumerate(shown):
        paint_words(canvas, words, rect.left + 16, rect.top + 10 + _LINE * (row + 0.5), theme.INK)


def paint_banner(canvas: Canvas, words: str, colour: theme.Colour, y: float) -> None:
    rect = Rect(MIDDLE, y, min(1100, width_of(words, *theme.STRONG) + 80), 110)
    canvas.panel(rect, colour, fill=theme.INK, glow=0.7)
    canvas.paragraph(words, rect.grown(-30), theme.STRONG, align="centre")
