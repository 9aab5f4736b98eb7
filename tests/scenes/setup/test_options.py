"""Options, presets, partners and the length of a match, as a table is set up."""

import pytest

from game.logic.engines import engine_of
from game.logic.kernel.options import MATCH_LENGTH
from game.scenes import routes
from game.scenes.setup.scene import SetupScene
from tests.games import GAMES
from tests.mods import add_mod
from tests.scenes.players import Controller, Keyboard, Mouse


def click(pilot, *steps):
    for step in steps:
        pilot.click(step)


def dealt(pilot):
    pilot.click("Deal")
    return pilot.scene.connection.rules


@pytest.mark.parametrize("hands", [Mouse, Keyboard, Controller])
def test_a_number_of_deals_replaces_the_target_and_outlasts_a_change_of_preset(pilot, hands):
    pilot.click("Hearts")
    assert pilot.sees("To −100")
    for step in ("match", "deals 3", "Keep your hand"):
        hands(pilot).use(step)
    assert pilot.sees("3 deals") and "Custom" not in pilot.shown() and pilot.find("Keep your hand").chosen
    options = dealt(pilot).options
    assert (options.deals, options.target, options.passing) == (3, 0, "none")


def test_a_target_can_be_typed_and_is_remembered_until_the_games_own_is_chosen(launch):
    pilot = launch()
    click(pilot, "Hearts", "match", "target")
    pilot.type("lots")
    pilot.click("Done")
    assert pilot.sees("Type a number from 1 to 9999")
    pilot.click("target")
    pilot.type("-75")
    pilot.press("ENTER")
    assert dealt(pilot).target == -75

    pilot = launch()
    pilot.click("Hearts")
    assert pilot.sees("To −75")
    click(pilot, "match", "usual")
    assert dealt(pilot).target == -100


def test_a_mix_that_cannot_be_dealt_says_why_before_deal_is_pressed(pilot):
    click(pilot, "UNO", "More rules", "hand_size value", "21", "Done", "add")
    assert pilot.sees("5 hands of 21")
    pilot.click("Deal")
    assert isinstance(pilot.scene, SetupScene)
    click(pilot, "kind 4", "Remove")
    assert not pilot.sees("hands of 21") and dealt(pilot).options.hand_size == 21


def test_the_arrow_keys_step_through_a_value(pilot):
    click(pilot, "UNO", "More rules")
    pilot.tab_to("hand_size value")
    pilot.press("RIGHT", "RIGHT", "LEFT")
    pilot.click("hand_size more")
    assert dealt(pilot).options.hand_size == 9


def test_every_one_of_many_options_scrolls_into_sight_with_its_help(launch, home):
    known = engine_of(GAMES["spades"]).options_type.described().values()
    keys = [option.key for option in known if option.choices and option.key not in MATCH_LENGTH]
    add_mod(home, "a", f"games: {{mine: {{based_on: spades, options: [{', '.join(keys)}]}}}}")
    pilot = launch()
    pilot.window.go(routes.Setup("mine"))
    pilot.wait(0)
    pilot.click("More rules")
    pilot.tab_to(next(each.id for each in pilot.scene.controls() if each.scroll))
    assert len(keys) >= 25
    for key in keys:
        pilot.wait(0.4, frame=0.2)
        row = pilot.find(pilot.scene.focus)
        assert row.id.split()[0] == key and row.scroll.area.grown(1).holds(row.rect)
        pilot.press("DOWN")
    pilot.hover(row)
    assert row.label in pilot.shown() and not pilot.sees("Point at an option")


def test_partners_are_named_and_can_be_changed(pilot):
    pilot.click("Spades")
    assert pilot.sees("Player 1 and Owl against Fox and Bear") and not pilot.find("add")
    pilot.click("Change partners")
    assert pilot.sees("Player 1 and Fox against")
    pilot.click("Deal")
    assert pilot.scene.connection.table.names[::2] == ["Player 1", "Fox"]
