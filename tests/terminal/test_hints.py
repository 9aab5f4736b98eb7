"""Hints and experts at the terminal."""

import io
import threading
from queue import SimpleQueue

import pytest

from game.bots.advice import explained_hints
from game.logic.engines import engine_of
from game.room.room import EXPERT_LOST
from game.terminal.party import TerminalParty
from game.terminal.screen import Screen
from tests.games import GAMES
from tests.net.parties import PATIENCE, Evening, room_at, until
from tests.rooms import room_of
from tests.terminal.playing import piped, room_with
from tests.workers import kill


def in_one_line(text):
    return " ".join(text.split())


@pytest.mark.parametrize("game", [game for game, about in GAMES.items() if not engine_of(about).hint])
def test_a_hint_gives_the_move_its_reason_and_the_odds(hasty_experts, game):
    room = room_of(game, *[f"Guest {at}" for at in range(GAMES[game].usual_seats)])
    best = explained_hints(room.match.rules, room.match.view(room.match.turn))[0]
    expected = f"Hint 1 of {best.of}: {best.move} {best.move.label} {best.why} {best.odds}."
    assert in_one_line(expected) in in_one_line(piped(room, "hint"))


def test_the_next_player_is_given_hints_of_their_own(hasty_experts):
    shown = piped(room_with("president", "Mei,Tom,Ana", "3S 4S", "KS KH 5D", "6D 7D"), "hint\n3S\nhint")
    assert shown.count("Hint 1 of") == 2


def test_a_deal_is_played_out_when_the_worker_is_killed(in_worker, home):
    kill(in_worker)
    shown = in_one_line(piped(room_of("landlord", *["bot:expert"] * 3, home=home), "", home))
    assert shown.count(EXPERT_LOST) == 1 and "results of deal 1" in shown


def test_a_guest_is_not_given_a_hint_that_the_table_has_overtaken(home, held):
    typed, printed = SimpleQueue(), io.StringIO()
    with Evening(home) as evening:
        host = evening.host("landlord")
        guest = evening.join(host, "Mei", patient=True)
        party = threading.Thread(
            target=TerminalParty(guest, home, Screen(printed), iter(typed.get, None)).attend, daemon=True
        )
        party.start()
        until(lambda: "Mei (you, leads)" in printed.getvalue())
        typed.put("start")
        until(lambda: held.finish() or "Mei>" in printed.getvalue())
        typed.put("hint")
        until(lambda: "Thinking…" in printed.getvalue())
        host._server.clock._timer = 1e-9
        until(lambda: guest.connection.is_behind)
        host._server.clock._timer = 0
        until(lambda: held.finish() or "The table moved on" in printed.getvalue())
        assert room_at(host).moves_made and "Hint 1" not in printed.getvalue()
        typed.put("quit")
        party.join(PATIENCE)
