"""Choosing decks while laying a table."""

from dataclasses import replace

import pytest

from game.logic.content import Content, shipped_content
from game.logic.content.definitions import Entry
from game.logic.kernel.seats import Seat
from game.logic.modes.series import Series
from game.scenes.setup.scene import SetupScene
from game.storage.choices import TableChoices, remember_choices
from game.storage.mods import mods_of
from game.storage.settings import Settings, save_settings
from tests.games import GAMES
from tests.mods import add_mod, write
from tests.rooms import saved_tables
from tests.runs import run_of
from tests.scenes.players import Keyboard, Mouse


def decks_dealt(home):
    return next(saved_tables(home)).series.match.rules.pack.deck_ids


def lay_president(pilot, *decks):
    shipped = shipped_content()
    content = Content(shipped.games, shipped.families, {**shipped.decks, **{deck.id: deck for deck in decks}})
    mods_of(pilot.window.home).content = content
    pilot.window.open_scene(SetupScene(pilot.window, GAMES["president"]))
    pilot.wait(0.1)


def variant(name, **changes):
    return replace(shipped_content().decks["standard"], id=name.lower(), name=name, **changes)


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_each_seat_picks_a_deck_and_it_is_remembered(launch, home, hands):
    player = hands(launch())
    for step in ("Sorcery", "deck 1", "deck crypt"):
        player.use(step)
    assert player.pilot.sees("13 minions") and "night-sexton" in player.pilot.cards()
    player.use("Use this deck")
    player.use("Deal")
    assert decks_dealt(home) == ("default", "crypt")

    pilot = launch()
    pilot.click("Sorcery")
    assert pilot.find("deck 1").label == "Crypt"


def test_looking_at_a_deck_and_going_back_changes_nothing(pilot):
    for step in ("Sorcery", "deck 0", "deck forge", "Back"):
        pilot.click(step)
    assert pilot.find("deck 0").label == "Default"


def test_a_remembered_deck_that_has_gone_gives_way_to_the_default(pilot, home):
    remember_choices(home, "sorcery", TableChoices([Seat("Mei"), Seat(bot="easy")], decks=["gone", "grove"]))
    pilot.click("Sorcery")
    pilot.click("Deal")
    assert decks_dealt(home) == ("default", "grove")


def test_a_game_with_one_deck_offers_no_choice(pilot):
    pilot.click("President")
    assert not pilot.find("deck 0")


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_a_table_finds_its_deck_among_many(pilot, home, hands):
    lay_president(pilot, *(variant(f"Mod{number:02}") for number in range(30)))
    player = hands(pilot)
    for step in ("deck 0", "Earlier decks", "deck mod29", "deck mod29", "Deal"):
        player.use(step)
    assert decks_dealt(home) == ("mod29",)


def test_a_deck_too_small_for_the_table_is_refused_on_the_spot(pilot, home):
    lay_president(pilot, variant("Tiny", entries=(Entry("three", 1),)))
    for step in ("add", "deck 0", "deck tiny", "Use this deck", "Deal"):
        pilot.click(step)
    assert pilot.find("deck 0") and not list(saved_tables(home))


def test_a_duel_is_a_round_of_game_night_and_counts_in_the_records(launch, home, monkeypatch):
    def short_duel(rules, seed, setup=None, new=Series.new):
        return new(rules, seed, {"decks": [["Hot Rivet"] * 9, ["Recharge"]]})

    monkeypatch.setattr(Series, "new", short_duel)
    save_settings(home, Settings(speed="instant", reduced_motion=True))
    run_of(home, "Mei", "Tom")
    player = Mouse(launch())
    for step in ("Continue", "Pick a game", "Sorcery", "Play"):
        player.use(step)
    player.play_to_the_results()
    player.use("To the map")
    assert player.pilot.sees("+100") and player.pilot.sees("Tom trails, and picks")
    for step in ("Save and leave", "Records", "Mei"):
        player.use(step)
    assert player.pilot.sees("Sorcery 1 1 100%")


IMP = "cards: {imp: {type: minion, cost: 1, attack: %d, defence: 1}}"


@pytest.fixture
def chosen(pilot, home):
    """A mod's deck, chosen for the first seat. Gives the mod's folder."""
    mod = add_mod(home, "imps", {"cards.yaml": IMP % 1, "decks/Mine.txt": "8 Imp\n8 Banish"})
    for step in ("Sorcery", "deck 0", "deck imps:mine", "Use this deck"):
        pilot.click(step)
    return mod


def pack_dealt(home):
    return next(saved_tables(home)).series.match.rules.pack


def test_a_deck_and_its_cards_are_dealt_as_they_were_last_saved(pilot, home, chosen):
    write(chosen, {"cards.yaml": IMP % 7, "decks/Mine.txt": "12 Imp"})
    pilot.click("Deal")
    pack = pack_dealt(home)
    assert pack.decks[0] == ("imps:imp",) * 12 and pack.faces["imps:imp"].attack == 7


def test_the_open_picker_follows_the_files(pilot, chosen):
    pilot.click("deck 0")
    write(chosen, {"decks/Mine.txt": "13 Haste\nSideboard\n2 Imp", "decks/More.txt": "9 Imp"})
    pilot.wait_until(lambda: pilot.sees("13 cards"))
    assert pilot.sees("× 13") and pilot.sees("9 decks")
    assert pilot.sees("The sideboard is not dealt: 2 cards.")
    (chosen / "decks" / "Mine.txt").unlink()
    pilot.wait_until(lambda: not pilot.find("deck imps:mine"))
    pilot.click("Back")
    assert pilot.find("deck 0").label == "Default" and pilot.sees("“Mine” has gone")


def test_no_other_deck_is_dealt_unannounced_in_place_of_a_deleted_one(pilot, home, chosen):
    (chosen / "decks" / "Mine.txt").unlink()
    pilot.click("Deal")
    assert pilot.sees("“Mine” has gone") and not list(saved_tables(home))
    pilot.click("Deal")
    assert decks_dealt(home) == ("default", "default")


def test_a_deck_that_has_broken_is_dealt_in_its_last_good_form_only_after_a_warning(pilot, home, chosen):
    write(chosen, {"decks/Mine.txt": "12 Ump"})
    pilot.click("Deal")
    assert pilot.sees("“Imps” has a mistake") and not list(saved_tables(home))
    pilot.click("Deal")
    assert len(pack_dealt(home).decks[0]) == 16
