"""The way in to a LAN party: host a room, reopen a hosted table, or join by address and code."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from game.art.lettering import sign
from game.art.picture import Picture
from game.logic.english import as_sentence
from game.logic.errors import SetupError
from game.net import PORT, Guest, Host, Plan, Status, hosted_tables
from game.net.host import EVERYWHERE
from game.net.roster import CODE_LETTERS
from game.scenes.lan.couch import Couch
from game.scenes.lan.visit import Visit
from game.storage.mods import installed_content
from game.storage.parties import last_party, remember_party, usual_people
from game.storage.tables import ListedTable
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.headings import paint_heading
from game.ui.scene import Scene
from game.ui.window import Window

_COUCH, _HOST, _JOIN = Rect.between(74, 150, 1846, 890).columns(3, 30)
_FOOT_Y, _TABLES = 984, 4
_LIMITS = {"address": 80, "code": 4, "bind": 40, "port": 5}
_CAPTIONS = {"address": "Address", "code": "Code", "bind": "Listen on", "port": "Port"}
HOST, JOIN = "Host a room", "Join"


def _row(panel: Rect, down: float, height: float = 56) -> Rect:
    return Rect(panel.x, panel.top + down, panel.width - 56, height)


_FIELDS = {
    "bind": _row(_HOST, 612),
    "port": _row(_HOST, 682),
    "address": _row(_JOIN, 240),
    "code": _row(_JOIN, 466),
}


class Entrance(Scene):
    def __init__(self, window: Window, game: str) -> None:
        """A new room begins with `game`; its lobby can change that."""
        super().__init__(window)
        self._content, self._choices = installed_content(window.home), last_party(window.home)
        self._game = game or next(iter(self._content.games))
        self._couch = Couch(self, _COUCH, usual_people(window.home), watching=self._choices.watching)
        self._knocking: tuple[Guest, Host | None] | None = None
        self.trouble = ""
        self.focus = JOIN if self._choices.address else HOST
        self.resume()

    def resume(self) -> None:
        self._tables = list(islice(hosted_tables(self.window.home), _TABLES))

    def pictures(self) -> Iterable[Picture]:
        return [_title()]

    def controls(self) -> list[Control]:
        back = Button("Back", Rect(_COUCH.left + 110, _FOOT_Y, 220, 72), self.back, colour=theme.LILAC)
        if self._knocking:
            return [Button("Cancel", back.rect, self.back, colour=theme.LILAC)]
        reopen = [
            Tile(
                f"{saved.table.name} · {saved.summary}",
                _row(_HOST, 304 + 66 * at),
                partial(self.host, saved),
                id=f"reopen {at}",
                colour=theme.PINK,
            )
            for at, saved in enumerate(self._tables)
        ]
        host = partial(self.host, Plan(game=self._game))
        return [
            *self._couch.controls(),
            Button(HOST, _row(_HOST, 136, 76), host, colour=theme.PINK),
            *reopen,
            self._field("bind", "Every network"),
            self._field("port", str(PORT)),
            self._field("address", "As the host shows it"),
            self._field("code", "Four letters"),
            Button(JOIN, _row(_JOIN, 136, 76), self._join, colour=theme.CYAN),
            back,
            *self._keypad("address", "1234567890.:", 312),
            *self._keypad("code", CODE_LETTERS, 538),
        ]

    def _field(self, name: str, prompt: str) -> Control:
        row, choices = _FIELDS[name], self._choices
        rect = Rect.between(row.left + 140, row.top, row.right, row.bottom)
        return self.text_field(
            name, prompt, rect, getattr(choices, name), _LIMITS[name], partial(self._fill, name)
        )

    def _fill(self, name: str, text: str) -> None:
        setattr(self._choices, name, (text.upper() if name == "code" else text)[: _LIMITS[name]])

    def _keypad(self, name: str, letters: str, down: float) -> list[Control]:
        """For a player with only a mouse."""
        text = getattr(self._choices, name)
        places = [key for row in range(3) for key in _row(_JOIN, down + 66 * row).columns(7, 10)]
        keys: list[Control] = [
            Tile(letter, rect, partial(self._fill, name, text + letter), id=f"{name} {letter}")
            for letter, rect in zip(letters, places, strict=False)
        ]
        erase = partial(self._fill, name, text[:-1])
        return [*keys, Tile(f"erase {name}", places[len(letters)], erase, mark="arrow", mark_angle=180)]

    def _remember(self) -> None:
        self._choices.people, self._choices.watching = self._couch.people, self._couch.watching
        remember_party(self.window.home, self._choices)

    def host(self, table: Plan | ListedTable) -> None:
        bind, port = self._choices.bind.strip() or EVERYWHERE, self._choices.port.strip() or str(PORT)
        try:
            if not port.isdecimal():
                raise SetupError("the port must be a number from 1024 to 65535")
            people = self._couch.introduced(hosting=True)
            host = Host(self.window.home, table, bind=bind, port=int(port))
        except SetupError as error:
            self.refuse(as_sentence(error))
            return
        self._remember()
        self.knock(host.join(people, watching=self._couch.watching), host)

    def _join(self) -> None:
        choices, couch = self._choices, self._couch
        try:
            people = couch.introduced(hosting=False)
            guest = Guest.join(
                self.window.home, choices.address, choices.code, people, watching=couch.watching
            )
        except SetupError as error:
            self.refuse(as_sentence(error))
            return
        self._remember()
        self.knock(guest)

    def knock(self, guest: Guest, host: Host | None = None) -> None:
        """Wait for the room's answer, and go in if it is yes."""
        self._knocking, self.trouble = (guest, host), ""

    def refuse(self, reason: str) -> None:
        self.trouble = reason
        self.window.audio.play("refuse")

    def _give_up(self) -> None:
        if self._knocking:
            (guest, host), self._knocking = self._knocking, None
            guest.leave()
            if host:
                host.close()

    def back(self) -> None:
        if self._knocking:
            self._give_up()
        else:
            super().back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._knocking:
            return
        guest, host = self._knocking
        if guest.status == Status.ENDED:
            self.refuse(guest.problem)
            self._give_up()
        elif guest.lobby:
            self._knocking = None
            Visit(self.window, guest, host, self._content, self.refuse).begin()

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(_title(), MIDDLE, 80)
        if self._knocking:
            canvas.panel(Rect(MIDDLE, 520, 900, 200), theme.CYAN, 32, glow=0.6)
            canvas.text("Knocking at the door…", MIDDLE, 520, theme.HEADING)
        else:
            looks = self, self.trouble, len(self._tables), self.window.rest.touches
            canvas.repeat(looks, self._paint_panels, canvas)
        self.paint_controls(canvas)

    def _paint_panels(self, canvas: Canvas) -> None:
        self._couch.paint(canvas)
        paint_heading(canvas, _HOST, "Host", theme.PINK, "Friends and phones join you")
        paint_heading(canvas, _JOIN, "Join", theme.CYAN, "A room on this network")
        canvas.text("Or reopen a table", _HOST.left + 32, _HOST.top + 240, theme.STRONG, align="left")
        if not self._tables:
            area = _row(_HOST, 403, 254)
            canvas.box(area, theme.INK, 16)
            note = "Tables that you host are saved here. Reopen one, and its guests get their seats back."
            canvas.paragraph(note, area.grown(-30), theme.NOTE, theme.MIST, "centre")
        for name, row in _FIELDS.items():
            canvas.text(_CAPTIONS[name], row.left + 4, row.y, theme.STRONG, theme.MIST, align="left")
        words = self.trouble or "Play on a network that you trust: nothing is encrypted."
        area = Rect.between(_COUCH.left + 260, _FOOT_Y, _JOIN.right - 260, _FOOT_Y)
        canvas.paragraph(words, area, theme.STRONG, theme.ROSE if self.trouble else theme.MIST, "centre")


def _title() -> Picture:
    return sign("LAN PARTY", 76, theme.CYAN)
