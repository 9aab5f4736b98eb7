"""`join`: a seat in a friend's room, in the window or the terminal."""

from dataclasses import replace
from typing import Annotated

import typer

from game.cli.arguments import AsText, Mute, Windowed
from game.cli.leaving import saved_on_leaving
from game.cli.party import Names, Watch, attend, read_people
from game.logic.errors import SetupError
from game.storage.home import Home
from game.storage.parties import last_party, remember_party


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
    guest = Guest.join(home, address, code, people, watching=watch, patient=text)
    with saved_on_leaving(home), guest:
        attend(home, guest, None, text=text, windowed=windowed, mute=mute)
