import pytest

from game.logic.content import shipped_content
from scripts.gamepad import Gamepad


@pytest.fixture
def builder(shop):
    shop.click("Decks")
    return shop


def test_a_deck_is_built_card_by_card_and_saved_into_a_mod(builder):
    builder.click("Search")
    builder.type("elemental")
    for step in ("air_elemental", "fire_elemental", "fire_elemental", "fire_elemental more", "air_elemental"):
        builder.click(step)
    builder.press("DELETE")
    assert builder.sees("4 cards")
    for step in ("Save", "Create"):
        builder.click(step)
    deck = builder.scene.content.decks["my_mod:my_deck"]
    assert deck.counts == {"air_elemental": 1, "fire_elemental": 3}


@pytest.mark.parametrize(("game", "deck"), [("Sorcery", "forge"), ("UNO", "uno")])
def test_an_exported_list_imports_as_the_same_deck(builder, home, game, deck):
    deck = shipped_content().decks[deck]
    for step in (
        "Game",
        game,
        "Start from a deck",
        deck.name,
        "Export",
        "Start from a deck",
        "An empty deck",
    ):
        builder.click(step)
    builder.drop(home.folder / "exports" / f"{deck.name}.txt")
    for step in ("Save", "Create"):
        builder.click(step)
    assert builder.scene.mods["my_mod"].layer.decks.popitem()[1].counts == deck.counts


def test_a_bad_list_names_its_line_and_changes_nothing(builder, monkeypatch):
    builder.click("air_elemental")
    monkeypatch.setattr(builder.window, "get_clipboard_text", lambda: "2 Banish\n3 Blizard")
    builder.click("Paste")
    assert builder.sees('The clipboard:2: unknown card "Blizard"; did you mean "blizzard"?')
    assert builder.sees("1 card")


def test_an_empty_deck_is_not_saved(builder):
    builder.click("Save")
    assert builder.sees("this one has 0")


def test_the_lab_charts_an_unsaved_deck_against_every_other(builder, eventually):
    for step in ("Balance lab", "Games a rival", "8", "Bots", "Random", "Decks", "air_elemental", "Test"):
        builder.click(step)
    eventually(lambda: builder.find("Play the field"))
    rivals = [deck.name for deck in shipped_content().decks_for("sorcery").values()]
    assert {*rivals, "Weaker than the field", f"{8 * len(rivals)} of {8 * len(rivals)} games"} <= set(
        builder.shown()
    )


def test_the_lab_tries_out_a_deck_being_built_for_any_game(shop, eventually):
    for step in ("Decks", "Game", "Crazy Eights", "Start from a deck", "Standard 52", "Test", "Stop"):
        shop.click(step)
    for step in ("Deals", "30", "Seats", "2", "Rules", "Party", "Play"):
        shop.click(step)
    eventually(lambda: shop.find("Play"))
    assert shop.scene.run.rules.options.action_cards and shop.sees("Standard 52, as being built")
    assert all(map(shop.sees, ("30 of 30 deals", "A deal takes about", "A fair share is 50%", "Anyone")))


def test_a_run_can_be_stopped(shop):
    for step in ("Balance lab", "Play the field", "Stop"):
        shop.click(step)
    assert shop.find("Play the field") and not shop.scene.run.is_running


def test_a_deck_is_built_by_controller(builder):
    pad = Gamepad(builder)
    pad.use("Search")
    pad.spell("fire e")
    pad.press("righttrigger")
    pad.use("fire_elemental")
    pad.press("a", "a")
    pad.pick_action("Take a copy out")
    for step in ("Save", "Create"):
        pad.use(step)
    assert builder.scene.content.decks["my_mod:my_deck"].counts == {"fire_elemental": 2}


def test_a_pasted_export_leaves_out_its_sideboard_and_counts_like_row_numbers_survive_a_round_trip(shop):
    shop.click("Decks")
    shop.window.set_clipboard_text("Deck\n1x Haste (ABC) 4\n2x Banish\n3x Blizzard\n\nSideboard\n2 Enrage")
    shop.click("Paste")
    assert shop.sees("6 cards") and shop.sees("The sideboard is not dealt: 2 cards.")
    shop.click("Export")
    assert shop.window.get_clipboard_text() == "# My deck\n1x Haste\n2x Banish\n3x Blizzard\n"
