"""Choosing a room's game, match and partners."""

from tests.mods import add_mod
from tests.net.parties import until
from tests.scenes.lan.visits import at_table, frames_until, host_a_room, join, press, sees


def test_the_leader_chooses_the_game_the_match_and_a_friend_for_a_partner(pilot, evening):
    for step in ("LAN party", "game", "Spades", "Host a room"):
        press(pilot, step)
    frames_until(pilot, lambda: pilot.find("partners"))
    tom = evening.join(pilot.window.remote_play.host, "Tom")
    sees(pilot, "Tom and")
    pilot.click("Change partners")
    sees(pilot, "Mei and Tom")
    pilot.click("match")
    pilot.click("deals 2")
    until(lambda: tom.lobby.length == "2 deals")
    tom.ready()
    sees(pilot, "Start when everyone is in.")
    pilot.click("Start")
    connection = at_table(pilot).connection
    assert connection.table.names[::2] == ["Mei", "Tom"]
    assert (connection.rules.options.deals, connection.rules.target) == (2, 0)


def test_only_games_with_room_for_everyone_are_offered(pilot, evening):
    evening.join(host_a_room(pilot), "Tom", "Zoë")
    sees(pilot, "Zoë")
    pilot.click("Change game")
    assert pilot.sees("for 3 people") and pilot.find("Hearts") and not pilot.find("Sorcery")


def test_a_guest_without_the_hosts_mod_reads_its_pictured_rules_and_is_told_what_needs_the_mod(
    pilot, evening
):
    evening.home = evening.other_home("host")
    add_mod(evening.home, "a", "games: {mine: {about: Our own., based_on: landlord}}")
    join(pilot, evening.host("a:mine"))
    assert pilot.sees("Our own.")
    pilot.click("match")
    assert pilot.sees("needs the host's mod")
    pilot.click("Rules")
    assert "RJ" in pilot.shown()


def test_the_lobby_says_when_there_are_too_few_cards(evening):
    tom = evening.join(evening.host("uno", seats=5, options={"hand_size": 21}), "Tom")
    assert "5 hands of 21" in tom.lobby.obstacle and tom.lobby.rules.sections
