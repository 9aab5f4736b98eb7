"""A modder edits a game's file, and sets up a table of it."""

from game.scenes import routes
from tests.mods import add_mod

OURS = "games: {ours: {name: %s, based_on: mau_mau, seats: %s, rules: {hand_size: %d}}}"


def dealt(pilot):
    pilot.click("Deal")
    return pilot.scene.connection.rules


def set_up(pilot):
    pilot.window.go(routes.Setup("ours"))
    pilot.wait(0)


def test_an_open_set_up_follows_the_file_and_keeps_what_was_switched(pilot, home):
    add_mod(home, "a", OURS % ("Ours", "2-4", 4))
    set_up(pilot)
    pilot.click("More rules")
    pilot.click("stacking switch")
    add_mod(home, "a", OURS % ("Pairs", "2", 6))
    pilot.wait_until(lambda: pilot.sees("Always 2 players"))
    rules = dealt(pilot)
    assert (rules.game.title, rules.seats, rules.options.hand_size) == ("Pairs", 2, 6)
    assert not rules.options.stacking


def test_the_last_choices_do_not_hide_an_edit_to_a_rule_that_was_left_alone(pilot, home):
    add_mod(home, "a", OURS % ("Ours", "2-4", 4))
    set_up(pilot)
    pilot.click("More rules")
    pilot.click("stacking switch")
    assert dealt(pilot).options.hand_size == 4
    add_mod(home, "a", OURS % ("Ours", "2-4", 6))
    set_up(pilot)
    options = dealt(pilot).options
    assert (options.hand_size, options.stacking) == (6, False)
