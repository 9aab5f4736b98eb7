"""A mod that loads, but will not do what it says, earns its author a warning with the file and line."""

import pytest

from game.logic.content import shipped_content
from game.logic.content.changes import changes_of
from game.logic.content.layer import read_layer
from game.logic.content.merging import merged
from game.logic.content.sources import source_at
from game.logic.content.warnings import warnings_of
from game.logic.engines import rules_with
from game.resources import ASSETS
from tests.mods import write

DUEL_DECK = "game: sorcery\ncards: {imp: 20}"


def laid(folder):
    layer = read_layer(source_at(folder), shipped_content().games, "mod")
    return layer, merged(shipped_content(), layer)


@pytest.fixture
def warned(tmp_path):
    def warnings(cards, deck=""):
        files = {"cards.yaml": cards} | ({"decks/d.yaml": deck} if deck else {})
        return [*map(str, warnings_of(*laid(write(tmp_path, files))))]

    return warnings


@pytest.fixture
def changed(tmp_path):
    return lambda text: [*map(str, changes_of(*laid(write(tmp_path, {"cards.yaml": text}))))]


@pytest.mark.parametrize(
    ("card", "deck", "warning"),
    [
        ("{cost: 2, attack: 2, defence: 1}", "", 'no "type", so no game can deal it; add "type: minion"'),
        ("{cost: 2, charges: 3}", "", 'add "type: ritual"'),
        ("{type: minion, attack: 2, defence: 1}", DUEL_DECK, 'no "cost", so it is free'),
        ("{type: minion, cost: 2, defence: 1}", DUEL_DECK, 'no "attack"'),
        ("{type: minion, cost: 0, attack: 0, defence: 1, art: ♞}", DUEL_DECK, 'no picture of "♞"'),
        ("{colours: [red]}", "", "no deck holds imp, so it is never dealt"),
        ("{suits: [spades], value: 14}", "game: make24\nbased_on: standard\ncards: {imp: 2}", "from 1 to 13"),
        ("{suits: [spades]}", "game: make24\nbased_on: standard\ncards: {imp: 2}", "from 1 to 13"),
    ],
)
def test_a_card_that_cannot_be_what_was_meant_is_named_with_its_line(warned, card, deck, warning):
    [said] = warned(f"cards:\n  imp: {card}", deck)
    assert said.startswith("cards.yaml:2: ") and warning in said


def test_a_card_that_is_trimmed_from_a_game_of_tricks_is_warned_of(warned):
    game = "games:\n  mine: {based_on: whist, deck: d, rules: {trim_deck: on}}"
    [said] = warned(
        f"cards:\n  imp: {{suits: spades, strength: 1}}\n{game}",
        "based_on: standard\ncards: {imp: 1}\ngame: mine",
    )
    assert said.startswith("cards.yaml:2: imp: in Mine, it is never dealt to 4 players")


def test_a_shipped_card_that_a_deck_wastes_is_blamed_on_the_decks_line(warned):
    [said] = warned("mod: {name: Sums}", "game: make24\nbased_on: standard\ncards:\n  red_joker: 1")
    assert said.startswith("decks/d.yaml:4: red_joker: in Make 24, it is never dealt")


def test_a_card_that_is_only_summoned_needs_no_deck(warned):
    cards = """cards:
      egg: {type: minion, cost: 0, attack: 0, defence: 1, art: ★}
      imp: {type: spell, cost: 1, abilities: {when: played, do: {summon: egg}}}"""
    assert warned(cards, DUEL_DECK) == []


def test_thousands_of_cards_in_no_deck_share_one_warning(warned):
    [said] = warned("cards:\n" + "".join(f"  c{at}: {{colours: red}}\n" for at in range(1200)))
    assert "c0, c1, c2, c3, c4 and 1,195 more" in said


def test_an_action_cards_flaw_is_blamed_on_the_line_of_its_abilities(warned):
    card = "cards:\n  imp:\n    colours: red\n    abilities: {when: played, do: [reverse, reverse]}"
    [said] = warned(card, "based_on: uno\ncards: {imp: 2}")
    assert said.startswith('cards.yaml:4: imp: in UNO, "reverse" undoes')


def test_a_flaw_in_a_games_own_cards_is_blamed_on_that_line_and_an_inherited_one_on_none(warned):
    game = "games:\n  ours:\n    based_on: crazy_eights\n    options: [hand_size]\n    cards:\n"
    cards = "      queen: {points: 5}\n      king: {abilities: {when: played, do: [reverse, reverse]}}"
    [said] = warned(game + cards)
    assert said.startswith("cards.yaml:7: king: in Ours, ")


def test_a_card_with_too_many_effects_to_check_says_so(warned):
    card = "cards:\n  imp: {colours: red, abilities: [&a {when: played, do: [%s]}, *a]}" % ("draw, " * 60)
    [said] = warned(card, "based_on: uno\ncards: {imp: 2}")
    assert "its 120 effects are too many" in said


def test_a_change_that_no_game_feels_is_warned_of(warned):
    [said] = warned("change:\n  skip: {value: 3}")
    assert said.startswith("cards.yaml:2: skip: this changes nothing")


@pytest.mark.parametrize("example", sorted((ASSETS / "mods").glob("[!.]*")), ids=lambda path: path.name)
def test_the_example_mods_earn_no_warning(example):
    assert warnings_of(*laid(example)) == []


def test_no_shipped_card_has_a_flaw_in_a_deck_that_ships():
    content = shipped_content()
    for game in content.games.values():
        for deck in content.decks_for(game.id):
            pack = content.pack(game.id, (deck,) * (2 if game in content.duels else 1))
            rules = rules_with(game, game.usual_seats, {}, pack)
            assert {
                face.card: [*rules.flaws(face)] for face in pack.faces.values() if [*rules.flaws(face)]
            } == {}


def test_a_change_lists_each_game_that_it_reaches_and_what_it_replaces(changed):
    president, eights, rest = changed("change: {two: {abilities: {when: played, do: reverse}}}")
    assert (
        president
        == 'two, in President: "play changes direction" replaces "the pile clears and you lead again"'
    )
    assert eights.startswith("two, in Crazy Eights: ") and "action" in eights
    assert rest == 'two, in Big Two, Daifugo and Tien Len: gains "play changes direction"'


def test_a_change_under_one_game_reaches_that_game_alone(changed):
    assert changed("change: {two: {games: {president: {strength: 2}}}}") == [
        "two, in President: strength 2, not 15"
    ]


def test_a_number_is_listed_only_where_it_counts_and_for_the_suits_that_it_is_given_to(changed):
    assert changed("change: {seven: {value: {hearts: 9, others: 7}}}") == [
        "seven, in Make 24: value 9, not 7 (hearts)"
    ]


def test_a_change_to_a_duels_card_is_listed_too(changed):
    assert changed("change: {ember_smith: {cost: 1, art: 🍌}}") == [
        "ember_smith, in Sorcery: cost 1, not 3; new art"
    ]
