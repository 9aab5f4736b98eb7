"""Installed mods in the window."""

import pytest

from game.art.cards import card_back
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.storage.mods import installed_content
from tests.mods import add_mod, picture

ZAP = "change: {five: {abilities: {when: played, do: [%s]}}}"


def sit(pilot, game):
    home, hands = pilot.window.home, ["5H 4H 6S 7S", "9H 9S", "3S 4S 5S"]
    setup = {"hands": hands} | ({"stock": "3H 7H 7D"} if game == "crazy_eights" else {})
    table = Table((Seat("Mei"), Seat(bot="normal"), Seat(bot="normal")))
    rules = rules_for(game, 3, content=installed_content(home))
    pilot.window.go(routes.Play(Room.new(rules, table, home, 1, setup)))
    pilot.wait(0.1)
    pilot.wait_for_person()


def play_the_five(pilot):
    pilot.click("5H")
    if pilot.scene.controls() and pilot.find("Play"):
        pilot.click("Play")


@pytest.mark.parametrize("game", ["crazy_eights", "president"])
def test_a_swap_asks_for_a_player_and_brings_their_hand(pilot, home, game):
    add_mod(home, "a", ZAP % "swap hands, play again")
    sit(pilot, game)
    play_the_five(pilot)
    pilot.click("aim seat 1")
    pilot.wait_until(lambda: pilot.sees("SWAP!"), seconds=2)
    pilot.wait_for_person()
    pilot.wait(0.5)
    assert set(pilot.cards()) == {"5H", "9H", "9S"} | ({"3H"} if game == "crazy_eights" else set())


@pytest.mark.parametrize("game", ["crazy_eights", "president"])
def test_discarded_and_cleared_cards_leave_the_table(pilot, home, game):
    add_mod(home, "a", ZAP % "discard colour, clear")
    sit(pilot, game)
    play_the_five(pilot)
    pilot.wait_until(lambda: pilot.sees("No more hearts!"), seconds=2)
    pilot.wait_for_person()
    pilot.wait(1)
    assert set(pilot.cards()) == {"6S", "7S"}


def test_a_mods_back_is_on_every_hidden_card(pilot, home):
    add_mod(home, "a", {"c.yaml": "back: a.png", "a.png": picture()})
    sit(pilot, "crazy_eights")
    backs = {each for each in pilot.pictures() if each.name == "back"}
    assert backs == {card_back(installed_content(home).backs["crazy_eights"])}


def test_the_menu_opens_with_a_broken_mod_and_says_so(launch, home):
    add_mod(home, "a", "cards: [")
    pilot = launch()
    pilot.wait_until(lambda: pilot.sees("is skipped"), seconds=3)


def test_setup_turns_the_page_to_a_mods_presets(launch, home):
    presets = (f"{name}: {{exchange: on}}" for name in ("A", "B", "C", "D", "E", "Last"))
    add_mod(home, "a", f"presets: {{president: {{{', '.join(presets)}}}}}")
    pilot = launch()
    pilot.click("president")
    pilot.wait(1)
    pilot.click("More…")
    assert pilot.find("Last")
