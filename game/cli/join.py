"""`join`: a seat in a friend's room, in the window or the terminal."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.arguments import AsText, Mute, Windowed
from game.cli.window import open_window
from game.logic.errors import SetupError
from game.logic.games import GAMES
from game.logic.table import Seat, introduce
from game.storage.home import Home
from game.storage.mods import installed_content
from game.storage.parties import last_party, remember_party, usual_people
from game.terminal.screen import Screen

if TYPE_CHECKING:
    from game.net import Guest, Host
    from game.ui.window import Window

Names = Annotated[
    str | None, typer.Option("--as", metavar="Mei,Tom", help="Who is at this screen. Default: as last time.")
]
Watch = Annotated[bool, typer.Option("--watch", help="Take no seat; show only the table.")]


def join(
    address: Annotated[str, typer.Argument(metavar="ADDRESS", help="As the host shows it, or its link.")],
    code: Annotated[
        str, typer.Option("--code", metavar="CODE", help="The room's code. Default: the last used there.")
    ] = "",
    names: Names = None,
    watch: Watch = False,
    text: AsText = False,
    windowed: Windowed = False,
    mute: Mute = False,
) -> None:
    """Join a room on this network."""
    from game.net import Guest, Invitation  # only now, since no other command needs a web server loaded

    home = Home.of_user()
    last, people, to = last_party(home), read_people(home, names), Invitation.read(address, code)
    code = to.code or (last.code if last.address == to.address else "")
    if not code:
        raise SetupError("Give the four letters that the host's screen shows, as in --code BCDF.")
    remember_party(home, replace(last, people=list(people), watching=watch, address=to.address, code=code))
    with Guest.join(home, address, code, people, watching=watch, patient=text) as guest:
        attend(home, guest, None, text=text, windowed=windowed, mute=mute)


def read_people(home: Home, names: str | None) -> tuple[Seat, ...]:
    """Raises SetupError."""
    return introduce(usual_people(home) if names is None else [Seat(name) for name in names.split(",")])


def attend(
    home: Home, guest: "Guest", host: "Host | None", *, text: bool, windowed: bool, mute: bool
) -> None:
    """Be in the room until the player leaves it or closes the window."""

    def knock(window: "Window") -> None:
        from game.scenes.lan.entrance import Entrance

        entrance = Entrance(window, next(iter(GAMES)), installed_content(home))
        entrance.knock(guest, host)
        window.open_scene(entrance)

    if text:
        from game.terminal.party import TerminalParty

        TerminalParty(guest, home, Screen(sys.stdout), _typed_lines()).attend()
    elif not open_window(home, windowed=windowed, mute=mute, begin=knock):
        raise typer.Exit(1)


def _typed_lines() -> Iterable[str]:
    # Python aborts at exit if a thread still waits on `sys.stdin`, so this opens a file of its own.
    if sys.stdin is not None:
        with open(sys.stdin.fileno(), encoding=sys.stdin.encoding, errors="replace", closefd=False) as typed:
            yield from typed
