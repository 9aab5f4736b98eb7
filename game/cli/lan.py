"""`host` and `join`: a room for friends, with a window, a terminal or no screen at all.

For start-up time, whatever loads `game.net` is imported only once it is wanted: no other command needs it.
"""

import sys
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import arguments
from game.cli.leaving import saved_on_leaving
from game.identity import command_line
from game.logic.content import Content
from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat, introduce
from game.scenes import launch, routes
from game.storage.home import Home
from game.storage.parties import BIG_SCREEN, last_party, remember_party, usual_people
from game.storage.tables import ListedTable
from game.terminal.screen import Screen

if TYPE_CHECKING:
    from game.net import Guest, Host

_POLL_SECONDS = 0.2


def host(
    game: arguments.GameName,
    headless: Annotated[bool, typer.Option("--headless", help="Only serve; the first guest leads.")] = False,
    bind: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen on this address alone. Default: on all.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", help="Default: 24024; 0 takes any free one.")
    ] = None,
    allow: Annotated[
        list[str] | None,
        typer.Option(metavar="NETWORK", help="Answer this network too, as in 203.0.113.0/24. Repeatable."),
    ] = None,
    seats: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=32, help="Bots fill the table up to this many.")
    ] = None,
    timer: Annotated[int, typer.Option(metavar="SECONDS", min=0, max=3600, help="A limit on each turn.")] = 0,
    rule: arguments.RuleChoices = None,
    preset: arguments.Preset = None,
    deals: arguments.Deals = None,
    target: arguments.Target = None,
    deck: arguments.SharedDeck = None,
    deck1: arguments.FirstDeck = None,
    deck2: arguments.SecondDeck = None,
    seed: arguments.Seed = None,
    reopen: Annotated[
        bool, typer.Option("--reopen", help="Carry on at the last hosted table of GAME.")
    ] = False,
    table: Annotated[
        str | None, typer.Option("--table", metavar="TABLE", help="Reopen the one with this name or id.")
    ] = None,
    names: arguments.People = None,
    watch: arguments.Watch = False,
    text: arguments.AsText = False,
    windowed: arguments.Windowed = False,
    mute: arguments.Mute = False,
) -> None:
    """Host a room on this network."""
    from game.net import PORT, Host, Plan, hosted_tables
    from game.net.addresses import read_network
    from game.net.host import EVERYWHERE
    from game.net.limits import Limits
    from game.terminal.party import SaveWatch

    home, content = Home.of_user(), arguments.read_content()
    people = (BIG_SCREEN,) if watch else _people(home, names)
    start: Plan | ListedTable
    if reopen or table:
        start = _find_table(hosted_tables(home), game, table, content)
        about = start.game
    else:
        rules = arguments.read_rules(content, game, seats, preset, arguments.with_length(rule, deals, target))
        about, options = rules.game, rules.options.model_dump()
        shared = deck or rules.pack.deck_ids[0]  # the preset's, or else the game's own
        decks = tuple(arguments.read_decks(about, shared, (deck1, deck2), content))
        start = Plan(game=about.id, decks=decks, options=options, seats=seats or 0, timer=timer)
    room = Host(
        home,
        start,
        bind=bind or EVERYWHERE,
        port=PORT if port is None else port,
        seed=seed,
        limits=Limits(networks=tuple(map(read_network, allow or ()))),
    )
    screen = Screen(sys.stdout)

    def offer_to_reopen() -> None:
        if room.table:
            words = ["host", about.id, "--table", room.table.id, "--port", str(room.port)]
            words += ["--bind", bind] if bind else []
            words += [word for network in allow or () for word in ("--allow", network)]
            flags = {"--headless": headless, "--text": text, "--watch": watch}
            words += [flag for flag, is_on in flags.items() if is_on]
            screen.say_unbroken(f"Saved. To carry on: {command_line(*words)}", "aside")

    with saved_on_leaving(home, offer_to_reopen), room:
        screen.say(f"Hosting {about.title}. Nothing is encrypted: use a network that you trust.")
        for invitation in room.invitations:
            screen.say_unbroken(f"  {invitation.command}", "typed")
            screen.say_unbroken(f"  From a phone: {invitation.link}")
        if headless:
            screen.say("Ctrl-C closes the room.", "aside")
            saving = SaveWatch(home, screen)
            while not room.wait_closed(_POLL_SECONDS):
                saving.tell()
        else:
            guest = room.join(people, watching=watch, patient=text)
            _attend(home, guest, room, text=text, windowed=windowed, mute=mute)


def _find_table(hosted: Iterable[ListedTable], game: str, name: str | None, content: Content) -> ListedTable:
    """Its game need not be installed, since a save brings its own."""
    tables = [saved for saved in hosted if not name or saved.table.is_called(name)]
    saved_games = {saved.game.id: saved.game for saved in tables}
    about = replace(content, games={**saved_games, **content.games}).game(game)
    for saved in tables:
        if saved.game.id == about.id:
            return saved
    called, option = (f' called "{name}"', "--table") if name else ("", "--reopen")
    raise SetupError(f"No table of {about.title}{called} has been hosted here. Leave out {option}.")


def join(
    address: Annotated[str, typer.Argument(metavar="ADDRESS", help="As the host shows it, or its link.")],
    code: Annotated[
        str, typer.Option("--code", metavar="CODE", help="The room's code. Default: the last used there.")
    ] = "",
    names: arguments.People = None,
    watch: arguments.Watch = False,
    text: arguments.AsText = False,
    windowed: arguments.Windowed = False,
    mute: arguments.Mute = False,
) -> None:
    """Join a room on this network."""
    from game.net import Guest, Invitation

    home = Home.of_user()
    last, people, to = last_party(home), _people(home, names), Invitation.read(address, code)
    code = to.code or (last.code if last.address == to.address else "")
    if not code:
        raise SetupError("Give the four letters that the host's screen shows, as in --code BCDF.")
    remember_party(home, replace(last, people=list(people), watching=watch, address=to.address, code=code))
    guest = Guest.join(home, address, code, people, watching=watch, patient=text)
    with saved_on_leaving(home), guest:
        _attend(home, guest, None, text=text, windowed=windowed, mute=mute)


def _people(home: Home, names: str | None) -> tuple[Seat, ...]:
    """Raises SetupError."""
    return introduce(usual_people(home) if names is None else [Seat(name) for name in names.split(",")])


def _attend(
    home: Home, guest: "Guest", host: "Host | None", *, text: bool, windowed: bool, mute: bool
) -> None:
    """Be in the room until the player leaves it or closes the window."""
    if text:
        from game.terminal.party import TerminalParty

        TerminalParty(guest, home, Screen(sys.stdout), _typed_lines(), host).attend()
    else:
        launch.run_window(home, windowed=windowed, mute=mute, route=routes.Lan(guest=guest, host=host))


def _typed_lines() -> Iterable[str]:
    # Python aborts at exit if a thread still waits on `sys.stdin`, so this opens a file of its own.
    if sys.stdin is not None:
        with open(sys.stdin.fileno(), encoding=sys.stdin.encoding, errors="replace", closefd=False) as typed:
            yield from typed
            while typed.isatty():  # where Ctrl-D is only a way to say so, and may have to be said twice
                yield "quit"
                yield from typed
