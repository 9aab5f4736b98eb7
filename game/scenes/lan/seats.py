"""The lobby's list of seats: who has each, from what kind of screen, and whether they are ready."""

from game.art.svg import emoji
from game.logic.kernel.seats import Seat
from game.net import Lobby, Presence
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.theme import Colour

ABSENCES = {"away": ("Away", theme.ORANGE), "gone": ("Bot stands in", theme.ROSE)}


def member_in(lobby: Lobby, seat: Seat) -> Presence | None:
    players = (member for member in lobby.members if not (member.watching or seat.bot))
    return next((each for each in players if any(seat.name == one.name for one in each.people)), None)


def _standing(lobby: Lobby, seat: Seat, member: Presence | None) -> tuple[str, Colour]:
    if seat.bot:
        return f"{seat.bot.title()} bot", theme.MIST
    if member is None or member.state != "here":
        return ABSENCES[member.state if member else "gone"]
    if member.id == lobby.leader:
        return "Host", theme.GOLD
    if lobby.playing:
        return "Playing", theme.GREEN
    return ("Ready", theme.GREEN) if member.ready else ("Not ready", theme.ROSE)


def paint_seat(canvas: Canvas, lobby: Lobby, seat: Seat, row: Rect) -> None:
    member = member_in(lobby, seat)
    words, colour = _standing(lobby, seat, member)
    is_mine = member is not None and member.id == lobby.you
    canvas.still(_paint_row, row, seat, words, colour, is_mine, bool(member and member.phone))


def _paint_row(
    canvas: Canvas, row: Rect, seat: Seat, words: str, colour: Colour, is_mine: bool, on_a_phone: bool
) -> None:
    canvas.panel(row, theme.GOLD if is_mine else theme.INK, 16, theme.INK)
    radius = row.height / 2 - 6
    paint_portrait(canvas, seat.avatar, row.left + radius + 10, row.y, radius, colour)
    lit = colour in (theme.GREEN, theme.GOLD)
    ink, fill = (theme.INK, colour) if lit else (colour, theme.INK)
    tag = canvas.pill(words, row.right - 8, row.y, theme.NOTE, ink, fill, align="right")
    right = tag.left - 8
    if on_a_phone:
        canvas.picture(emoji("phone", 34), right - 16, row.y)
        right -= 40
    left, ink = row.left + 2 * radius + 24, theme.MIST if seat.bot else theme.CREAM
    canvas.text(seat.name, left, row.y, theme.LABEL, ink, align="left", room=right - left)
