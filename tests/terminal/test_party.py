"""A room at the terminal, on loopback."""

import io
import threading
from queue import SimpleQueue

import pytest

from game.logic.games import GAMES
from game.terminal.party import TerminalParty
from game.terminal.screen import Screen
from tests.net.parties import PATIENCE, Evening, room_at, until


@pytest.mark.parametrize(
    "game", ["uno", *(pytest.param(each, marks=pytest.mark.full) for each in GAMES if each != "uno")]
)
def test_a_prompt_gives_way_when_the_turn_timer_moves_for_its_player(home, game):
    typed, printed = SimpleQueue(), io.StringIO()
    with Evening(home) as evening:
        host = evening.host(game, timer=1)
        guest = evening.join(host, "Mei", patient=True)
        party = threading.Thread(
            target=TerminalParty(guest, home, Screen(printed), iter(typed.get, None)).attend
        )
        party.start()
        until(lambda: "Mei (you, leads)" in printed.getvalue())
        typed.put("start")
        until(lambda: printed.getvalue().count("s) Mei>") >= 2)
        assert room_at(host).moves_made
        typed.put("lobby")
        until(lambda: printed.getvalue().count("Mei (you, leads)") >= 2)
        typed.put("remove Nobody")
        until(lambda: 'Nobody here is called "Nobody"' in printed.getvalue())
        typed.put("quit")
        party.join(PATIENCE)
        assert not party.is_alive()
