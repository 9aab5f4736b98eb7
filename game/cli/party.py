"""What `host` and `join` share: who is at this screen, and being in the room."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.window import open_or_say_why
from game.logic.kernel.seats import Seat, introduce
from game.scenes import routes
from game.storage.home import Home
from game.storage.parties import usual_people
from game.terminal.screen import Screen

if TYPE_CHECKING:
    from game.net import Guest, Host

Names = Annotated[
    str | None, typer.Option("--as", metavar="Mei,Tom", help="Who is at this screen. Default: as last time.")
]
Watch = Annotated[bool, typer.Option("--watch", help="Take no seat; show only the table.")]


def read_people(home: Home, names: str | None) -> tuple[Seat, ...]:
    """Raises SetupError."""
    return introduce(usual_people(home) if names is None else [Seat(name) for name in names.split(",")])


def attend(
    home: Home, guest: "Guest", host: "Host | None", *, text: bool, windowed: bool, mute: bool
) -> None:
    """Be in the room until the player leaves it or closes the window."""
    if text:
        from game.terminal.party import TerminalParty

        TerminalParty(guest, home, Screen(sys.stdout), _typed_lines(), host).attend()
    elif not open_or_say_why(home, windowed=windowed, mute=mute, route=routes.Lan(guest=guest, host=host)):
        raise typer.Exit(1)


def _typed_lines() -> Iterable[str]:
    # Python aborts at exit if a thread still waits on `sys.stdin`, so this opens a file of its own.
    if sys.stdin is not None:
        with open(sys.stdin.fileno(), encoding=sys.stdin.encoding, errors="replace", closefd=False) as typed:
            yield from typed
            while typed.isatty():  # where Ctrl-D is only a way to say so, and may have to be said twice
                yield "quit"
                yield from typed
