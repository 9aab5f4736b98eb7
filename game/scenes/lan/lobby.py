"""The lobby, for host and guest alike: the invitation, the seats, the plan and the chat."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from game.art.picture import Picture
from game.bots.bot import levels_of
from game.logic.english import listed
from game.logic.match import rules_for
from game.logic.match_length import MatchLength
from game.net import Lobby, Presence
from game.scenes import routes, seating
from game.scenes.backdrops import room_at_hand
from game.scenes.chooser.dialog import GameDialog
from game.scenes.forms import check_installed, remove_tile, side_button
from game.scenes.lan.chat import ChatScene
from game.scenes.lan.invitation import invitation_plate
from game.scenes.lan.local_players import LocalPlayersDialog
from game.scenes.lan.remote_play import LanPlay
from game.scenes.lan.seats import member_in, paint_seats
from game.scenes.match_dialog import MatchDialog
from game.scenes.mods_dialog import ModsDialog, mods_tile
from game.scenes.poster import Poster, installed_posters, poster_of
from game.scenes.rules_sheet import RulesOverlay
from game.scenes.seating import ASIDE, GAP, SLIM, BigButton, Place, filling
from game.storage.mods import installed_content
from game.storage.table_mods import TableMod
from game.ui import theme
from game.ui.actions import Action
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.dialogs import UNPLACED, Question, confirm
from game.ui.fields import Choice
from game.ui.geometry import FIT, at_least
from game.ui.layout import Box, Panel, Paragraph, Pinned, Text, column, row
from game.ui.window import Window

_INVITATION, _CHAT = ASIDE.inset(bottom=ASIDE.height - 516), ASIDE.inset(top=516 + GAP)
_CROSS = at_least(48, 48)
_TIMERS = 0, 15, 30, 45, 60, 120


class LobbyScene(ChatScene):
    way_home = "Lobby"

    def __init__(self, window: Window, remote_play: LanPlay) -> None:
        super().__init__(window, remote_play.guest, _CHAT)
        self._remote_play, self._address = remote_play, 0
        self._content = installed_content(window.home)
        self.focus, self.backdrop = "go", self._room()

    def _room(self) -> Backdrop:
        game = self._lobby.game
        return seating.room_of(game)._replace(room=room_at_hand(game, self._content))

    def pictures(self) -> Iterable[Picture]:
        lobby = self._lobby
        return seating.stage_pictures(lobby.game, self._poster, lobby.seats, self.look)

    @property
    def _poster(self) -> Poster:
        return poster_of(self._lobby.game.id, self._content)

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
        self.backdrop = self._room()
        for notice in self.guest.take_notices():
            if notice != self.guest.problem:  # which has a banner of its own
                self.refuse(notice)

    # Controls.

    def own_controls(self) -> list[Control]:
        return [*self.placed.controls, *self.chat_controls()]

    def arranged_for(self) -> object:
        return self._lobby, self.guest.leads

    def arrange(self) -> Box:
        way_out = "Close room" if self._remote_play.host else "Leave"
        in_place: list[Control] = [side_button(way_out, seating.WAY_OUT, self.back, id="back")]
        if mods := self._lobby.mods:
            in_place.append(mods_tile(mods, seating.CORNER, partial(self._show_mods, mods), self._accent))
        in_place += [*self._onward(), *(self._seat_controls() if self.guest.leads else ())]
        invitations = self._remote_play.invitations
        other = Tile(
            "Other address", at_least(height=44), self._next_address, id="address", colour=theme.PINK
        )
        invitation = invitation_plate(invitations[self._address], other if len(invitations) > 1 else None)
        band = column(self._news(), self._buttons(), gap=GAP)
        return seating.on_stage(self.look, in_place, self._terms(), band, Pinned(invitation, _INVITATION))

    def _terms(self) -> Box:
        lobby, plan, accent = self._lobby, self._lobby.plan, self._accent
        if not self._may_arrange:
            terms = " · ".join(filter(None, (lobby.length, _timer_label(plan.timer), plan.wager)))
            return Panel(Text(terms, theme.SMALL_LABEL), padding=(24, 0))
        changes = (plan.partner_changes + 1) % max(1, len(lobby.seats) - 1)
        partners = seating.partners_tile(partial(self._arrange, partner_changes=changes), accent)
        tiles = (
            Choice("Match", SLIM, self._ask_length, id="match", value=lobby.length, colour=accent),
            Tile(_timer_label(plan.timer), SLIM, self._ask_timer, id="timer", colour=accent),
            Tile(f"{plan.bots.title()} bots", SLIM, self._ask_bots, id="bots", colour=accent),
            partners if lobby.partnerships else None,
        )
        return row(*map(filling, tiles), gap=GAP)

    def _arrange(self, **changes: object) -> None:
        plan = self._lobby.plan
        if changes.get("game", plan.game) != plan.game:
            changes |= {"options": {}, "decks": (), "seats": 0, "bots": "normal"}
        if changes.keys() & {"game", "seats"}:
            changes["partner_changes"] = 0
        self.guest.arrange(plan.model_copy(update=changes))

    def _next_address(self) -> None:
        self._address = (self._address + 1) % len(self._remote_play.invitations)

    @property
    def _places(self) -> Sequence[Place]:
        count = len(self._lobby.seats)
        return seating.places_for(
            count + (self._may_arrange and count < self._lobby.game.seats[-1]), self.look
        )

    def _seat_controls(self) -> Iterator[Control]:
        lobby, places = self._lobby, self._places
        sizes, count, arrange = lobby.game.seats, len(lobby.seats), self._arrange
        for at, (seat, place) in enumerate(zip(lobby.seats, places, strict=False)):
            member = member_in(lobby, seat)
            if member and member.id != lobby.you:
                yield remove_tile(at, place.badge, partial(self._confirm_removal, member))
            elif seat.bot and self._may_arrange and count > sizes[0]:
                yield remove_tile(at, place.badge, partial(arrange, seats=count - 1))
        if count < len(places):
            yield seating.empty_seat(
                "Add a bot", places[-1], count, sizes[-1], partial(arrange, seats=count + 1)
            )

    @property
    def _watchers(self) -> list[Presence]:
        lobby = self._lobby
        return [each for each in lobby.members if each.watching or (lobby.playing and not each.seats)]

    def _news(self) -> Box:
        names = listed(each.name for each in self._watchers) if self._watchers else "nobody"
        watching = Text(f"Watching: {names}", theme.NOTE, theme.MIST, "right", grows=True)
        outlook = Paragraph(
            self._outlook, theme.STRONG, width=self.look.width(self._outlook, theme.STRONG) + 8
        )
        cross = remove_tile("watcher", _CROSS, self._ask_watcher)
        may_remove = self.guest.leads and any(member.id != self._lobby.you for member in self._watchers)
        return Panel(
            row(outlook, watching, cross if may_remove else None, gap=GAP), padding=(20, 2), grows=True
        )

    def _buttons(self) -> Box:
        lobby, buttons = self._lobby, []
        if self._may_arrange:
            set_up = partial(self.window.go, routes.RoomSetup(lobby, self._arrange))
            buttons += [
                Button("Change game", FIT, self._ask_game, id="game", colour=theme.CYAN),
                Button("Options", FIT, set_up, id="options", colour=theme.CYAN),
            ]
        buttons.append(side_button("Rules", FIT, self._open_rules, id="rules", shortcut=Action.RULES))
        if not lobby.playing:
            buttons.append(side_button("This screen", FIT, self._ask_who_is_here, id="players"))
        elif self.guest.leads:
            buttons.append(side_button("End game", FIT, self._confirm_adjourning, id="adjourn"))
        return row(*buttons, gap=GAP, even=True)

    def _onward(self) -> Iterator[Control]:
        lobby, guest = self._lobby, self.guest
        go = partial(BigButton, rect=seating.stage_of(self.look).button, id="go")
        if lobby.playing:
            yield go("Back to the table", press=self._remote_play.show_table)
        elif guest.leads:
            colour = theme.LILAC if lobby.obstacle else theme.GOLD
            yield go("Start", press=guest.start, colour=colour)
        elif lobby.me.ready:
            yield go("Not ready", press=partial(guest.ready, False), colour=theme.LILAC)
        elif not lobby.me.watching:
            yield go("Ready", press=guest.ready, colour=theme.GREEN)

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
            Tile(each.name, at_least(300, 56), partial(self.guest.remove, each), id=f"watcher {each.id}")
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
        canvas.repeat((self.placed, self.backdrop, self.trouble), self._paint_room, canvas)
        paint_seats(canvas, self._lobby, self._places, self.drift)
        self.placed.paint(canvas)
        super().paint_behind(canvas)

    def _paint_room(self, canvas: Canvas) -> None:
        lobby, places = self._lobby, self._places
        seating.paint_table(canvas, self.backdrop, self._poster, len(places))
        caption = seating.sides_in_words(lobby.seats, lobby.partnerships) or lobby.game.blurb
        seating.paint_sign(canvas, seating.sign_of(lobby.game), caption, self.trouble)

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
