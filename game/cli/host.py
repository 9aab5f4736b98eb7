"""`host`: a room for friends to join, with a window, a terminal or no screen at all."""

import sys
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
from game.cli.party import Names, Watch, attend, read_people
from game.identity import COMMAND
from game.logic.errors import SetupError
from game.storage.home import Home
from game.storage.parties import BIG_SCREEN
from game.terminal.screen import Screen


def host(
    game: GameName,
    headless: Annotated[bool, typer.Option("--headless", help="Only serve; the first guest leads.")] = False,
    bind: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen on this address alone. Default: on all.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", help="Default: 24024; 0 takes any free one.")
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
    names: Names = None,
    watch: Watch = False,
    text: AsText = False,
    windowed: Windowed = False,
    mute: Mute = False,
) -> None:
    """Host a room on this network."""
    # Only now, since no other command needs a web server loaded.
    from game.net import PORT, Host, Plan, hosted_tables
    from game.net.host import EVERYWHERE

    home, content = Home.of_user(), read_content()
    rules = read_rules(content, game, seats, preset, rule)
    people = (BIG_SCREEN,) if watch else read_people(home, names)
    decks = tuple(read_decks(rules.game, deck, (deck1, deck2), content))
    plan = Plan(
        game=rules.game.id, decks=decks, options=rules.options.model_dump(), seats=seats or 0, timer=timer
    )
    saved = (each for each in hosted_tables(home) if each.series.match.rules.game.id == plan.game)
    if (table := next(saved, None) if reopen else plan) is None:
        raise SetupError(f"No table of {rules.game.title} has been hosted here. Leave out --reopen.")
    port = PORT if port is None else port
    room = Host(home, table, bind=bind or EVERYWHERE, port=port, content=content, seed=seed)
    with room:
        screen = Screen(sys.stdout)
        screen.say(f"Hosting {rules.game.title}. Nothing is encrypted: use a network that you trust.")
        for invitation in room.invitations:
            screen.say(f"  {COMMAND} join {invitation.address} --code {invitation.code}", "typed")
            screen.say(f"  From a phone: {invitation.link}")
        if headless:
            screen.say("Ctrl-C closes the room.", "aside")
            room.wait_closed()
        else:
            guest = room.join(people, watching=watch, patient=text)
            attend(home, guest, room, text=text, windowed=windowed, mute=mute)
