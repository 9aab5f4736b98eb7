"""The games in a window that holds a seat in a room."""

import pytest

from game.logic.match import rules_of
from game.net import Status
from game.scenes.games.make24.scene import Make24Table
from game.scenes.lan.entrance import Entrance
from game.scenes.table.celebration import Celebration
from tests.games import GAMES
from tests.net.parties import PATIENCE, Player, play_out, room_at, until
from tests.scenes.lan.visits import (
    at_table,
    fill,
    frames_until,
    host_a_room,
    knock,
    press,
    sees,
    sit_with_tom,
)
from tests.scenes.players import Mouse


def make_moves(pilot, table, tom, count):
    """Mei's by the mouse and Tom's by the hint, until she has made so many or the results are up."""
    connection, send = table.connection, table.connection.send

    def send_and_linger(seat, move):
        """The mouse's player checks each move at once, sooner than any network could answer."""
        send(seat, move)
        until(lambda: connection.is_behind)

    def is_asked():
        tom.act()
        if isinstance(table, Make24Table):
            return table.is_on_top and pilot.find("Skip") and table.spread.is_dealt
        return table.is_my_turn and not table.animator.busy

    connection.send = send_and_linger
    for _ in range(count):
        frames_until(pilot, lambda: is_asked() or isinstance(pilot.scene, Celebration))
        if isinstance(pilot.scene, Celebration):
            return
        if isinstance(table, Make24Table):
            Mouse(pilot).give_answer(rules_of(table.view).solution(table.view.cards))
            frames_until(pilot, lambda: not pilot.find("Skip"))
        else:
            Mouse(pilot).take_turn()


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_played_over_the_wire(pilot, evening, game):
    host, tom, table = sit_with_tom(pilot, evening, game)
    make_moves(pilot, table, Player(tom), 2)
    assert room_at(host).moves_made >= 3
    tom.say("your go")
    sees(pilot, "your go")
    assert pilot.find("Chat")


@pytest.mark.full
@pytest.mark.parametrize("game", ["landlord", "make24"])
def test_the_next_deal_waits_for_everyone(pilot, evening, game):
    host, tom, table = sit_with_tom(pilot, evening, game)
    make_moves(pilot, table, player := Player(tom), 200)
    pilot.wait(1)
    pilot.click("Next deal" if game == "landlord" else "Next round")
    sees(pilot, "Waiting for Tom")
    assert player.view.outcome
    player.connection.next_deal()
    frames_until(pilot, lambda: not table.view.outcome)
    make_moves(pilot, table, player, 1)
    assert room_at(host).series.standings.deal == 2


def test_a_guests_window_follows_the_room_into_a_rematch(pilot, evening):
    host, tom, table = sit_with_tom(pilot, evening, "sorcery", options={"deals": 1})
    player = Player(tom)
    player.connection.send(0, "forfeit")
    sees(pilot, "Mei wins the game")
    pilot.wait(0.5)
    pilot.click("Rematch")
    sees(pilot, "Waiting for Tom")
    assert player.view.outcome
    player.connection.next_deal()
    frames_until(pilot, lambda: at_table(pilot) is not table)
    assert pilot.sees("Duel 1 of 1") and pilot.scene.connection.table.id == room_at(host).table.id


def test_the_game_goes_on_under_the_chat_and_the_pause_menu(pilot, evening):
    host, tom, table = sit_with_tom(pilot, evening, timer=30)
    pilot.press("M")
    pilot.type("hello")
    pilot.press("ENTER")
    until(lambda: [line.text for line in tom.chat if line.name] == ["hello"])
    pilot.click("🔥")
    until(lambda: tom.chat[-1].reaction)
    pilot.press("ESCAPE")
    assert pilot.sees("The game goes on")
    player = Player(tom)
    frames_until(pilot, lambda: player.act() or table.is_my_turn)
    assert table.view == room_at(host).match.view(1)
    assert pilot.find("Resume")
    assert 0 < table.connection.seconds_left <= 30
    assert {str(second) for second in range(21, 31)} & set(pilot.shown())


def test_the_table_shows_who_is_away_and_who_is_stood_in_for(pilot, evening):
    host, tom, _ = sit_with_tom(pilot, evening)
    tom.hang_up()
    sees(pilot, "Away")
    evening.join(host, "Tom").leave()
    sees(pilot, "Bot stands in")


def test_a_spectator_follows_the_room_to_the_next_deal_and_the_lobby(pilot, evening):
    host, (tom,) = evening.table("landlord", "Tom")
    knock(pilot, host.port, host.code, watching=True)
    table = at_table(pilot)
    play_out([tom])
    frames_until(pilot, lambda: isinstance(pilot.scene, Celebration))
    assert not pilot.find("Next deal")
    tom.connection.next_deal()
    frames_until(pilot, lambda: pilot.scene is table)
    tom.guest.adjourn()
    sees(pilot, "Watching: Mei")


def test_a_guest_looks_into_the_lobby_leaves_and_gets_the_seat_back_after_a_restart(pilot, launch, evening):
    _, tom, table = sit_with_tom(pilot, evening)
    for name in ("Pause", "Lobby", "Back to the table"):
        pilot.click(name)
    assert pilot.scene is table
    for name in ("Pause", "Lobby", "Leave", "Leave"):
        pilot.click(name)
    assert isinstance(pilot.scene, Entrance)
    until(lambda: tom.lobby.members[1].state == "gone")
    again = launch()
    again.click("LAN party")
    again.press("ENTER")
    assert at_table(again).connection.people == (1,)


def test_a_guest_is_told_when_the_host_has_gone(pilot, evening):
    host, _, _ = sit_with_tom(pilot, evening)
    host.close()
    sees(pilot, "You can leave from the lobby.")


def test_closing_the_window_tells_the_guests_and_reopening_brings_them_back(pilot, launch, evening):
    host = host_a_room(pilot)
    tom = evening.join(host, "Tom")
    tom.ready()
    until(lambda: pilot.window.remote_play.lobby.members[-1].ready)
    pilot.click("Start")
    first = at_table(pilot).connection.table
    again = launch()
    until(lambda: tom.status == Status.RECONNECTING)
    assert "closed the table" in tom.problem
    assert host.wait_closed(PATIENCE)  # a process that ended would have let go of its port
    again.click("LAN party")
    fill(again, "port", str(host.port))
    press(again, "reopen 0")
    assert at_table(again).connection.table == first
    until(lambda: tom.status == Status.JOINED)


def test_continue_offers_to_host_a_lan_table_again_before_it_shows_any_hand(pilot, launch, evening):
    tom = evening.join(host_a_room(pilot), "Tom")
    tom.ready()
    until(lambda: pilot.window.remote_play.lobby.members[-1].ready)
    pilot.click("Start")
    first = at_table(pilot).connection.table
    again = launch()
    again.click("Continue")
    again.click("Play on at this screen")
    assert not again.window.remote_play.is_live and again.scene.connection.table == first
    again.window.go_home()
    again.click("Continue")
    press(again, "Host it again")
    assert at_table(again).connection.table == first and again.window.remote_play.is_live


def test_two_people_at_one_screen_get_a_cover_between_their_hands(pilot, evening):
    host = evening.host("landlord")
    pilot.click("LAN party")
    pilot.click("+  Share this screen")
    fill(pilot, "address", host.invitations[0].link)
    pilot.click("Join")
    press(pilot, "Start")
    table = at_table(pilot)
    frames_until(pilot, lambda: pilot.find("Show my cards"))
    assert not pilot.cards()
    pilot.wait(0.5)
    pilot.click("Show my cards")
    assert table.view.hand == room_at(host).match.view(table.view.turn).hand


def test_a_show_that_is_left_behind_hurries(pilot, evening):
    host, (tom,) = evening.table("uno", "Tom")
    knock(pilot, host.port, host.code, watching=True)
    table = at_table(pilot)
    play_out([tom])
    frames_until(pilot, lambda: table.view.outcome)
    assert len(table.view.history) > 40
    pilot.wait(4)
    assert not table.animator.busy


def test_a_guest_is_given_the_experts_hint(pilot, evening, hasty_experts):
    _, tom, table = sit_with_tom(pilot, evening)
    player = Player(tom)
    frames_until(pilot, lambda: player.act() or (table.is_my_turn and not table.animator.busy))
    pilot.press("H")
    assert pilot.sees("Hint:") and pilot.sees(table.adviser.hint.why) and pilot.sees("% to win")
