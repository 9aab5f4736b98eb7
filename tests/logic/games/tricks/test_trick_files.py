"""Other games of tricks as short files, and what their rules pages say."""

import random

import pytest

from game.logic import Match
from game.logic.content.problems import ContentError
from game.logic.engines import description_of
from tests.mods import modded
from tests.positions import how_to_play
from tests.random_play import any_move

FILES = """
games:
  small_hearts: {based_on: hearts, seats: 3-5, usual_seats: 3, rules: {trim_deck: on}}
  omnibus: {based_on: hearts, cards: {jack of diamonds: {trick_points: 10}}}
  solo_spades: {based_on: spades, seats: 2-5, usual_seats: 3, rules: {partners: off}}
  no_trumps: {based_on: whist, rules: {trumps: none}}
  drive: {based_on: whist, rules: {trumps: rotating}}
  exactly:
    engine: tricks
    seats: 2-7
    deck: standard
    rules: {hand_size: 7, trumps: top_card, bidding: exact, uneven_bids: on, bid_score: 0, bid_bonus: 10}
    cards: {two: {strength: 2}}
  jokers:
    based_on: spades
    deck: landlord
    rules: {trim_deck: on}
    cards: {black_joker: {trump: true}, red_joker: {trump: true}}
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("tricks"), {"games.yaml": FILES})


@pytest.mark.parametrize(
    ("game", "said", "unsaid"),
    [
        ("hearts", "you shoot the moon", "partner"),
        ("spades", "Tricks over are counted from deal to deal", "moon"),
        ("whist", "Each trick past 6 scores 1.", "bid"),
        ("mod:small_hearts", "17 cards. From low to high they run 2 3 4", "across"),
        ("mod:small_hearts", "The deck is played without the 2 of diamonds.", "out of play"),
        ("mod:omnibus", "each heart −1, the Jack of diamonds +10 and the Queen of spades −13", "every Jack"),
        ("mod:solo_spades", "That leaves 1 card out of play.", "artner"),
        ("mod:no_trumps", "There are no trumps.", "highest trump"),
        ("mod:drive", "Trumps go by turns: spades, hearts, clubs, diamonds", "shown"),
        ("mod:exactly", "Take exactly your bid and you score 10. Otherwise the bid scores nothing.", "over"),
        ("mod:jokers", "always trumps, whatever suit they show: the Black Joker and the Red Joker", "equal"),
    ],
)
def test_a_short_file_plays_and_has_a_true_rules_page(content, game, said, unsaid):
    match, chance = Match.new(game, seed=1, content=content), random.Random(0)
    assert said in how_to_play(match) and unsaid not in how_to_play(match)
    assert 3 <= len([*description_of(match.rules).illustrations()]) <= 6
    while not match.outcome:
        match.play(*any_move(match, chance))
    assert any(match.outcome.points)


def test_a_card_with_no_suit_must_be_a_trump(tmp_path):
    with pytest.raises(ContentError, match='needs a suit, or "trump: true"'):
        modded(tmp_path, {"games.yaml": "games: {ours: {based_on: spades, deck: landlord}}"})


@pytest.mark.parametrize(
    ("game", "examples"),
    [("whist", "6H, AD"), ("spades", "6H, AD, bid 3"), ("hearts", "6H, AD, give 2S 3S 4S")],
)
def test_the_typed_examples_are_only_moves_that_the_game_has(game, examples):
    assert description_of(Match.new(game).rules).examples == examples
