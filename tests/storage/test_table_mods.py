"""Which mods bear on a table."""

import pytest

from game.logic.match import rules_for
from game.storage.mods import mods_of
from game.storage.table_mods import table_mods
from tests.modded_games import install_games
from tests.mods import add_mod

PRANKS = {
    "cards.yaml": "cards: {pie: {colours: [red], art: 🥧}}\npresets: {uno: {Slapstick: {stacking: on}}}",
    "decks/pranks.yaml": "name: Pranks\nbased_on: uno\ncards: {pie: 1}",
}


def at(home, game, deck=None):
    mods = mods_of(home)
    rules = rules_for(game, mods.content.game(game).usual_seats, decks=deck, content=mods.content)
    return table_mods(mods.installed, mods.content, rules.game, rules.pack)


def told(home, game, deck=None):
    return [(str(mod), mod.in_force) for mod in at(home, game, deck)]


@pytest.mark.parametrize(
    ("text", "game", "summary", "untouched"),
    [
        ("change: {seven: {wild: true}}", "crazy_eights", "Changes the 7s.", "hearts"),
        (
            "change: {queen: {games: {president: {strength: 2}}}}",
            "president",
            "Changes the Queens.",
            "switch",
        ),
        ("change: {queen: {value: 3}}", "make24", "Changes the Queens.", "crazy_eights"),
        ("change: {air_elemental: {attack: 9}}", "sorcery", "Changes Air Elemental.", "uno"),
        ("back: {uno: 🍌}", "uno", "Changes the card back.", "whist"),
        ('suits: {hearts: {colour: "#123456"}}', "whist", "Changes the look of hearts.", "uno"),
    ],
)
def test_a_mod_is_listed_just_where_it_alters_something_whether_on_or_off(
    home, text, game, summary, untouched
):
    add_mod(home, "a", text)
    for on in (True, False):
        mods_of(home).switch("a", on)
        assert told(home, game) == [(f"A: {summary}", on)] and told(home, untouched) == []


def test_a_mod_that_a_later_one_overrules_is_not_in_force(home):
    add_mod(home, "a", "change: {ten: {points: 22}, nine: {points: 33, wild: true}}")
    add_mod(home, "b", "change: {ten: {points: 44}, nine: {points: 55}}")
    assert at(home, "crazy_eights")[0].details == ("9: is wild.",)
    add_mod(home, "a", "change: {ten: {points: 22}}")
    assert [mod.id for mod in at(home, "crazy_eights")] == ["b"]


def test_a_mods_deck_is_in_force_only_once_it_is_chosen(home):
    add_mod(home, "a", PRANKS)
    assert told(home, "uno") == [("A: Only offers the deck Pranks and the preset Slapstick.", False)]
    assert told(home, "uno", "pranks") == [("A: Brings the deck Pranks and the card Pie.", True)]


def test_a_game_owes_itself_to_its_mod_and_to_its_parents(home):
    install_games(home)
    parent, own = at(home, "the_cousins:family")
    assert parent.summary == "Brings the game that this is based on, the deck night and 8 new cards."
    assert (own.summary, own.details) == ("Brings this game; changes the Kings.", ("King: is wild.",))
