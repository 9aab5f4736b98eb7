"""`play`, `resume` and `replay`: straight to a table, in the window or the terminal."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli import arguments
from game.cli.leaving import saved_on_leaving
from game.identity import command_line
from game.logic.english import counted
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.deal_code import Deal
from game.room.connection import LocalConnection
from game.room.retry import among_bots, table_for
from game.room.room import Room
from game.scenes import launch, routes
from game.storage.choices import remember_playing
from game.storage.home import Home
from game.storage.records import with_own_faces
from game.storage.replays import open_replay
from game.storage.tables import ListedTable, delete_table, find_table, listed_tables, open_table
from game.terminal.game_loop import GameLoop
from game.terminal.inputs import input_from
from game.terminal.screen import Screen


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=f"{arguments.GAME_HELP} Not needed with --code.")
    ] = None,
    seats: Annotated[
        str | None, typer.Option(metavar="Mei,Tom,bot:normal", help="Who sits where. Default: you and bots.")
    ] = None,
    rule: arguments.RuleChoices = None,
    preset: arguments.Preset = None,
    deals: arguments.Deals = None,
    target: arguments.Target = None,
    deck: arguments.SharedDeck = None,
    deck1: arguments.FirstDeck = None,
    deck2: arguments.SecondDeck = None,
    wager: Annotated[str, typer.Option(metavar="TEXT", help="What is at stake, in words.")] = "",
    name: Annotated[str, typer.Option(metavar="TABLE", help="A name to resume the table by.")] = "",
    seed: arguments.Seed = None,
    code: Annotated[
        str | None, typer.Option("--code", metavar="CODE", help="Deal the cards of a deal code.")
    ] = None,
    text: arguments.AsText = False,
    windowed: arguments.Windowed = False,
    mute: arguments.Mute = False,
) -> None:
    """Go straight to a new table."""
    home, content = Home.of_user(), arguments.read_content()
    about = None if game is None else arguments.read_game(content, game)
    rule = arguments.with_length(rule, deals, target)
    if code is not None:
        if any(fixed is not None for fixed in (rule or None, preset, deck, deck1, deck2, seed)):
            raise SetupError("a deal code fixes the rules, the decks and the seed; leave those options out")
        deal = Deal.from_code(code, content)
        room = table_for(deal, Table(with_own_faces(home, _seats_at(deal, about, seats)), name, wager), home)
    elif about:
        table = Table(with_own_faces(home, arguments.read_seats(about, seats)), name, wager)
        rules = arguments.read_rules(content, about.id, len(table.seats), preset, rule, deck, (deck1, deck2))
        room = Room.new(rules, table, home, seed)
    else:
        raise SetupError(
            f'name a game, as "{command_line("games")}" lists them, or give a deal code with --code'
        )
    try:
        _sit_at(room, home, text=text, windowed=windowed, mute=mute)
    except launch.NoWindow:
        delete_table(home, room.table)  # or else Continue would offer a table that nobody has seen
        raise


def _seats_at(deal: Deal, named: Game | None, written: str | None) -> tuple[Seat, ...]:
    about, count = deal.rules.game, deal.rules.seats
    if named and named.id != about.id:
        raise SetupError(f"that code is for {about.title}, not {named.title}")
    seats = among_bots(deal, Seat()) if written is None else arguments.read_seats(about, written)
    if len(seats) != count:
        raise SetupError(f"that code deals to {counted(count, 'seat')}, and --seats names {len(seats)}")
    return seats


def resume(
    table: Annotated[
        str | None, typer.Argument(metavar="TABLE", help="Its name or id. Default: the last one played.")
    ] = None,
    text: arguments.AsText = False,
    windowed: arguments.Windowed = False,
    mute: arguments.Mute = False,
) -> None:
    """Carry on at a saved table."""
    home = Home.of_user()
    room = Room(open_table(home, _table_to_resume(home, table).table), home)
    _sit_at(room, home, text=text, windowed=windowed, mute=mute)


def _table_to_resume(home: Home, name: str | None) -> ListedTable:
    if found := next(listed_tables(home), None) if name is None else find_table(home, name):
        return found
    others = [f"  {each.table.name}: {each.summary}" for each in listed_tables(home)]
    missing = f'No table is called "{name}". These are saved:' if others else "There is no saved table."
    raise SetupError("\n".join([*home.take_notices(), missing, *others]))


def _sit_at(room: Room, home: Home, *, text: bool, windowed: bool, mute: bool) -> None:
    screen = Screen(sys.stdout)

    def offer_to_resume() -> None:
        if text and not room.series.standings.over:
            # By its id, which no later table can take from it and no shell can misread.
            screen.say_unbroken(
                f"Saved. To carry on: {command_line('resume', room.table.id, '--text')}", "aside"
            )

    with saved_on_leaving(home, offer_to_resume):
        if not text:
            launch.run_window(home, windowed=windowed, mute=mute, route=routes.Play(room))
            return
        remember_playing(home, room.match.rules.game.id)
        for mod in arguments.mods_told(room.match.rules):
            screen.say(f"Mod in force · {mod}", "notice")
        try:
            GameLoop(LocalConnection(room, patient=True), home, screen, input_from(sys.stdin, screen)).play()
        except KeyboardInterrupt:
            screen.say("")
            raise


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .replay file.")],
    windowed: arguments.Windowed = False,
    mute: arguments.Mute = False,
) -> None:
    """Watch a recorded deal."""
    route = routes.Replay(open_replay(file))
    with saved_on_leaving(home := Home.of_user()):
        launch.run_window(home, windowed=windowed, mute=mute, route=route)
