"""The way in to a LAN party: host a room, reopen a hosted table, or join by address and code."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from game.art.picture import Picture
from game.logic.errors import SetupError
from game.net import PORT, Guest, Host, Plan, Status, hosted_tables
from game.net.host import EVERYWHERE
from game.net.roster import CODE_LETTERS
from game.scenes.chooser.dialog import GameDialog
from game.scenes.forms import FormScene
from game.scenes.lan.lobby import LobbyScene
from game.scenes.lan.local_players import TITLE, LocalPlayers
from game.scenes.lan.remote_play import LanPlay
from game.scenes.portrait import portrait
from game.scenes.poster import Poster, installed_posters, poster_of
from game.storage.mods import installed_content
from game.storage.parties import last_party, remember_party, usual_people
from game.storage.tables import ListedTable
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Tile
from game.ui.fields import Choice
from game.ui.geometry import Point, Rect, at_least
from game.ui.layout import (
    Aligned,
    Box,
    Drawing,
    Grid,
    Panel,
    Paragraph,
    Slot,
    Text,
    column,
    grid,
    row,
    spring,
)
from game.ui.pane import TitleSign
from game.ui.plates import GAP, headed, inset, page, rule
from game.ui.window import Window

_TABLES, _KEYS_ACROSS, _LEAST_FAN = 4, 7, 100
_WAY_IN, _KEY, _LINE = at_least(height=92), at_least(height=58), at_least(height=56)


class _Field(NamedTuple):
    caption: str
    prompt: str
    limit: int


_FIELDS = {
    "bind": _Field("Listen on", "Every network", 40),
    "port": _Field("Port", str(PORT), 5),
    "address": _Field("Address", "As the host shows it", 80),
    "code": _Field("Code", "Four letters", 4),
}


class Entrance(FormScene):
    title_sign = TitleSign("LAN PARTY", theme.CYAN)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._choices = last_party(window.home)
        self._content = installed_content(window.home)
        self._posters = installed_posters(window.home, self._content)
        self._game = self._posters[0].game
        self._players = LocalPlayers(self, usual_people(window.home), watching=self._choices.watching)
        self._joining: tuple[Guest, Host | None] | None = None
        self.focus = "join" if self._choices.address else "host"
        self.resume()

    def resume(self) -> None:
        self._tables = list(islice(hosted_tables(self.window.home), _TABLES))
        super().resume()

    def pictures(self) -> list[Picture]:
        faces = (portrait(person.avatar) for person in self._players.people)
        return [*poster_of(self._game, self._content).pictures(), *faces]

    def arranged_for(self) -> object:
        return self._joining, self.trouble

    def arrange(self) -> Box:
        if self._joining:
            knocking = Panel(
                Text("Knocking at the door…", theme.HEADING),
                theme.CYAN,
                radius=32,
                padding=(160, 70),
                glow=0.6,
            )
            return page(Aligned(knocking), self.back, way_back="Cancel")
        plates = (
            headed(TITLE.upper(), self._players.box(), theme.GOLD),
            headed("HOST", self._hosting(), theme.PINK),
            headed("JOIN", self._visiting(), theme.CYAN),
        )
        words = self.trouble or "Play on a network that you trust: nothing is encrypted."
        edge, fill, ink = (
            (theme.PINK, theme.WINE, theme.CREAM) if self.trouble else (theme.EDGE, theme.INK, theme.MIST)
        )
        foot = Panel(Paragraph(words, theme.STRONG, ink, "centre"), edge, fill)
        return page(row(*plates, gap=GAP, even=True), self.back, foot=foot)

    def _hosting(self) -> Box:
        poster, pink = poster_of(self._game, self._content), theme.PINK
        tables: list[Box | Tile] = [
            Tile(
                f"{saved.table.name} · {saved.summary}",
                _LINE,
                partial(self.host, saved),
                id=f"reopen {at}",
                colour=pink,
            )
            for at, saved in enumerate(self._tables)
        ]
        note = "Tables that you host are saved here. Reopen one, and its guests get their seats back."
        return column(
            Text("Friends and phones join you", theme.NOTE, theme.MIST, height=40),
            Button("Host a room", _WAY_IN, partial(self.host, Plan(game=self._game)), id="host", colour=pink),
            Box(),
            Choice("Game", _LINE, self._ask_game, id="game", value=poster.title, colour=pink),
            Drawing(partial(_paint_cards, poster), grows=True),
            rule("or reopen a table"),
            *(tables or [inset(Paragraph(note, theme.NOTE, theme.MIST, "centre"))]),
            self._fields("bind", "port"),
            gap=12,
        )

    def _visiting(self) -> Box:
        return column(
            Text("A room on this network", theme.NOTE, theme.MIST, height=40),
            Button("Join", _WAY_IN, self._join, id="join", colour=theme.CYAN),
            spring(),
            self._fields("address"),
            self._keypad("address", "1234567890.:"),
            spring(),
            self._fields("code"),
            self._keypad("code", CODE_LETTERS),
            gap=12,
        )

    def _fields(self, *names: str) -> Box:
        rows = []
        for name in names:
            caption, prompt, limit = _FIELDS[name]
            field = self.text_field(
                name, prompt, _LINE, getattr(self._choices, name), limit, partial(self._fill, name)
            )
            rows.append((Text(caption, theme.STRONG, theme.MIST, "left", width=124), Slot(field, grows=True)))
        return Grid(rows, (14, 12))

    def _ask_game(self) -> None:
        choose = partial(setattr, self, "_game")
        self.window.open_scene(GameDialog(self.window, "Which game?", self._posters, self._game, choose))

    def _fill(self, name: str, text: str) -> None:
        setattr(self._choices, name, (text.upper() if name == "code" else text)[: _FIELDS[name].limit])

    def _keypad(self, name: str, letters: str) -> Box:
        """For a player with only a mouse."""
        text, fill = getattr(self._choices, name), partial(self._fill, name)
        keys = [Tile(each, _KEY, partial(fill, text + each), id=f"{name} {each.lower()}") for each in letters]
        erase = Tile("Erase", _KEY, partial(fill, text[:-1]), id=f"erase {name}", mark="left")
        return grid([*keys, erase], _KEYS_ACROSS, 10)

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


def _paint_cards(poster: Poster, canvas: Canvas, area: Rect) -> None:
    if area.height > _LEAST_FAN:
        poster.paint_fan(canvas, Point(area.x, area.y), min(0.9, area.height / 330))
