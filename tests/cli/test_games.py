"""Listing the games, naming a mod's, and the length of a match."""

import pytest

from tests.games import GAMES
from tests.mods import add_mod

MINE = "games: {mine: {name: 我的 game, based_on: hearts, minutes: 1}}"


def ids(ran):
    return [line.split()[0] for line in ran.out.splitlines()]


def test_every_game_has_a_line_that_starts_with_its_id(cardcade, home):
    add_mod(home, "a", MINE)
    ran = cardcade("games")
    assert ids(ran) == [*GAMES, "a:mine"]
    assert ran.out.splitlines()[-1].split() == [
        "a:mine",
        "我的",
        "game",
        "4",
        "players",
        "tricks",
        "1",
        "min",
    ]


def test_filters_add_up(cardcade):
    assert ids(cardcade("games", "--players", 9)) == [game.id for game in GAMES.values() if 9 in game.seats]
    assert ids(cardcade("games", "--minutes", 4)) == [game.id for game in GAMES.values() if game.minutes <= 4]
    assert ids(cardcade("games", "--kind", "Duel", "--players", 2)) == ["sorcery"]
    ran = cardcade("games", "--kind", "duel", "--players", 3)
    assert (ran.code, ran.out) == (0, "") and "No game fits" in ran.err


def test_a_mistaken_kind_or_game_gets_its_fix(cardcade):
    assert 'did you mean "tricks"' in cardcade("games", "--kind", "trick").err
    assert "lists every game" in cardcade("rules", "zzz").err


@pytest.mark.parametrize("name", ["mine", "a:mine"])
def test_a_mods_game_goes_by_either_id(cardcade, home, window, name):
    add_mod(home, "a", MINE)
    assert "我的 game" in cardcade("rules", name).out
    assert "我的 game" in cardcade("simulate", name, "--seats", "easy,easy,easy,easy", "--games", 1).out
    cardcade("play", name)
    assert window.opened[0]["route"].at.match.rules.game.id == "a:mine"


@pytest.mark.parametrize(
    ("words", "length"),
    [([], (0, -100)), (["--deals", 3], (3, 0)), (["--target", 50], (0, -50)), (["--target", -50], (0, -50))],
)
def test_a_length_takes_the_place_of_the_presets(cardcade, window, words, length):
    cardcade("play", "hearts", "--preset", "keep your hand", *words)
    rules = window.opened[0]["route"].at.match.rules
    assert (rules.options.deals, rules.target) == length and rules.options.passing == "none"


def test_the_rules_show_examples_as_text_cards(cardcade):
    lines = [line.split() for line in cardcade("rules", "landlord").out.splitlines()]
    assert ["Allowed", "BJ", "RJ", "on"] in [line[:4] for line in lines]
    assert ["Refused"] in [line[:1] for line in lines]
