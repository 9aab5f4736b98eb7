"""The chooser away from the menu, and games whose mod has gone."""

import shutil

import pytest

from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.scenes.menu.scene import Menu
from game.scenes.run.map import RunMap
from game.storage.choices import remember_playing
from game.storage.mods import installed_content
from tests.mods import add_mod, many_games
from tests.rooms import play_on
from tests.runs import run_of

MINE = "games: {tiny_duel: {name: Tiny, based_on: president, seats: 3, presets: {Swap: {exchange: on}}}}"


def play(home, game):
    rules = rules_for(game, 3, content=installed_content(home))
    play_on(Room.new(rules, Table((Seat("Mei"), Seat("Tom"), Seat(bot="easy"))), home, seed=1))
    remember_playing(home, game)


@pytest.fixture
def bereft(launch, home):
    """The last game played was a mod's, which has since been deleted."""
    folder = add_mod(home, "a", MINE)
    play(home, "president")
    play(home, "a:tiny_duel")
    shutil.rmtree(folder)
    return launch()


def test_the_menu_passes_over_a_game_that_has_gone(bereft):
    assert bereft.scene.focus == "president" and not bereft.find("a:tiny_duel")


def test_the_records_keep_a_game_that_has_gone_and_compare_everyone_at_it(bereft):
    bereft.click("Records")
    assert {"President", "Tiny Duel"} <= set(bereft.shown()) and not bereft.sees("Hearts")
    for step in ("show", "search"):
        bereft.click(step)
    bereft.type("tiny")
    assert bereft.sees("Not installed")
    bereft.click("a:tiny_duel")
    assert not bereft.sees("President") and bereft.shown().count("Tom") == 3  # player, row and rival


def test_replays_can_be_narrowed_to_a_game_that_has_gone(bereft):
    for step in ("Replays", "show", "search"):
        bereft.click(step)
    bereft.type("tiny")
    bereft.click("a:tiny_duel")
    assert bereft.find("replay 0").replay.rules.game.title == "Tiny" and not bereft.find("replay 1")
    for step in ("show", "All games"):
        bereft.click(step)
    assert bereft.find("replay 1")


def test_a_set_up_closes_when_its_mod_goes(launch, home):
    folder = add_mod(home, "a", MINE)
    pilot = launch()
    pilot.window.go(routes.Setup("tiny_duel"))
    pilot.wait(0)
    shutil.rmtree(folder)
    pilot.wait_until(lambda: isinstance(pilot.scene, Menu), seconds=30)
    assert pilot.sees("Tiny has gone from the mods")


def test_game_night_offers_a_mods_games_and_their_modes(launch, home):
    add_mod(home, "a", {"mine.yaml": MINE, "many.yaml": many_games(20)})
    pilot = launch()
    pilot.window.open_scene(RunMap(pilot.window, room := run_of(home, "Mei", "Tom", "Zoë", with_mods=True)))
    pilot.wait(0)
    pilot.click("Pick a game")
    assert not pilot.find("sorcery") and not pilot.find("by players")
    pilot.click("search")
    pilot.type("tiny")
    for step in ("Tiny", "Swap", "Play"):
        pilot.click(step)
    rules = room.run.playing.series.match.rules
    assert (rules.game.id, rules.options.exchange) == ("a:tiny_duel", True)
