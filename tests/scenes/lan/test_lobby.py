"""Hosting, joining and the lobby, by real clicks and keys."""

import socket
from contextlib import closing

from game.net import Status
from game.scenes.lan.entrance import Entrance
from game.scenes.lan.lobby import LobbyScene
from game.storage.home import Home
from scripts.pilot import Pilot
from scripts.shared_art import share_art
from tests.net.parties import until
from tests.scenes.lan.visits import at_table, fill, frames_until, host_a_room, join, knock, press, sees
from tests.scenes.players import Keyboard


def test_a_window_hosts_arranges_chats_and_starts(pilot, evening):
    host = host_a_room(pilot)
    assert pilot.sees(f"127.0.0.1:{host.port}")
    assert pilot.sees(f"QR code for http://127.0.0.1:{host.port}/#{host.code}")
    tom = evening.join(host, "Tom")
    for door, answer, shown in (("game", "UNO", "UNO"), ("timer", "30 s a turn", "30 s a turn")):
        pilot.click(door)
        pilot.click(answer)
        sees(pilot, shown)
    seats = len(tom.lobby.seats)
    pilot.click("Add a bot")
    until(lambda: len(pilot.window.remote_play.lobby.seats) == seats + 1)
    pilot.click("options")
    fill(pilot, "wager", "Lunch")
    pilot.click("Use these")
    until(lambda: tom.lobby.plan.wager == "Lunch")

    fill(pilot, "chat line", "<b>hello</b>")
    pilot.click("Send")
    until(lambda: any(line.text == "<b>hello</b>" for line in tom.chat))
    sees(pilot, "Waiting for Tom to be ready.")
    tom.ready()
    sees(pilot, "Start when everyone is in.")
    pilot.click("Start")
    table = at_table(pilot).connection.table
    assert (table.names[:2], len(table.seats), tom.lobby.plan.timer) == (["Mei", "Tom"], seats + 1, 30)


def test_one_window_hosts_and_another_joins_it(pilot, tmp_path, art_cache):
    host = host_a_room(pilot)
    share_art(tmp_path, art_cache)
    with closing((other := Pilot(Home(tmp_path))).window):
        join(other, host)
        other.click("Ready")
        pilot.window.switch_to()
        until(lambda: pilot.window.remote_play.lobby.members[-1].ready)
        pilot.click("Start")
        first = at_table(pilot)
        other.window.switch_to()
        second = at_table(other)
        assert first.connection.table == second.connection.table
        assert (first.view.seat, second.view.seat) == (0, 1)
        other.press("M")
        other.type("good luck")
        other.press("ENTER")
        pilot.window.switch_to()
        sees(pilot, "good luck")
        other.window.switch_to()


def test_long_words_and_emoji_in_the_chat_are_shown_whole(pilot, evening):
    tom = evening.join(host_a_room(pilot), "Tom")
    tom.say("W" * 150 + "🦄")
    sees(pilot, "🦄")
    assert "🦄" in pilot.shown()
    assert sum(line.count("W") for line in pilot.shown() if set(line) <= {"W", "🦄"}) == 150


def test_the_keyboard_alone_joins_chats_and_gets_ready(pilot, evening):
    host, keys = evening.host("landlord"), Keyboard(pilot)
    tom = evening.join(host, "Tom")
    keys.use("LAN party")
    for field, text in (("address", f"127.0.0.1:{host.port}"), ("code", host.code)):
        pilot.tab_to(field)
        pilot.type(text)
    keys.use("Join")
    sees(pilot, "Not ready")
    pilot.tab_to("chat line")
    for words in ("one", "two"):
        pilot.type(words)
        pilot.press("ENTER")
    keys.use("Ready")
    until(lambda: not tom.lobby.obstacle and len(tom.lobby.members) == 2)
    assert [line.text for line in tom.chat if line.name] == ["one", "two"]


def test_the_mouse_alone_spells_an_address_and_a_code(pilot, evening):
    host = evening.host("landlord")
    pilot.click("LAN party")
    for field, text in (("address", f"127.0.0.1:{host.port}"), ("code", host.code)):
        pilot.click(f"{field} {text[-1].lower()}")
        pilot.click(f"erase {field}")
        for letter in text:
            pilot.click(f"{field} {letter.lower()}")
    pilot.click("Join")
    frames_until(pilot, lambda: isinstance(pilot.scene, LobbyScene))


def test_each_failure_says_what_to_do(pilot, evening):
    host = evening.host("sorcery")
    knock(pilot, host.port, "AAAA")
    frames_until(pilot, lambda: "code" in pilot.scene.trouble)
    evening.join(host, "Tom", "Ann")
    fill(pilot, "code", host.code)
    pilot.click("Join")
    sees(pilot, "The table is full")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        fill(pilot, "address", f"127.0.0.1:{deaf.getsockname()[1]}")
        pilot.click("Join")
        sees(pilot, "No Cardcade room answers")
    fill(pilot, "port", str(host.port))
    pilot.click("Host a room")
    assert pilot.sees(f"Port {host.port} is busy")


def test_the_host_removes_a_guest_and_a_spectator(pilot, evening):
    host = host_a_room(pilot)
    tom, ann = evening.join(host, "Tom"), evening.join(host, "Ann", watching=True)
    sees(pilot, "Watching: Ann")
    pilot.click("remove 1")
    pilot.click("Remove")
    pilot.click("remove watcher")
    pilot.click("Ann")
    until(lambda: tom.status == ann.status == Status.ENDED)


def test_a_removed_guest_is_told_so_at_the_entrance(pilot, evening):
    host = evening.host("landlord")
    tom = evening.join(host, "Tom")
    join(pilot, host)
    tom.remove(until(lambda: tom.lobby.members[1:])[0])
    sees(pilot, "The host has removed you")
    assert isinstance(pilot.scene, Entrance)
    assert not pilot.window.remote_play.is_live


def test_people_share_the_hosts_screen_or_leave_it_to_the_table(pilot, evening):
    host = host_a_room(pilot)
    tom = evening.join(host, "Tom")
    for change, people in (("+  Share this screen", ["Mei", "Player 1", "Tom"]), ("Only watch", ["Tom"])):
        pilot.click("This screen")
        pilot.click(change)
        pilot.click("Done")
        until(
            lambda people=people: (
                [each.name for each in pilot.window.remote_play.lobby.seats if not each.bot] == people
            )
        )
    tom.ready()
    sees(pilot, "Start when everyone is in.")
    press(pilot, "Start")
    table = at_table(pilot)
    pilot.wait(3)
    assert table.view.seat is None
    assert not pilot.find("Skip to results")
