"""This window's time in a room: it follows the room from lobby to table and back, whatever scene is open."""

import math
from collections.abc import Callable

from game.logic.english import counted, listed
from game.net import Guest, Host, Lobby, RemoteConnection, Status
from game.scenes import routes
from game.scenes.lan.chat import ChatDrawer, ChatScene
from game.scenes.lan.seats import ABSENCES, member_in
from game.scenes.table.bubbles import Bubble, paint_aside, paint_tag
from game.scenes.table.celebration import Celebration
from game.scenes.table.scene import TableScene
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control, IconButton
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.layout import Panel, Text
from game.ui.loading import Loading
from game.ui.pane import Pane
from game.ui.remote_play import RemotePlay
from game.ui.toasts import paint_unsaved
from game.ui.window import Window

_PARTING_SECONDS = 2
_BANNER_Y, _BANNER_WIDTH = 520, 1020
_HURRY = 5
"""Seconds left at which the timer turns urgent."""
_LAMPS = 20


class LanPlay(RemotePlay):
    is_live = True

    def __init__(
        self, window: Window, guest: Guest, host: Host | None, on_ended: Callable[[str], None]
    ) -> None:
        """For a guest who has been let in. `on_ended` is told why, if the room sends them away."""
        self._window, self.guest, self.host = window, guest, host
        self._on_ended = on_ended
        self.invitations = host.invitations if host else [guest.invitation]
        self._depth = len(window.scenes)
        """How many scenes lie beneath the lobby."""
        self._connection: RemoteConnection | None = None
        self._table: TableScene | None = None
        self._unread = self._second = 0

    @property
    def lobby(self) -> Lobby:
        assert self.guest.lobby
        return self.guest.lobby

    @property
    def has_a_say(self) -> bool:
        return bool(self.lobby.me.seats) or self.guest.leads

    # Coming and going.

    def show_table(self) -> None:
        if self._table:
            self._window.open_scene(self._table)

    def end(self) -> None:
        self._part()
        self._window.remote_play = RemotePlay()
        self._window.scene_canvas.supply({})
        self._close_above(self._depth)

    def close(self) -> None:
        self._part()
        # The process is about to end, and the goodbyes must get out first.
        if self.host:
            self.host.wait_closed(_PARTING_SECONDS)
        else:
            self.guest.wait(lambda: False, _PARTING_SECONDS)

    def _part(self) -> None:
        if self.host:
            self.host.close()
            self.guest.hang_up()
        else:
            self.guest.leave()

    def _close_above(self, depth: int) -> None:
        if len(self._window.scenes) > depth:
            del self._window.scenes[depth + 1 :]
            self._window.close_scene()

    # Each frame.

    def update(self, seconds: float) -> None:
        if self.guest.status == Status.ENDED:
            self.end()
            self._on_ended(self.guest.problem)
            return
        connection = self.guest.connection
        self._window.scene_canvas.supply(self.guest.pictures.images)
        if connection is not self._connection:
            self._change_table(connection)
        if self._table and not isinstance(self._window.scene, Loading):
            self._play_on(self._table, seconds)
        self._listen()
        self._count_down()

    def _change_table(self, connection: RemoteConnection | None) -> None:
        self._close_above(self._depth + 1)
        self._connection, self._table = connection, None
        if connection:
            table = self._window.go(routes.Play(connection))
            assert isinstance(table, TableScene)
            self._table = table

    def _play_on(self, table: TableScene, seconds: float) -> None:
        if table.is_on_top:
            return
        table.update(seconds)
        if not table.view.outcome:  # the next deal has come without waiting for this screen
            scenes = self._window.scenes
            scenes[:] = [scene for scene in scenes if not isinstance(scene, Celebration)]

    def _listen(self) -> None:
        heard = self.guest.take_chat()
        for line in heard:
            if line.is_warning:
                self._window.toast(line.text)
        said = [line for line in heard if line.name]
        if table := self._table:
            names = table.connection.table.names
            for line in said:
                seconds = theme.REACTION_SECONDS if line.reaction else theme.REMARK_SECONDS
                seat = names.index(line.name) if line.name in names else None
                table.bubbles.say(seat, Bubble(line.name, line.text, seconds, is_emoji=line.reaction))
        if said:
            self._window.audio.play("tick")
        is_reading = isinstance(self._window.scene, ChatScene)
        self._unread = 0 if is_reading else self._unread + sum(not line.reaction for line in said)

    def _count_down(self) -> None:
        table, connection = self._table, self._connection
        if table and connection and table.view.turn in connection.people:
            before, self._second = self._second, math.ceil(connection.seconds_left or 0)
            if before != self._second and 0 < self._second <= _HURRY:
                self._window.audio.play("tick", pitch=1.5)

    # In a game's scenes.

    def controls(self, place: Rect) -> list[Control]:
        accent = self._table.accent if self._table else theme.CYAN
        return [_ChatButton("Chat", place, self._open_chat, id="chat", unread=self._unread, colour=accent)]

    def _open_chat(self) -> None:
        self._window.open_scene(ChatDrawer(self._window, self.guest))

    def paint(self, canvas: Canvas, scene: Pane) -> None:
        if scene is self._table:
            self._paint_overlay(canvas, self._table)
        elif isinstance(scene, Celebration) and self._table and (latest := self._table.bubbles.latest):
            paint_aside(canvas, latest, TableScene.gallery)
        is_told_already = self.host or self._window.home.trouble
        if self.lobby.warning and scene is self._window.scene and not is_told_already:
            paint_unsaved(canvas, self.lobby.warning)
        if self.guest.status == Status.RECONNECTING and not scene.is_overlay:
            way_out = "" if isinstance(scene, ChatScene) else " You can leave from the lobby."
            _paint_banner(canvas, self.guest.problem + way_out, theme.ORANGE)

    def _paint_overlay(self, canvas: Canvas, table: TableScene) -> None:
        lobby, turn = self.lobby, table.view.turn
        left = self._connection.seconds_left if self._connection else None
        if turn is not None and left is not None and not self.guest.problem:
            (x, y), radius = table.portrait_place(turn), table.portrait_radius(turn)
            _paint_timer(canvas, Point(max(46, x - radius - 14), y + 0.1 * radius), left, lobby.plan.timer)
        _paint_absences(canvas, table, lobby)
        if table.view.outcome and lobby.me.ready:
            late = [
                each.name for each in lobby.members if each.seats and each.state == "here" and not each.ready
            ]
            who = counted(len(late), "player") if len(late) > 2 else listed(late or ["the host"])
            _paint_banner(canvas, f"Waiting for {who} to deal again", theme.CYAN)


class _ChatButton(IconButton):
    unread: int
    mark: str = "chat"
    shortcut: Action | None = Action.CHAT

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        super().paint(canvas, highlight, pushed)
        corner = self.rect.right - 4, self.rect.bottom - 4
        if self.unread:
            canvas.disc(*corner, 21, theme.NIGHT)
            canvas.disc(*corner, 18, theme.PINK)
            canvas.text(str(min(self.unread, 99)), *corner, theme.NOTE, theme.INK, room=32)


def _paint_absences(canvas: Canvas, table: TableScene, lobby: Lobby) -> None:
    for at, seat in enumerate(table.connection.table.seats):
        member = member_in(lobby, seat)
        if not seat.bot and (member is None or member.state != "here"):
            (x, y), (words, colour) = table.portrait_place(at), ABSENCES[member.state if member else "gone"]
            paint_tag(canvas, words, max(x, 120), y + 0.45 * table.portrait_radius(at), colour)


def _paint_timer(canvas: Canvas, place: Point, left: float, whole: float) -> None:
    """The seconds, beside the portrait, in a ring of lamps that go out one by one."""
    colour, (x, y) = theme.PINK if left <= _HURRY else theme.GOLD, place
    canvas.panel(Rect(x, y, 82, 82), colour, 41)
    for lamp in range(_LAMPS):
        turn, is_lit = math.tau * lamp / _LAMPS, lamp * whole < left * _LAMPS
        canvas.disc(x - 31 * math.sin(turn), y - 31 * math.cos(turn), 4, colour if is_lit else theme.EDGE)
    canvas.text(str(math.ceil(min(left, whole))), x, y, theme.LABEL, colour, room=44)


def _paint_banner(canvas: Canvas, words: str, colour: theme.Colour) -> None:
    text = Text(words, theme.STRONG, wrap_at=_BANNER_WIDTH)
    Panel(text, colour, padding=(40, 32), glow=0.7).paint_at(canvas, MIDDLE, _BANNER_Y)
