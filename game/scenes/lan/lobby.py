"""The lobby, for host and guest alike: the invitation, the seats, the plan and the chat."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from game.bots.bot import levels_of
from game.logic.english import listed
from game.logic.match import rules_for
from game.logic.match_length import MatchLength
from game.net import Lobby, Presence
from game.scenes import routes
from game.scenes.chooser.dialog import GameDialog
from game.scenes.forms import check_installed, remove_tile, side_button
from game.scenes.lan.chat import ChatScene
from game.scenes.lan.invitation import paint_invitation
from game.scenes.lan.local_players import LocalPlayersDialog
from game.scenes.lan.remote_play import LanPlay
from game.scenes.lan.seats import member_in, paint_seat
from game.scenes.match_dialog import MatchDialog
from game.scenes.mods_dialog import ModsDialog, mods_tile
from game.scenes.partners import paint_partners, partners_tile
from game.scenes.poster import installed_posters, paint_showcase, poster_of
from game.scenes.rules_sheet import RulesOverlay
from game.storage.mods import installed_content
from game.storage.table_mods import TableMod
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.dialogs import UNPLACED, Question, confirm
from game.ui.fields import Choice
from game.ui.geometry import MIDDLE, Rect
from game.ui.pane import TitleSign
from game.ui.window import Window

_INVITATION, _SEATS, _CHAT = (
    Rect.between(left, 132, right, 916) for left, right in ((74, 510), (534, 1290), (1314, 1846))
)
_ARRANGEMENT = Rect(_SEATS.x, _SEATS.top + 44, _SEATS.width - 40, 56)
_WATCHERS = Rect(_SEATS.x, _SEATS.bottom - 42, _SEATS.width - 40, 52)
_PARTNERS = Rect(_SEATS.x, _WATCHERS.top - 110, _WATCHERS.width, 188)
_FOOT_Y, _CROSS, _SECOND_ROW, _MODS = 1000, 48, 66, 340
_TIMERS = 0, 15, 30, 45, 60, 120


class LobbyScene(ChatScene):
    way_home = "Lobby"

    def __init__(self, window: Window, remote_play: LanPlay) -> None:
        super().__init__(window, remote_play.guest, _CHAT)
        self._remote_play, self._address = remote_play, 0
        self._content = installed_content(window.home)
        self.focus = "go"

    @property
    def _lobby(self) -> Lobby:
        return self._remote_play.lobby

    @property
    def _accent(self) -> theme.Colour:
        return theme.Colour.of(self._lobby.game.colour)

    @property
    def _may_arrange(self) -> bool:
        return self.guest.leads and not self._lobby.playing

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for notice in self.guest.take_notices():
            if notice != self.guest.problem:  # which has a banner of its own
                self.refuse(notice)

    # Controls.

    def own_controls(self) -> Iterator[Control]:
        if len(self._remote_play.invitations) > 1:
            rect = Rect(_INVITATION.right - 128, _INVITATION.top + 44, 216, 52)
            yield Tile("Other address", rect, self._next_address, id="address", colour=theme.PINK)
        if self._may_arrange:
            yield from self._arrangement()
        if self.guest.leads:
            yield from self._seat_controls()
        if mods := self._lobby.mods:
            yield mods_tile(
                mods,
                _WATCHERS.inset(right=_WATCHERS.width - _MODS),
                partial(self._show_mods, mods),
                self._accent,
            )
        yield from (*self.chat_controls(), *self._foot())

    def _arrangement(self) -> Iterator[Control]:
        plan, accent = self._lobby.plan, self._accent
        game, options, bots = _ARRANGEMENT.columns(3, 10)
        match, timer = _ARRANGEMENT.moved(0, _SECOND_ROW).columns(2, 10)
        set_up = partial(self.window.go, routes.RoomSetup(self._lobby, self._arrange, paint_seat))
        yield Tile("Change game", game, self._ask_game, id="game", colour=accent)
        yield Tile("Options", options, set_up, id="options", colour=accent)
        yield Tile(f"{plan.bots.title()} bots", bots, self._ask_bots, id="bots", colour=accent)
        yield Choice("Match", match, self._ask_length, id="match", value=self._lobby.length, colour=accent)
        yield Tile(_timer_label(plan.timer), timer, self._ask_timer, id="timer", colour=accent)
        if self._lobby.partnerships:
            swap = partial(
                self._arrange, partner_changes=(plan.partner_changes + 1) % (len(self._lobby.seats) - 1)
            )
            yield partners_tile(_PARTNERS, swap, accent)

    def _arrange(self, **changes: object) -> None:
        plan = self._lobby.plan
        if changes.get("game", plan.game) != plan.game:
            changes |= {"options": {}, "decks": (), "seats": 0, "bots": "normal"}
        if changes.keys() & {"game", "seats"}:
            changes["partner_changes"] = 0
        self.guest.arrange(plan.model_copy(update=changes))

    def _next_address(self) -> None:
        self._address = (self._address + 1) % len(self._remote_play.invitations)

    def _row(self, at: int) -> Rect:
        top = _SEATS.top + 88 + (_SECOND_ROW if self._may_arrange else 0)
        step = min(76, (_WATCHERS.top - 12 - top) / self._lobby.game.seats[-1])
        return Rect(_SEATS.x, top + step * (at + 0.5), _SEATS.width - 40, step - 7)

    def _seat_controls(self) -> Iterator[Control]:
        lobby = self._lobby
        sizes, count, arrange = lobby.game.seats, len(lobby.seats), self._arrange
        for at, seat in enumerate(lobby.seats):
            row, member = self._row(at), member_in(lobby, seat)
            if member and member.id != lobby.you:
                yield remove_tile(at, row, partial(self._confirm_removal, member), _CROSS)
            elif seat.bot and self._may_arrange and count > sizes[0]:
                yield remove_tile(at, row, partial(arrange, seats=count - 1), _CROSS)
        if self._may_arrange and count < sizes[-1]:
            add = partial(arrange, seats=count + 1)
            yield Tile("+  Add a bot", self._row(count), add, id="add", colour=self._accent)
        if any(member.id != lobby.you for member in self._watchers):
            yield remove_tile("watcher", _WATCHERS, self._ask_watcher, _CROSS)

    @property
    def _watchers(self) -> list[Presence]:
        lobby = self._lobby
        return [each for each in lobby.members if each.watching or (lobby.playing and not each.seats)]

    def _foot(self) -> Iterator[Control]:
        lobby, guest = self._lobby, self.guest
        leave, rules, third = (Rect(184 + 240 * at, _FOOT_Y, 220, 72) for at in range(3))
        yield side_button("Close room" if self._remote_play.host else "Leave", leave, self.back, id="back")
        yield side_button("Rules", rules, self._open_rules, id="rules", shortcut=Action.RULES)
        if not lobby.playing:
            yield side_button("This screen", third, self._ask_who_is_here, id="players")
        elif guest.leads:
            yield side_button("End game", third, self._confirm_adjourning, id="adjourn")
        go = partial(Button, rect=Rect(_CHAT.right - 180, _FOOT_Y, 360, 76), id="go", colour=self._accent)
        if lobby.playing:
            yield go("Back to the table", press=self._remote_play.show_table)
        elif guest.leads:
            colour = theme.LILAC if lobby.obstacle else self._accent
            yield go("Start", press=guest.start, colour=colour)
        elif lobby.me.ready:
            yield go("Not ready", press=partial(guest.ready, False), colour=theme.LILAC)
        elif not lobby.me.watching:
            yield go("Ready", press=guest.ready)

    # Dialogs.

    def _ask(self, title: str, key: str, labels: Mapping[object, str], note: str = "") -> None:
        now, size = getattr(self._lobby.plan, key), UNPLACED._replace(width=300)
        answers = [
            Tile(label, size, partial(self._arrange, **{key: each}), id=f"{key} {each}", chosen=each == now)
            for each, label in labels.items()
        ]
        self.window.open_scene(Question(self.window, title, answers, theme.CYAN, across=3, note=note))

    def _ask_game(self) -> None:
        people = sum(not seat.bot for seat in self._lobby.seats)
        posters = installed_posters(self.window.home, installed_content(self.window.home))
        roomy = [poster for poster in posters if poster.most >= people]
        title = "Which game?" if roomy == posters else f"Which game, for {people} people?"
        self.window.open_scene(
            GameDialog(self.window, title, roomy, self._lobby.game.id, lambda game: self._arrange(game=game))
        )

    def _ask_length(self) -> None:
        lobby, plan = self._lobby, self._lobby.plan

        def choose(length: MatchLength) -> None:
            self._arrange(options=plan.options | length._asdict())

        with self.refusal_shown():
            content = installed_content(self.window.home)
            check_installed(lobby.game, content)
            rules = rules_for(plan.game, len(lobby.seats), plan.options, plan.decks, content)
            self.window.open_scene(MatchDialog(self.window, rules, choose))

    def _ask_bots(self) -> None:
        levels = levels_of(self._lobby.game)
        self._ask("Who fills the empty seats?", "bots", {each: f"{each.title()} bots" for each in levels})

    def _ask_timer(self) -> None:
        note = "A player who runs out passes or draws. Where they must choose, a bot chooses."
        self._ask("Turn timer", "timer", {each: _timer_label(each) for each in _TIMERS}, note)

    def _open_rules(self) -> None:
        lobby = self._lobby
        self.window.open_scene(RulesOverlay(self.window, lobby.game, lobby.rules))

    def _show_mods(self, mods: Sequence[TableMod]) -> None:
        self.window.open_scene(ModsDialog(self.window, lambda: mods, None, self._accent))

    def _ask_who_is_here(self) -> None:
        hosting = self._remote_play.host is not None
        self.window.open_scene(LocalPlayersDialog(self.window, self.guest, hosting=hosting))

    def _confirm_removal(self, member: Presence) -> None:
        note = "A bot takes any seat of theirs in a game."
        confirm(self.window, f"Remove {member.name}?", "Remove", partial(self.guest.remove, member), note)

    def _ask_watcher(self) -> None:
        answers = [
            Tile(each.name, Rect(0, 0, 300, 56), partial(self.guest.remove, each), id=f"watcher {each.id}")
            for each in self._watchers
            if each.id != self._lobby.you
        ]
        self.window.open_scene(
            Question(self.window, "Remove which spectator?", answers, theme.PINK, across=5)
        )

    def _confirm_adjourning(self) -> None:
        kept = self._lobby.warning or "The host keeps the table, and can reopen it."
        note = f"Everyone comes back to the lobby. {kept}"
        confirm(self.window, "End this game?", "End game", self.guest.adjourn, note)

    def back(self) -> None:
        if self._remote_play.host:
            kept = self.window.home.trouble or "A table in play is saved, and you can reopen it."
            note = f"Your guests are told. {kept}"
            confirm(self.window, "Close the room?", "Close room", self._remote_play.end, note)
        else:
            note = "In a game, a bot plays your seat until you join again."
            confirm(self.window, "Leave the room?", "Leave", self._remote_play.end, note)

    # Painting.

    def paint_behind(self, canvas: Canvas) -> None:
        lobby = self._lobby
        canvas.picture(TitleSign(lobby.game.title.upper(), self._accent).picture, MIDDLE, 70)
        canvas.still(paint_invitation, _INVITATION, self._remote_play.invitations[self._address])
        if self._may_arrange:
            canvas.panel(_SEATS, radius=30)
        else:
            terms = " · ".join(filter(None, (lobby.length, _timer_label(lobby.plan.timer))))
            canvas.headed_panel(_SEATS, "Seats", self._accent, terms)
        spare = _CROSS + 10 if self.guest.leads else 0
        for at, seat in enumerate(lobby.seats):
            paint_seat(canvas, lobby, seat, self._row(at).inset(right=spare))
        self._paint_under_the_seats(canvas)
        watching = listed(each.name for each in self._watchers) if self._watchers else "nobody"
        left = _WATCHERS.left + 12 + (_MODS + 4 if lobby.mods else 0)
        room = _WATCHERS.right - _CROSS - 10 - left
        canvas.text(
            f"Watching: {watching}", left, _WATCHERS.y, theme.NOTE, theme.MIST, align="left", room=room
        )
        super().paint_behind(canvas)
        words, colour = (self.trouble, theme.ROSE) if self.trouble else (self._outlook, theme.MIST)
        canvas.paragraph(words, Rect(1130, _FOOT_Y, 660, 0), theme.NOTE, colour, "centre")

    def _paint_under_the_seats(self, canvas: Canvas) -> None:
        lobby, game = self._lobby, self._lobby.game
        if lobby.partnerships:
            canvas.still(paint_partners, lobby.seats, lobby.partnerships, _PARTNERS)
            return
        top = self._row(min(len(lobby.seats), game.seats[-1] - 1)).bottom
        # A guest may lack the host's mod, or have another version of it.
        poster = poster_of(game.id, self._content)._replace(blurb=game.blurb, colour=game.colour)
        canvas.still(
            paint_showcase, poster, Rect.between(_WATCHERS.left, top + 14, _WATCHERS.right, _WATCHERS.top - 8)
        )

    @property
    def _outlook(self) -> str:
        lobby = self._lobby
        if lobby.playing:
            return "The game goes on while you are here."
        others = (each for each in lobby.members if not each.watching and each.id != lobby.leader)
        if (late := sum(len(each.people) for each in others if not each.ready)) > 3:
            return f"Waiting for {late} players to be ready."
        advice = "Start when everyone is in." if self.guest.leads else "The host starts the game."
        return lobby.obstacle or advice


def _timer_label(seconds: int) -> str:
    return f"{seconds} s a turn" if seconds else "No timer"
