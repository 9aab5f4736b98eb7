"""`host`: a room for friends to join, with a window, a terminal or no screen at all."""

import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from game.cli.arguments import (
    AsText,
    FirstDeck,
    GameName,
    Mute,
    Preset,
    RuleChoices,
    SecondDeck,
    Seed,
    SharedDeck,
    Windowed,
    read_content,
    read_decks,
    read_rules,
)
from game.cli.leaving import saved_on_leaving
from game.cli.party import Names, Watch, attend, read_people
from game.identity import command_line
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.storage.home import Home
from game.storage.parties import BIG_SCREEN
from game.storage.tables import SavedTable
from game.terminal.saving import SaveWatch
from game.terminal.screen import Screen

_GLANCE_SECONDS = 0.2


def host(
    game: GameName,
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
    rule: RuleChoices = None,
    preset: Preset = None,
    deck: SharedDeck = None,
    deck1: FirstDeck = None,
    deck2: SecondDeck = None,
    seed: Seed = None,
    reopen: Annotated[
        bool, typer.Option("--reopen", help="Carry on at the last hosted table of GAME.")
    ] = False,
    table: Annotated[
        str | None, typer.Option("--table", metavar="TABLE", help="Reopen the one with this name or id.")
    ] = None,
    names: Names = None,
    watch: Watch = False,
    text: AsText = False,
    windowed: Windowed = False,
    mute: Mute = False,
) -> None:
    """Host a room on this network."""
    # Only now, since no other command needs a web server loaded.
    from game.net import PORT, Host, Plan, hosted_tables
    from game.net.addresses import read_network
    from game.net.host import EVERYWHERE
    from game.net.limits import Limits

    home, content = Home.of_user(), read_content()
    rules = read_rules(content, game, seats, preset, rule)
    people = (BIG_SCREEN,) if watch else read_people(home, names)
    decks = tuple(read_decks(rules.game, deck, (deck1, deck2), content))
    plan = Plan(
        game=rules.game.id, decks=decks, options=rules.options.model_dump(), seats=seats or 0, timer=timer
    )
    room = Host(
        home,
        _find_table(hosted_tables(home), rules.game, table) if reopen or table else plan,
        bind=bind or EVERYWHERE,
        port=PORT if port is None else port,
        seed=seed,
        limits=Limits(networks=tuple(map(read_network, allow or ()))),
    )
    screen = Screen(sys.stdout)

    def offer_to_reopen() -> None:
        if room.table:
            words = ["host", plan.game, "--table", room.table.id, "--port", str(room.port)]
            words += ["--bind", bind] if bind else []
            words += [word for network in allow or () for word in ("--allow", network)]
            words += ["--headless"] * headless + ["--text"] * text + ["--watch"] * watch
            screen.offer(f"Saved. To carry on: {command_line(*words)}", "aside")

    with saved_on_leaving(home, offer_to_reopen), room:
        screen.say(f"Hosting {rules.game.title}. Nothing is encrypted: use a network that you trust.")
        for invitation in room.invitations:
            screen.offer(f"  {invitation.command}", "typed")
            screen.offer(f"  From a phone: {invitation.link}")
        if headless:
            screen.say("Ctrl-C closes the room.", "aside")
            saving = SaveWatch(home, screen)
            while not room.wait_closed(_GLANCE_SECONDS):
                saving.tell()
        else:
            guest = room.join(people, watching=watch, patient=text)
            attend(home, guest, room, text=text, windowed=windowed, mute=mute)


def _find_table(hosted: Iterable[SavedTable], game: Game, name: str | None) -> SavedTable:
    for saved in hosted:
        if (not name or saved.table.is_called(name)) and saved.series.match.rules.game.id == game.id:
            return saved
    called, option = (f' called "{name}"', "--table") if name else ("", "--reopen")
    raise SetupError(f"No table of {game.title}{called} has been hosted here. Leave out {option}.")
