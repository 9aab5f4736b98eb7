"""`play` and `resume`: straight to a table, in the window or the terminal."""

import sys
from typing import Annotated

import typer

from game.cli.arguments import (
    AsText,
    FirstDeck,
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
from game.cli.leaving import saved_on_leaving
from game.cli.window import run_in_window
from game.identity import command_line
from game.logic.content import shipped_content
from game.logic.content.games import shipped_games
from game.logic.english import counted, listed
from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.deal_code import Deal
from game.room.connection import LocalConnection
from game.room.retry import among_bots, table_for
from game.room.room import Room
from game.scenes import routes
from game.storage.home import Home
from game.storage.records import with_own_faces
from game.storage.tables import SavedTable, delete_table, open_table, saved_tables
from game.terminal.screen import Screen
from game.terminal.sitting import Sitting
from game.terminal.typist import typist_at


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help=f"{listed(shipped_games(), 'or')}. Not needed with --code."),
    ] = None,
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
    code: Annotated[
        str | None, typer.Option("--code", metavar="CODE", help="Deal the cards of a deal code.")
    ] = None,
    text: AsText = False,
    windowed: Windowed = False,
    mute: Mute = False,
) -> None:
    """Go straight to a new table."""
    home = Home.of_user()
    if code is not None:
        if any(fixed is not None for fixed in (rule or None, preset, deck, deck1, deck2, seed)):
            raise SetupError("a deal code fixes the rules, the decks and the seed; leave those options out")
        deal = Deal.from_code(code, read_content())
        room = table_for(deal, Table(with_own_faces(home, _seats_at(deal, game, seats)), name, wager), home)
    elif game is not None:
        table = Table(with_own_faces(home, read_seats(game, seats)), name, wager)
        rules = read_rules(read_content(), game, len(table.seats), preset, rule, deck, (deck1, deck2))
        room = Room.new(rules, table, home, seed)
    else:
        raise SetupError(f"name a game ({listed(shipped_games(), 'or')}), or give a deal code with --code")
    if text:
        _play_as_text(room, home)
    elif not run_in_window(home, windowed=windowed, mute=mute, route=routes.Play(room)):
        delete_table(home, room.table)  # or else Continue would offer a table that nobody has seen
        raise typer.Exit(1)


def _seats_at(deal: Deal, game: str | None, written: str | None) -> tuple[Seat, ...]:
    about, count = deal.rules.game, deal.rules.seats
    if game is not None and (named := shipped_content().game(game)).id != about.id:
        raise SetupError(f"that code is for {about.title}, not {named.title}")
    seats = among_bots(deal, Seat()) if written is None else read_seats(about.id, written)
    if len(seats) != count:
        raise SetupError(f"that code deals to {counted(count, 'seat')}, and --seats names {len(seats)}")
    return seats


def resume(
    table: Annotated[
        str | None, typer.Argument(metavar="TABLE", help="Its name or id. Default: the last one played.")
    ] = None,
    text: AsText = False,
    windowed: Windowed = False,
    mute: Mute = False,
) -> None:
    """Carry on at a saved table."""
    home = Home.of_user()
    room = Room(open_table(home, _find_table(home, table).table), home)
    if text:
        _play_as_text(room, home)
    elif not run_in_window(home, windowed=windowed, mute=mute, route=routes.Play(room)):
        raise typer.Exit(1)


def _find_table(home: Home, name: str | None) -> SavedTable:
    others = []
    for saved in saved_tables(home):
        if name is None or saved.table.is_called(name):
            return saved
        others.append(f"  {saved.table.name}: {saved.summary}")
    missing = f'No table is called "{name}". These are saved:' if others else "There is no saved table."
    raise SetupError("\n".join([*home.take_notices(), missing, *others]))


def _play_as_text(room: Room, home: Home) -> None:
    screen = Screen(sys.stdout)

    def offer_to_resume() -> None:
        if not room.series.standings.over:
            # By its id, which no later table can take from it and no shell can misread.
            screen.offer(f"Saved. To carry on: {command_line('resume', room.table.id, '--text')}", "aside")

    with saved_on_leaving(home, offer_to_resume):
        try:
            Sitting(LocalConnection(room, patient=True), home, screen, typist_at(sys.stdin, screen)).play()
        except KeyboardInterrupt:
            screen.say("")
            raise
