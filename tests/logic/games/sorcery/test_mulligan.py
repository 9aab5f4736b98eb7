"""Swapping cards of the opening hand."""

from collections import Counter

import pytest

from game.bots import make_bot
from game.bots.advice import explained_hints
from game.logic import Match
from game.logic.games.sorcery.events import Swapped
from tests.positions import legal, model, play, refusal
from tests.sorcery_positions import log

DECK = ["Hill Mammoth", "Air Elemental", "Slag Dragon", "Blizzard", "Air Elemental", "Banish", "Haste"]


def opening(deck=DECK, **setup):
    return Match.new("sorcery", seed=1, rules={"mulligan": True}, setup={"decks": [deck, deck], **setup})


def test_there_is_no_mulligan_unless_the_table_asks_for_one():
    assert "only before the first turn" in refusal(Match.new("sorcery", seed=1), "swap 1")


@pytest.mark.parametrize("first", [0, 1])
def test_each_player_chooses_once_and_then_the_first_turn_begins(first):
    match = opening(first=first)
    assert match.turn == first and "Settle your opening hand" in refusal(match, "play 2")
    told = log(play(match, "swap 3 1", "keep"))
    assert [line[4:] for line in told[:4]] == [
        *("swaps 2 cards", "draws 2 cards", "keeps the opening hand", "begins turn 1")
    ]
    assert match.view(first).hand == ("air-elemental", "blizzard", "air-elemental", "banish", "haste")
    assert Counter(match.state.decks[first]) == {"hill-mammoth": 1, "slag-dragon": 1}
    assert match.turn == first and "keep" not in legal(match)


def test_no_more_cards_are_swapped_than_the_deck_can_replace():
    assert refusal(opening(), "swap 1 2 3") == "Your deck has only 2 cards to draw."
    assert refusal(opening(), "swap 6") == "There is no card 6: you hold 5 cards."


def test_the_other_player_learns_only_how_many():
    seen = []
    for move in ("swap 1 3", "swap 2 4"):
        match = opening()
        [swapped] = [event for event in play(match, move) if isinstance(event, Swapped)]
        assert swapped.seen_by(0).cards and not swapped.seen_by(1).cards
        seen.append((match.view(1), model(match, 1)))
    assert seen[0] == seen[1]


def test_a_save_keeps_its_place_between_the_two_choices():
    match = opening()
    play(match, "swap 1")
    twin = Match.from_json(match.to_json())
    assert play(twin, "swap 2 5") == play(match, "swap 2 5")


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_bots_swap_what_they_cannot_afford(level):
    assert str(make_bot("sorcery", level, 1).choose(opening().view(0))) == "swap 1 3"


def test_a_hint_says_why():
    match = opening()
    why = explained_hints(match.rules, match.view(0))[0].why
    assert why == "It swaps 2 cards that you could not afford in your first turn."
