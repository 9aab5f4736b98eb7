"""Dropped guests, repeated moves, and a host that goes away."""

import socket

from game.net import Plan, Status, hosted_tables
from tests.net.parties import Player, agree, on_turn, play_out, position_at, room_at, start, until
from tests.net.proxy import Proxy
from tests.net.wires import Wire


def table_with_a_shaky_guest(evening, **limits):
    host = evening.host("landlord", limits=limits)
    proxy = evening.enter_context(Proxy(host.port))
    return host, proxy, *start([evening.join(host, "Mei"), evening.join(host, "Tom", port=proxy.port)])


def test_a_dropped_guest_is_waited_for_and_gets_the_same_seat_back(evening):
    host, proxy, mei, tom = table_with_a_shaky_guest(evening)
    proxy.go_down()
    until(lambda: mei.guest.lobby.members[1].state == "away" and tom.guest.status == Status.RECONNECTING)
    assert "seat is kept" in tom.notice()
    proxy.down = False
    play_out([mei, tom])
    assert agree(host, [mei, tom]) and tom.view.seat == 1


def test_a_bot_stands_in_after_the_grace_period_and_gives_the_seat_back(evening):
    host, proxy, mei, tom = table_with_a_shaky_guest(evening, grace_seconds=0.01)
    proxy.go_down()
    play_out([mei])
    assert any("a bot stands in" in line.text for line in mei.guest.chat)
    proxy.down = False
    until(lambda: agree(host, [tom]) and mei.guest.lobby.members[1].state == "here")


def test_a_restarted_game_finds_its_seat_and_the_old_screen_is_told(evening):
    host, (_, tom) = evening.table("landlord", "Mei", "Tom")
    assert Player(evening.join(host, "Tom")).view.seat == 1
    assert "another screen" in tom.notice()


def test_a_repeated_move_is_applied_once(evening):
    host = evening.host("uno", seats=1)
    wire = evening.enter_context(Wire(host)).hello("Mei")
    wire.send("start")
    at = wire.next("changed")["at"]
    wire.send("play", at=at, move="draw")
    wire.send("play", at=at, move="draw")
    assert "table changed" in wire.reason
    assert room_at(host).moves_made == 1


def test_a_spectators_leaving_changes_nothing(evening):
    host, players = evening.table("landlord", "Mei", "Tom", "Ana")
    before = position_at(host), [player.view for player in players]
    evening.join(host, "Zed", watching=True).leave()
    until(lambda: any("Zed has gone" in line.text for line in players[0].guest.chat))
    assert (position_at(host), [player.view for player in players]) == before
    assert all(len(player.updates) == 1 for player in players)


def test_guests_are_told_when_the_host_quits_and_play_on_when_it_reopens(evening, home):
    host, players = evening.table("landlord", "Mei", "Tom", "Ana")
    on_turn(players).act()
    until(lambda: room_at(host).moves_made)
    host.close()
    host.wait_closed()
    assert all("host has closed the table" in player.notice() for player in players)
    (saved,) = hosted_tables(home)
    again = evening.host(saved, port=host.port)
    assert again.code == host.code and position_at(again) == position_at(host)
    play_out(players)
    assert agree(again, players)


def test_a_table_reopens_from_what_a_crash_leaves(evening, home):
    host, proxy, mei, tom = table_with_a_shaky_guest(evening)
    on_turn([mei, tom])
    (saved,) = until(lambda: list(hosted_tables(home)))  # the first host has had no chance to tidy up
    proxy.go_down()
    assert "out of reach" in tom.notice()
    again = evening.host(saved)
    players = [Player(evening.join(again, name)) for name in ("Tom", "Mei")]
    play_out(players)
    assert agree(again, players) and players[0].view.seat == 1 and again.code == host.code


def test_guests_are_warned_until_a_retry_works_though_nobody_moves(quick_retries, evening, home, full_disk):
    full_disk.fill()
    host, (mei, _) = evening.table("make24", "Mei", "Tom")
    until(lambda: "cannot save" in mei.guest.lobby.warning)
    assert "cannot save" in evening.join(host, "Zed", watching=True).lobby.warning
    assert not any(str(home.folder) in line.text for line in mei.guest.chat)
    full_disk.empty()
    until(lambda: not mei.guest.lobby.warning)
    assert list((home.folder / "tables").glob("*.json"))


def test_guests_are_promised_no_seat_at_a_table_that_was_not_saved(evening, full_disk):
    full_disk.fill()
    host, (mei,) = evening.table("landlord", "Mei")
    host.close()
    assert "could not save it" in mei.notice()


def test_a_request_that_is_too_long_is_refused_before_it_is_sent(evening):
    mei = evening.join(evening.host("sorcery"), "Mei")
    mei.arrange(Plan(game="sorcery", decks=["x" * 100_000]))
    assert "16 KB" in mei.take_notices()[0]
    start([mei])


def test_closing_a_lobby_ends_the_evening(evening):
    host = evening.host("landlord")
    mei = evening.join(host, "Mei")
    host.close()
    until(lambda: mei.status == Status.ENDED)
    assert mei.problem == "The host has closed the room."


def test_a_guest_who_hangs_up_in_the_handshake_leaves_no_error_and_the_door_open(evening, caplog):
    host = evening.host("uno")
    knock = (
        f"GET /ws HTTP/1.1\r\nHost: 127.0.0.1:{host.port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    for _ in range(30):
        with socket.create_connection(("127.0.0.1", host.port)) as line:
            line.sendall(knock.encode())
    assert evening.enter_context(Wire(host)).hello("Tom").next("chat")
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
