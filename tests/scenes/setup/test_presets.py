"""Presets that name a deck, at set-up."""

from game.scenes import routes
from tests.mods import add_mod

PRANKS = {
    "decks/pranks.yaml": "name: Pranks\nbased_on: uno\ncards: {wild: 12}",
    "mod.yaml": "presets: {uno: {Slapstick: {deck: pranks, stacking: on}, Plain pranks: {deck: pranks}}}",
}


def chosen(pilot):
    presets = [each.label for each in pilot.scene.controls() if each.id.startswith("preset ") and each.chosen]
    return presets, pilot.find("deck 0").label


def test_a_preset_brings_its_deck_and_is_chosen_only_while_both_match(pilot, home):
    add_mod(home, "pranks", PRANKS)
    pilot.window.go(routes.Setup("uno"))
    pilot.wait(0)
    pilot.click("Slapstick")
    assert chosen(pilot) == (["Slapstick"], "Deck: Pranks")
    pilot.click("More rules")
    pilot.click("stacking switch")
    assert chosen(pilot) == (["Plain pranks"], "Deck: Pranks")
    pilot.click("House rules")
    assert chosen(pilot) == (["House rules"], "Deck: UNO 108")
    pilot.click("stacking switch")
    assert chosen(pilot) == ([], "Deck: UNO 108")
    pilot.click("Slapstick")
    pilot.click("Deal")
    rules = pilot.scene.connection.rules
    assert rules.pack.deck_ids == ("pranks:pranks",) and rules.options.stacking
