"""The terminal lays out the table model, and loses none of it."""

import io

import pytest
from rich.cells import cell_len

from game.logic.engines import description_of
from game.logic.kernel.seats import Seat, Table
from game.logic.kernel.view import Standings
from game.terminal.inspection import inspect
from game.terminal.layout import TextLayout
from game.terminal.screen import Screen
from tests.games import GAMES
from tests.random_play import positions
from tests.terminal.playing import piped, room_with
from tests.terminal.table_checks import check_terminal

SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 12))]


def some_positions(game, seed, most=5):
    """Spread over the deal, with its first and its last."""
    seats = GAMES[game].usual_seats if seed == 0 else GAMES[game].seats[-seed % len(GAMES[game].seats)]
    length = sum(1 for _ in positions(game, seats, seed))
    return positions(game, seats, seed, every=length // most + 1)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_all_that_the_model_holds_can_be_seen_and_each_offer_made(game, seed):
    for match, _ in some_positions(game, seed):
        check_terminal(match)


@pytest.mark.parametrize("game", GAMES)
def test_at_forty_columns_nothing_is_cut_short(game, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    for match, _ in some_positions(game, 1, most=3):
        seats = match.rules.seats
        table = Table(tuple(Seat(f"{'欧阳梅' * 3}{at}", bot="expert") for at in range(seats)))
        view, standings = match.view(match.turn or 0), Standings(12, (-120,) * seats, False)
        model = description_of(match.rules).describe(view, table, standings)
        layout, screen = TextLayout(model, 40), Screen(output := io.StringIO())
        screen.show(layout.board(), layout.results(model.results) if model.results else layout.hand())
        if any(piece.text for piece in model.pieces.values()):
            screen.show(inspect(model, "", 40))
        assert "…" not in output.getvalue()
        assert max(map(cell_len, output.getvalue().splitlines())) <= 40


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("inspect red skip", "The next player is skipped"),
        ("Inspect WILD", "wild-draw4"),
        ("inspect pile", "Pile, from the top"),
        ("inspect hand 1", "A plain card."),
        ("inspect", "Cards in sight"),
        ("inspect blue-7", "Line 1: No such card is in sight."),
    ],
)
def test_any_card_in_sight_can_be_inspected_and_no_other(line, shown):
    room = room_with("uno", "Mei,bot", "red-1 red-skip wild wild-draw4", "blue-7 blue-8", stock="red-9 red-8")
    assert shown in piped(room, line).partition(f"Mei> {line}\n")[2]
    assert room.moves_made == 0
