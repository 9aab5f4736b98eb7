"""A room at the terminal, on loopback."""

import io
import threading
from queue import SimpleQueue

import pytest

from game.logic.kernel.seats import Seat
from game.net import Status
from game.net.limits import Limits
from game.terminal.party import TerminalParty
from game.terminal.screen import Screen
from tests.games import GAMES
from tests.net.conftest import evening
from tests.net.parties import PATIENCE, room_at, until

__all__ = ["evening"]


class Terminal:
    def __init__(self, evening, guest, home, host=None):
        self.guest, self._typed, self._printed = guest, SimpleQueue(), io.StringIO()
        party = TerminalParty(guest, home, Screen(self._printed), iter(self._typed.get, None), host)
        self.thread = threading.Thread(target=party.attend)
        self.thread.start()
        evening.callback(self.thread.join, PATIENCE)
        evening.callback(self._typed.put, None)
        self.shows("(you")

    def type(self, *lines):
        for line in lines:
            self._typed.put(line)

    def shows(self, words, times=1):
        return until(lambda: " ".join(self._printed.getvalue().split()).count(words) >= times)


def hosting(evening, game, **plan):
    host = evening.host(game, **plan)
    own = evening.enter_context(host.join([Seat("Mei")], patient=True))
    return host, Terminal(evening, own, evening.home, host)


def test_pasted_chat_all_arrives_in_order_even_if_quit_follows_it(evening):
    host, mei = hosting(evening, "uno", limits={"messages_a_second": Limits().messages_a_second})
    tom, lines = evening.join(host, "Tom"), [f"line {number}" for number in range(25)]
    mei.type(*(f"say {line}" for line in lines), "quit")
    until(lambda: tom.status == Status.ENDED)
    assert [line.text for line in tom.chat if line.name] == lines


def test_whatever_else_is_pasted_is_refused_by_name_and_the_room_stays_open(evening):
    host, mei = hosting(evening, "uno", limits={"messages_a_second": Limits().messages_a_second})
    tom = evening.join(host, "Tom")
    mei.type("Dear all,", "say " + "long " * 5000, *["ready"] * 100, *["say again"] * 200, "help")
    mei.shows("At any time:", times=2)
    mei.shows('Not sent: "Dear all,". Begin a line with "say"')
    mei.shows('…". A line can have 300 characters at most.')
    mei.shows('Not sent: "ready". The limit is 20 messages a second.')
    mei.shows('Not sent: "again". 100 lines are waiting to go.')
    until(lambda: any(line.text == "again" for line in tom.chat))
    assert [member.state for member in tom.lobby.members] == ["here", "here"]
    mei.guest._outbox.chat.clear()  # or leaving would wait for it


def test_a_host_who_wants_no_next_deal_is_back_in_the_lobby(evening):
    host, mei = hosting(evening, "sorcery")
    tom = evening.join(host, "Tom", watching=True)
    mei.type("start")
    mei.shows("Mei>")
    mei.type("forfeit")
    mei.shows("Next duel?")
    mei.type("no")
    until(lambda: not tom.lobby.playing)
    assert tom.status == Status.JOINED and host._server.roster.leader.name == "Mei"


def test_the_hosts_lobby_tells_of_a_failed_save_and_quitting_asks_first(evening, full_disk):
    host, mei = hosting(evening, "sorcery")
    full_disk.fill()
    mei.type("start")
    mei.shows("Mei>")
    mei.type("lobby")
    mei.shows("Play goes on, and Cardcade keeps trying.")
    mei.type("quit", "who")
    mei.shows('Type "quit" again to leave and lose it.')
    assert not host.wait_closed(0)
    mei.type("quit", "quit")
    assert host.wait_closed(PATIENCE)


def test_a_guest_is_warned_at_each_prompt_while_the_host_cannot_save(evening, full_disk):
    host, toms = evening.host("sorcery"), evening.other_home("Tom")
    tom = Terminal(evening, evening.join(host, "Tom", home=toms, patient=True), toms)
    full_disk.fill()
    tom.type("start")
    tom.shows("The host cannot save.")
    tom.shows("Tom>")
    tom.type("nonsense", "nonsense")
    tom.shows("the latest moves are lost. Tom>", times=2)


@pytest.mark.parametrize(
    "game", ["uno", *(pytest.param(each, marks=pytest.mark.full) for each in GAMES if each != "uno")]
)
def test_a_prompt_gives_way_when_the_turn_timer_moves_for_its_player(evening, game):
    host = evening.host(game, timer=1)
    mei = Terminal(evening, evening.join(host, "Mei", patient=True), evening.home)
    mei.type("start")
    mei.shows("s) Mei>", times=2)
    assert room_at(host).moves_made
    mei.type("lobby")
    mei.shows("Mei (you, leads)", times=2)
    mei.type("remove Nobody")
    mei.shows('Nobody here is called "Nobody"')
    mei.type("quit")
    mei.thread.join(PATIENCE)
    assert not mei.thread.is_alive()
