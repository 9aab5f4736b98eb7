"""The lobby's seats: who has each, from what kind of screen, and whether they are ready."""

from collections.abc import Sequence

from game.art.svg import emoji
from game.logic.kernel.seats import Seat
from game.net import Lobby, Presence
from game.scenes.seating import Place, kind_in_words, paint_badge, paint_seat, trim_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour

ABSENCES = {"away": ("Away", theme.ORANGE), "gone": ("Bot stands in", theme.ROSE)}


def member_in(lobby: Lobby, seat: Seat) -> Presence | None:
    players = (member for member in lobby.members if not (member.watching or seat.bot))
    return next((each for each in players if any(seat.name == one.name for one in each.people)), None)


def _standing(lobby: Lobby, seat: Seat, member: Presence | None) -> tuple[str, Colour]:
    if seat.bot:
        return kind_in_words(seat.bot), theme.MIST
    if member is None or member.state != "here":
        return ABSENCES[member.state if member else "gone"]
    if member.id == lobby.leader:
        return "Host", theme.GOLD
    if lobby.playing:
        return "Playing", theme.GREEN
    return ("Ready", theme.GREEN) if member.ready else ("Not ready", theme.ROSE)


def paint_seats(canvas: Canvas, lobby: Lobby, places: Sequence[Place], time: float) -> None:
    """Those of this screen are lit. A guest's trim tells how they stand, unless it tells their side."""
    for at, (seat, place) in enumerate(zip(lobby.seats, places, strict=False)):
        member = member_in(lobby, seat)
        words, ink = _standing(lobby, seat, member)
        trim = trim_of(at, seat, lobby.partnerships) if lobby.partnerships or seat.bot else ink
        if member and member.id == lobby.you:
            canvas.disc(*place.face, place.radius + 14, theme.GOLD.faded(0.8), blur=22)
        paint_seat(canvas, place, seat, words, trim, time, ink)
        if member and member.phone:
            paint_badge(canvas, 2 * place.face.x - place.badge.x, place.badge.y, emoji("phone", 30))
