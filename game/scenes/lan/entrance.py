"""The way in to a LAN party: host a room, reopen a hosted table, or join by address and code."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.logic.errors import SetupError
from game.net import PORT, Guest, Host, Plan, Status, hosted_tables
from game.net.host import EVERYWHERE
from game.net.roster import CODE_LETTERS
from game.scenes.chooser.dialog import GameDialog
from game.scenes.forms import FormScene, back_button
from game.scenes.lan.lobby import LobbyScene
from game.scenes.lan.local_players import LocalPlayers
from game.scenes.lan.remote_play import LanPlay
from game.scenes.poster import installed_posters, poster_of
from game.storage.mods import installed_content
from game.storage.parties import last_party, remember_party, usual_people
from game.storage.tables import ListedTable
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.fields import Choice
from game.ui.geometry import MIDDLE, Rect
from game.ui.pane import TitleSign
from game.ui.window import Window

_PLAYERS, _HOST, _JOIN = Rect.between(74, 150, 1846, 890).columns(3, 30)
_FOOT_Y, _TABLES = 984, 4


def _row(panel: Rect, down: float, height: float = 56) -> Rect:
    return Rect(panel.x, panel.top + down, panel.width - 56, height)


class _Field(NamedTuple):
    caption: str
    prompt: str
    limit: int
    row: Rect


_FIELDS = {
    "bind": _Field("Listen on", "Every network", 40, _row(_HOST, 612)),
    "port": _Field("Port", str(PORT), 5, _row(_HOST, 682)),
    "address": _Field("Address", "As the host shows it", 80, _row(_JOIN, 240)),
    "code": _Field("Code", "Four letters", 4, _row(_JOIN, 466)),
}


class Entrance(FormScene):
    title_sign = TitleSign("LAN PARTY", theme.CYAN, y=80)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._choices = last_party(window.home)
        self._content = installed_content(window.home)
        self._posters = installed_posters(window.home, self._content)
        self._game = self._posters[0].game
        self._players = LocalPlayers(
            self, _PLAYERS, usual_people(window.home), watching=self._choices.watching
        )
        self._joining: tuple[Guest, Host | None] | None = None
        self.focus = "join" if self._choices.address else "host"
        self.resume()

    def resume(self) -> None:
        self._tables = list(islice(hosted_tables(self.window.home), _TABLES))

    def own_controls(self) -> Iterator[Control]:
        if self._joining:
            yield back_button(self, _PLAYERS.left, _FOOT_Y, "Cancel")
            return
        yield from self._players.controls()
        host = partial(self.host, Plan(game=self._game))
        yield Button("Host a room", _row(_HOST, 136, 76), host, id="host", colour=theme.PINK)
        title = poster_of(self._game, self._content).title
        yield Choice("Game", _row(_HOST, 224), self._ask_game, id="game", value=title, colour=theme.PINK)
        for at, saved in enumerate(self._tables):
            label, rect = f"{saved.table.name} · {saved.summary}", _row(_HOST, 346 + 64 * at)
            yield Tile(label, rect, partial(self.host, saved), id=f"reopen {at}", colour=theme.PINK)
        for name, (_, prompt, limit, row) in _FIELDS.items():
            text, fill = getattr(self._choices, name), partial(self._fill, name)
            yield self.text_field(name, prompt, row.inset(left=140), text, limit, fill)
        yield Button("Join", _row(_JOIN, 136, 76), self._join, id="join", colour=theme.CYAN)
        yield back_button(self, _PLAYERS.left, _FOOT_Y)
        yield from self._keypad("address", "1234567890.:", 312)
        yield from self._keypad("code", CODE_LETTERS, 538)

    def _ask_game(self) -> None:
        choose = partial(setattr, self, "_game")
        self.window.open_scene(GameDialog(self.window, "Which game?", self._posters, self._game, choose))

    def _fill(self, name: str, text: str) -> None:
        setattr(self._choices, name, (text.upper() if name == "code" else text)[: _FIELDS[name].limit])

    def _keypad(self, name: str, letters: str, down: float) -> Iterator[Control]:
        """For a player with only a mouse."""
        text, fill = getattr(self._choices, name), partial(self._fill, name)
        places = [key for row in range(3) for key in _row(_JOIN, down + 66 * row).columns(7, 10)]
        for letter, rect in zip(letters, places, strict=False):
            yield Tile(letter, rect, partial(fill, text + letter), id=f"{name} {letter.lower()}")
        yield Tile("Erase", places[len(letters)], partial(fill, text[:-1]), id=f"erase {name}", mark="left")

    def _remember(self) -> None:
        self._choices.people, self._choices.watching = self._players.people, self._players.watching
        remember_party(self.window.home, self._choices)

    def host(self, table: Plan | ListedTable) -> None:
        bind, port = self._choices.bind.strip() or EVERYWHERE, self._choices.port.strip() or str(PORT)
        with self.refusal_shown():
            if not port.isdecimal():
                raise SetupError("the port must be a number from 1024 to 65535")
            people = self._players.introduced(hosting=True)
            host = Host(self.window.home, table, bind=bind, port=int(port))
            self._remember()
            self.await_answer(host.join(people, watching=self._players.watching), host)

    def _join(self) -> None:
        home, choices, players = self.window.home, self._choices, self._players
        with self.refusal_shown():
            people = players.introduced(hosting=False)
            guest = Guest.join(home, choices.address, choices.code, people, watching=players.watching)
            self._remember()
            self.await_answer(guest)

    def await_answer(self, guest: Guest, host: Host | None = None) -> None:
        """Wait for the room's answer, and go in if it is yes."""
        self._joining, self.trouble = (guest, host), ""

    def _give_up(self) -> None:
        if self._joining:
            (guest, host), self._joining = self._joining, None
            guest.leave()
            if host:
                host.close()

    def back(self) -> None:
        if self._joining:
            self._give_up()
        else:
            super().back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._joining:
            return
        guest, host = self._joining
        if guest.status == Status.ENDED:
            self.refuse(guest.problem)
            self._give_up()
        elif guest.lobby:
            self._joining = None
            self.window.remote_play = remote_play = LanPlay(self.window, guest, host, self.refuse)
            self.window.open_scene(LobbyScene(self.window, remote_play))

    def paint_behind(self, canvas: Canvas) -> None:
        if self._joining:
            canvas.panel(Rect(MIDDLE, 520, 900, 200), theme.CYAN, 32, glow=0.6)
            canvas.text("Knocking at the door…", MIDDLE, 520, theme.HEADING)
        else:
            looks = self, self.trouble, len(self._tables), self.window.activity.touches
            canvas.repeat(looks, self._paint_panels, canvas)

    def _paint_panels(self, canvas: Canvas) -> None:
        self._players.paint(canvas)
        canvas.headed_panel(_HOST, "Host", theme.PINK, "Friends and phones join you")
        canvas.headed_panel(_JOIN, "Join", theme.CYAN, "A room on this network")
        canvas.text("Or reopen a table", _HOST.left + 32, _HOST.top + 288, theme.STRONG, align="left")
        if not self._tables:
            area = _row(_HOST, 442, 248)
            canvas.box(area, theme.INK, 16)
            note = "Tables that you host are saved here. Reopen one, and its guests get their seats back."
            canvas.paragraph(note, area.grown(-30), theme.NOTE, theme.MIST, "centre")
        for caption, _, _, row in _FIELDS.values():
            canvas.text(caption, row.left + 4, row.y, theme.STRONG, theme.MIST, align="left")
        words = self.trouble or "Play on a network that you trust: nothing is encrypted."
        area = Rect.between(_PLAYERS.left + 260, _FOOT_Y, _JOIN.right - 260, _FOOT_Y)
        canvas.paragraph(words, area, theme.STRONG, theme.ROSE if self.trouble else theme.MIST, "centre")
