"""Choosing among many games, under More games."""

from itertools import combinations

import pytest

from game.scenes.chooser.tiles import GameTile
from game.scenes.menu.stands import game_stands
from game.scenes.setup.scene import SetupScene
from tests.games import GAMES
from tests.mods import add_mod, many_games
from tests.scenes.players import Controller, Keyboard, Mouse

LISTED = sorted(GAMES, key=game_stands().__contains__)


def in_sight(pilot):
    tiles = (each for each in pilot.scene.controls() if isinstance(each, GameTile))
    return [tile for tile in tiles if tile.scroll.area.holds(tile.rect)]


def games(pilot):
    return [tile.id for tile in in_sight(pilot)]


@pytest.fixture
def crowded(launch, home):
    add_mod(home, "a", many_games(60))
    pilot = launch()
    pilot.click("More games")
    return pilot


def test_every_shipped_game_is_in_sight_without_scrolling(pilot):
    assert pilot.sees("10 more")
    pilot.click("More games")
    assert games(pilot) == LISTED
    pilot.hover("Whist")
    pilot.click("Rules")
    assert pilot.sees("trump")


def test_the_last_played_comes_first_and_is_two_presses_from_a_deal(launch):
    pilot = launch()
    pilot.sit("make24", ["Mei"])
    pilot.sit("hearts", ["Mei", *["bot:easy"] * 3])
    pilot = launch()
    pilot.click("More games")
    assert games(pilot)[0] == "hearts" and games(pilot)[10:12] == ["make24", "president"]
    pilot = launch()
    pilot.press("ENTER", "ENTER")
    assert pilot.scene.connection.rules.game.id == "hearts"


@pytest.mark.parametrize("hands", [Mouse, Keyboard, Controller])
def test_filters_add_up_and_the_cross_clears_them(pilot, hands):
    player = hands(pilot)
    for step in ("More games", "by players", "2"):
        player.use(step)
    assert games(pilot) == [game for game in LISTED if 2 in GAMES[game].seats]
    for step in ("by kind", "Duel"):
        player.use(step)
    assert games(pilot) == ["sorcery"] and pilot.sees(f"1 of {len(GAMES)} games")
    for step in ("by minutes", "Up to 5 min"):
        player.use(step)
    assert not games(pilot) and pilot.sees("No game fits")
    player.use("Show every game")
    assert games(pilot) == LISTED


def test_landlord_is_a_climbing_game_and_a_filter_outlasts_a_look_at_it(pilot):
    for step in ("More games", "by kind", "Climbing", "Landlord", "Back"):
        pilot.click(step)
    assert "landlord" in games(pilot) and "hearts" not in games(pilot)


def test_a_search_finds_a_game_that_was_out_of_sight(crowded):
    crowded.click("search")
    crowded.type("059 aunt")
    crowded.click("a:game_59")
    assert isinstance(crowded.scene, SetupScene) and not crowded.find("Lesson")


def test_the_wheel_and_the_arrows_reach_the_last_game_and_its_cards_turn_up(crowded):
    crowded.wheel("a:game_0", 20)
    last = LISTED[-1]
    crowded.wait(1)
    tiles = in_sight(crowded)
    assert tiles[-1].id == last and "back" not in crowded.shown()
    for one, other in combinations((tile.rect for tile in tiles), 2):
        assert abs(one.x - other.x) > one.width or abs(one.y - other.y) > one.height
    crowded.wheel(tiles[0], -20)
    crowded.wait(0.5)
    crowded.hover("a:game_0")
    crowded.press(*["DOWN"] * ((len(GAMES) + 59) // 8))
    crowded.wait(0.5)
    assert crowded.scene.focus in games(crowded) and last in games(crowded)


def test_only_the_posters_in_sight_are_drawn_before_it_opens(crowded):
    posters = [each for each in crowded.scene.pictures() if each.name == "poster card"]
    assert len(posters) == sum(len(tile.poster.cards) for tile in in_sight(crowded))
