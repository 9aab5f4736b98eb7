"""`play` and `resume`: straight to a table, in the window or the terminal."""

import sys
from typing import Annotated

import typer

from game.cli import INTERRUPTED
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
    read_rules,
    read_seats,
)
from game.cli.window import run_in_window
from game.identity import COMMAND
from game.logic.errors import SetupError
from game.logic.table import Table
from game.room.connection import LocalConnection
from game.room.room import Room
from game.storage.home import Home
from game.storage.tables import SavedTable, delete_table, saved_tables
from game.terminal.screen import Screen
from game.terminal.sitting import Sitting
from game.terminal.typist import typist_at


def play(
    game: GameName,
    seats: Annotated[
        str | None, typer.Option(metavar="Mei,Tom,bot:normal", help="Who sits where. Default: you and bots.")
    ] = None,
    rule: RuleChoices = None,
    preset: Preset = None,
    deck: SharedDeck = None,
    deck1: FirstDeck = None,
    deck2: SecondDeck = None,
    wager: Annotated[str, typer.Option(metavar="TEXT", help="What is at stake, in words.")] = "",
    name: Annotated[str, typer.Option(metavar="TABLE", help="A name to resume the table by.")] = "",
    seed: Seed = None,
    text: AsText = False,
    windowed: Windowed = False,
    mute: Mute = False,
) -> None:
    """Go straight to a new table."""
    home, table = Home.of_user(), Table(read_seats(game, seats), name, wager)
    rules = read_rules(read_content(), game, len(table.seats), preset, rule, deck, (deck1, deck2))
    room = Room.new(rules, table, home, seed)
    if text:
        _play_as_text(room, home)
    elif not run_in_window(home, windowed=windowed, mute=mute, room=room):
        delete_table(home, room.table)  # or else Continue would offer a table that nobody has seen
        raise typer.Exit(1)


def resume(
    table: Annotated[
        str | None, typer.Argument(metavar="TABLE", help="Its name. Default: the last one played.")
    ] = None,
    text: AsText = False,
    windowed: Windowed = False,
    mute: Mute = False,
) -> None:
    """Carry on at a saved table."""
    home = Home.of_user()
    room = Room(_find_table(home, table), home)
    if text:
        _play_as_text(room, home)
    elif not run_in_window(home, windowed=windowed, mute=mute, room=room):
        raise typer.Exit(1)


def _find_table(home: Home, name: str | None) -> SavedTable:
    others = []
    for saved in saved_tables(home):
        if name is None or saved.table.name.casefold() == name.strip().casefold():
            return saved
        others.append(f"  {saved.table.name}: {saved.summary}")
    missing = f'No table is called "{name}". These are saved:' if others else "There is no saved table."
    raise SetupError("\n".join([*home.take_notices(), missing, *others]))


def _play_as_text(room: Room, home: Home) -> None:
    screen = Screen(sys.stdout)
    try:
        Sitting(LocalConnection(room, patient=True), home, screen, typist_at(sys.stdin, screen)).play()
    except KeyboardInterrupt:
        screen.say("")
        raise typer.Exit(INTERRUPTED) from None
    finally:
        is_saved = any(saved.table.id == room.table.id for saved in saved_tables(home))
        if is_saved and not room.series.standings.over:
            screen.say(f'Saved. To carry on: {COMMAND} resume "{room.table.name}" --text', "aside")
