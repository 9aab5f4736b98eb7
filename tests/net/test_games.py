"""Whole games over the wire."""

import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from game.bots.bot import ranked_moves
from game.logic.errors import IllegalMove
from game.logic.kernel.seats import Seat
from game.net import Status
from game.net.messages import Play
from game.resources import ASSETS
from game.terminal.game_loop import GameLoop
from game.terminal.inputs import PipedInput
from game.terminal.screen import Screen
from tests.games import GAMES, small_table
from tests.net.parties import PATIENCE, agree, play_out, position_at, room_at, start, until
from tests.net.proxy import Proxy
from tests.positions import content_with

NAMES = ["Mei", "Tom", "Ana"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_finishes_with_each_screen_agreeing_with_the_host(evening, game):
    host = evening.host(game, seats=small_table(game))
    guests = [evening.join(host, "Mei"), evening.join(host, "Tom"), evening.join(host, "Zed", watching=True)]
    players = start(guests)
    play_out(players)
    assert agree(host, players)
    assert [player.view.seat for player in players] == [0, 1, None]


def test_a_guest_plays_with_the_hosts_modded_cards_without_having_them(evening, tmp_path):
    content = content_with(tmp_path, "    rank: 7\n", "    rank: 7\n    wild: true\n")
    host, (mei,) = evening.table("crazy_eights", "Mei", content=content)
    assert mei.connection.rules.faces["7S"].wild
    play_out([mei])
    assert agree(host, [mei])


def test_people_who_share_a_screen_begin_covered_and_look_in_turn(evening):
    host = evening.host("landlord")
    shared, tom = players = start([evening.join(host, "Mei", "Ana"), evening.join(host, "Tom")])
    assert shared.connection.people == (0, 1) and shared.view.hand == ()
    shared.connection.look(1)
    assert shared.view.hand == room_at(host).match.view(1).hand
    play_out(players)
    shared.connection.next_deal()
    tom.connection.next_deal()
    until(lambda: not shared.view.outcome)
    assert shared.view.seat is None


def test_the_next_deal_waits_until_everyone_has_asked(evening):
    host, players = evening.table("landlord", "Mei", "Tom")
    mei, tom = players
    play_out(players)
    mei.connection.next_deal()
    until(lambda: tom.guest.lobby.members[0].ready)
    assert room_at(host).match.outcome
    tom.connection.next_deal()
    until(lambda: not mei.view.outcome)
    assert mei.updates[-1].standings.deal == 2


def test_the_big_screen_shows_no_hand_and_leads(evening):
    host = evening.host("landlord")
    mei = evening.join(host, "Mei")
    screen = evening.enter_context(host.join([Seat("Table")], watching=True))
    until(lambda: screen.leads and not mei.leads)
    players = start([screen, mei])
    play_out(players)
    assert not any(update.view.hand for update in players[0].updates)


def test_a_wrong_answer_is_refused_at_once_and_a_stale_move_by_a_notice(evening):
    host, (mei,) = evening.table("make24", "Mei", seats=1)
    with pytest.raises(IllegalMove, match=r"unused|worth"):
        mei.connection.send(mei.view.seat, "1")
    mei.guest.request(Play(at=position_at(host), move="skip"))
    mei.connection.send(0, "skip")
    assert "table changed" in until(mei.connection.take_notices)[0]
    play_out([mei])


def test_the_terminal_plays_a_deal_through_a_patient_connection(evening, home):
    host = evening.host("landlord")
    mei, tom = start([evening.join(host, "Mei", patient=True), evening.join(host, "Tom")])

    def typing():
        yield "nonsense"
        for _ in range(200):
            match = room_at(host).match
            yield "no" if match.outcome else str(ranked_moves(match.rules, match.view(0))[0])

    output = io.StringIO()
    screen = Screen(output)
    with ThreadPoolExecutor() as pool:
        loop = pool.submit(GameLoop(mei.connection, home, screen, PipedInput(typing(), screen)).play)
        try:
            play_out([tom])
            loop.result(PATIENCE)
        finally:
            mei.guest.leave()
    assert "results of deal 1" in output.getvalue() and "nonsense" in output.getvalue()


GUEST = """
import sys
from game.storage.home import Home
from tests.net.parties import Evening, Player, play_out, start, until

name, *room = sys.argv[1:]
with Evening(Home.of_user()) as evening:
    if room:
        guest = evening.join(None, name, port=room[0], code=room[1])
        guest.ready()
    else:
        host = evening.host("landlord")
        guest = evening.join(host, name)
        print(host.port, host.code, flush=True)
        until(lambda: len(guest.lobby.members) == 3)
        start([guest])
    player = Player(guest)
    play_out([player])
    guest.say(f"good game from {name}")
    until(lambda: sum("good game" in line.text for line in guest.chat) == 3)
    print(player.view.outcome, sorted(line.text for line in guest.chat if line.name), flush=True)
"""


@pytest.mark.full
def test_three_processes_finish_a_landlord_deal_with_chat(evening):
    def launch(*arguments):
        command = [sys.executable, "-c", GUEST, *arguments]
        process = evening.enter_context(
            subprocess.Popen(command, cwd=ASSETS.parent, stdout=subprocess.PIPE, text=True)
        )
        evening.callback(process.kill)
        return process

    host = launch("Mei")
    room = host.stdout.readline().split()
    (ending,) = {
        each.communicate(timeout=PATIENCE)[0] for each in (host, launch("Tom", *room), launch("Ana", *room))
    }
    assert "Outcome" in ending and all(f"good game from {name}" in ending for name in NAMES)


@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=[pytest.mark.full] * (seed >= 2)) for seed in range(100)]
)
def test_through_a_bad_network_every_client_ends_agreeing_with_the_host(evening, seed):
    game = list(GAMES)[(seed + 3) % len(GAMES)]
    host = evening.host(game, seed=seed, seats=small_table(game))
    proxy = evening.enter_context(Proxy(host.port, seed))
    names = NAMES[: Random(seed).randint(2, min(3, GAMES[game].seats[-1]))]
    players = start([evening.join(host, name, port=proxy.port) for name in names])
    proxy.cut_chance = 0.05
    proxy.go_down()
    proxy.down = False
    play_out(players)
    assert agree(host, players)
    assert all(player.guest.status != Status.ENDED for player in players)
