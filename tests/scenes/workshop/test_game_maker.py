"""The game maker, driven as a player would."""

import pytest
from PIL import Image

from game.logic.kernel.cards import Effect
from game.logic.match import rules_for
from game.storage.mods import installed_content
from scripts.gamepad import Gamepad

GRANS_EIGHTS = """\
games:
  grans_eights:
    name: Gran's Eights
    based_on: crazy_eights
    deck: grans_eights
    rules: {hand_size: 5, stacking: true, calling: true}
    cards:
      two: {abilities: [{when: played, do: [{draw: 2, to: next player}]}]}
      queen: {abilities: [{when: played, do: [{skip: 1}]}]}
"""
ITS_DECK = "name: Gran's Eights\ngame: grans_eights\nbased_on: standard\ncards: {gran: 1}\n"


def steps(pilot, *names):
    for name in names:
        pilot.click(name)


def retype(pilot, field, text):
    pilot.click(field)
    pilot.type(text)


@pytest.fixture
def maker(shop):
    shop.click("Game maker")
    return shop


@pytest.fixture
def saved(home):
    """A file of the mod, below its seal."""
    return lambda name: (home.folder / "mods" / "my_mod" / name).read_text("utf-8").partition("\n")[2]


def test_grans_eights_is_made_from_the_menu_and_then_played(maker, saved, tmp_path):
    retype(maker, "name", "Gran's Eights")
    steps(maker, "hand_size less", "hand_size less")
    assert maker.sees("Everyone gets 5 cards")
    steps(maker, "Stacking", "Calling", "Powers", "2", "Draw 2", "Queen", "Skip")
    assert maker.sees("2s stack")

    steps(maker, "Deck", "New card")
    maker.type("Gran")
    Image.new("RGB", (300, 400), "teal").save(tmp_path / "gran.jpg")
    maker.drop(tmp_path / "gran.jpg")
    steps(maker, "Add to game", "Create")
    assert maker.sees("The new card is in the deck") and maker.sees("56 cards in all")
    assert not maker.find("Warnings")

    steps(maker, "Save", "My mod")
    assert (saved("games/grans_eights.yaml"), saved("decks/grans_eights.yaml")) == (GRANS_EIGHTS, ITS_DECK)
    steps(maker, "Set up a table", "Deal")
    rules = maker.scene.connection.rules
    assert rules.game.id == "my_mod:grans_eights" and rules.options.hand_size == 5
    assert rules.faces["XS"].name == "Gran" and rules.pack.images
    maker.window.go_home()
    maker.click("back")
    assert maker.sees("Gran's Eights")


def test_a_game_is_given_a_room_or_a_dropped_picture_and_keeps_it(maker, home, saved, tmp_path):
    steps(maker, "Room", "Teahouse", "Save", "Create")
    assert "room: teahouse" in saved("games/our_crazy_eights.yaml")
    Image.effect_noise((400, 180), 60).save(tmp_path / "kitchen.png")
    maker.drop(tmp_path / "kitchen.png")
    steps(maker, "Save", "back", "Workshop", "Game maker", "My games", "Our Crazy Eights", "Room")
    assert maker.find("A picture").chosen and not maker.scene.unsaved
    steps(maker, "Rules", "Stacking", "Save")
    assert installed_content(home).games["my_mod:our_crazy_eights"].room.data
    assert len(list((home.folder / "mods" / "my_mod" / "games").iterdir())) == 2


def test_an_edit_is_loaded_off_the_frame_and_what_is_tried_is_the_latest(maker, monkeypatch):
    monkeypatch.setattr("game.ui.waiting.Waiting.patience", 0)
    for name in ("hand_size more", "hand_size more", "try"):  # with no frame between
        maker.scene.activate(maker.find(name))
    maker.wait(0.1)
    assert maker.scene.connection.rules.options.hand_size == 9


def test_try_it_deals_the_unsaved_draft_and_comes_back_to_it(maker, home):
    steps(maker, "hand_size more", "Try it")
    assert maker.scene.connection.rules.options.hand_size == 8
    maker.window.go_home()
    assert maker.scene.unsaved == "Our Crazy Eights" and not list((home.folder / "mods").iterdir())


def test_a_mistake_shows_at_once_in_the_forms_words_and_bars_saving(maker):
    steps(maker, "hand_size value", "12")
    assert maker.sees("Not playable yet") and maker.sees("5 hands of 12") and not maker.find("Save")
    steps(maker, "Seats", "most less")
    assert maker.find("Save") and not maker.sees("Not playable yet")


def test_a_saved_game_is_reopened_changed_and_saved_in_its_place(maker, home, saved):
    steps(maker, "Powers", "Jack", "Wild", "Deck", "Add a card", "Red Joker")
    assert maker.sees("has no suit to match")
    steps(maker, "Powers", "Red Joker", "Wild", "Save", "Create")
    steps(maker, "back", "Workshop", "Game maker", "My games", "Our Crazy Eights")
    assert maker.find("Set up a table")
    retype(maker, "name", "Jacks")
    steps(maker, "Deck", "remove red_joker", "Save")
    assert saved("games/our_crazy_eights.yaml").endswith(
        "name: Jacks\n    based_on: crazy_eights\n    cards:\n      jack: {wild: true}\n"
    )
    assert not list((home.folder / "mods" / "my_mod").glob("decks/*"))


@pytest.mark.full
def test_a_game_that_is_edited_by_hand_is_no_longer_the_makers(maker, home, eventually):
    steps(maker, "Save", "Create")
    file = home.folder / "mods" / "my_mod" / "games" / "our_crazy_eights.yaml"
    file.write_text(edited := file.read_text() + "    minutes: 9\n")
    eventually(lambda: not maker.find("My games"))
    steps(maker, "Stacking", "Save", "My mod")
    assert maker.sees("edited by hand") and file.read_text() == edited


def test_fine_tuning_reaches_numbers_and_targets_by_the_keys(maker, home):
    for name in ("Powers", "rank five", "Draw 2", "Fine-tune", "amount 0.0 more", "Done", "Save"):
        maker.tab_to(name)
        maker.press("ENTER")
    steps(maker, "Create")
    five = rules_for("our_crazy_eights", 3, content=installed_content(home)).faces["5H"]
    assert five.abilities[0].do == (Effect("draw", 3, "next player"),) and maker.find("Draw 3").chosen


def test_a_game_is_made_by_controller(maker, saved):
    pad = Gamepad(maker)
    pad.use("Calling")
    pad.use("call words")
    pad.spell("oi")
    pad.press("righttrigger")
    for step in ("Save", "Create"):
        pad.use(step)
    assert "rules: {calling: true, call: oi}" in saved("games/our_crazy_eights.yaml")


def test_a_tables_choices_open_as_a_draft_and_leaving_goes_back_to_the_table(pilot):
    pilot.click("President")
    setup = pilot.scene
    steps(pilot, "add", "match", "deals 3", "More rules", "Revolution", "Save these rules as a game", "YAML")
    assert pilot.sees("usual_seats: 5") and pilot.sees("rules: {deals: 3, revolution: true}")
    pilot.press("ESCAPE")
    assert pilot.scene is setup


def test_the_bots_find_a_rule_that_never_fires_and_a_change_withdraws_their_report(
    maker, eventually, monkeypatch
):
    monkeypatch.setattr("game.scenes.workshop.game_maker.preview.USUAL_DEALS", 10)
    steps(maker, "Stacking", "Bots' test")
    eventually(lambda: not maker.find("Stop"))
    assert all(map(maker.sees, ("1 rule never fired", "• Stacking", "A deal takes about")))
    retype(maker, "name", "Stacks")
    assert maker.sees("1 rule never fired")
    maker.click("Stacking")
    assert maker.find("Let the bots play") and not maker.sees("never fired")


@pytest.mark.full
def test_a_card_made_for_a_game_that_was_since_given_up_leaves_the_new_draft_alone(maker):
    steps(maker, "Deck", "New card", "Game maker", "game", "President", "Rules", "Exchange")
    steps(maker, "Card maker", "Add to game", "Create", "YAML")
    assert maker.sees("based_on: president") and maker.sees("exchange: true") and not maker.sees("decks/")


def test_each_control_of_each_step_has_an_id_of_its_own(maker):
    steps(maker, "Deck", "Add a card", "Wild")
    for step in ("Rules", "Powers", "Deck", "Seats", "Room"):
        maker.click(step)
        ids = [control.id for control in maker.scene.controls()]
        assert len({*ids}) == len(ids)
