"""The mods in force at set-up, and their switches."""

from game.scenes import routes
from game.scenes.menu.scene import Menu
from game.storage.mods import mods_of
from tests.mods import add_mod
from tests.scenes.setup.test_presets import PRANKS


def set_up(pilot, game):
    pilot.window.go(routes.Setup(game))
    pilot.wait(0)


def steps(pilot, *names):
    for name in names:
        pilot.click(name)


def test_a_mod_is_shown_only_where_it_counts_and_its_switch_changes_the_deal(pilot, home):
    add_mod(home, "lucky", "change: {seven: {wild: true}}")
    set_up(pilot, "uno")
    assert not pilot.find("mods")
    set_up(pilot, "crazy_eights")
    pilot.click("Mod: Lucky")
    assert pilot.sees("Changes the 7s.") and pilot.sees("7: is wild.")
    steps(pilot, "Lucky", "Close", "No mods in force", "Close", "Deal")
    assert not pilot.scene.connection.rules.faces["7H"].wild
    set_up(pilot, "crazy_eights")
    steps(pilot, "mods", "Lucky", "Close", "Deal")
    assert pilot.scene.connection.rules.faces["7H"].wild


def test_a_deck_goes_with_its_mod_and_comes_back_with_it(pilot, home):
    add_mod(home, "pranks", PRANKS)
    set_up(pilot, "uno")
    steps(pilot, "Slapstick", "Mod: Pranks", "Pranks", "Close")
    assert not pilot.find("Deck: Pranks") and not pilot.find("Slapstick")
    steps(pilot, "mods", "Pranks", "Close")
    assert pilot.find("Deck: Pranks") and pilot.find("Slapstick").chosen


def test_the_mod_that_holds_the_game_goes_off_only_after_a_question(pilot, home):
    add_mod(home, "family", "games: {ours: {based_on: uno}}")
    set_up(pilot, "ours")
    steps(pilot, "mods", "Family", "Cancel")
    assert mods_of(pilot.window.home)["family"].on and pilot.find("Family").on
    steps(pilot, "Family", "Switch off")
    pilot.wait_until(lambda: isinstance(pilot.scene, Menu), seconds=1)
    assert not mods_of(pilot.window.home)["family"].on


def test_the_rules_as_chosen_go_to_the_game_maker(pilot):
    set_up(pilot, "uno")
    asked = []
    pilot.window.go = asked.append
    steps(pilot, "add", "More rules", "stacking switch", "Save these rules as a game")
    [route] = asked
    assert (route.game, route.options["stacking"], route.deck, route.seats) == ("uno", True, "uno", 5)
