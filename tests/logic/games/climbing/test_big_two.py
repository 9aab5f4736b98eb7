"""Big Two's rules, a sentence at a time."""

from functools import partial
from itertools import combinations, pairwise

import pytest

from game.logic import Match
from game.logic.modes.series import Series
from tests.logic.games.climbing import tables
from tests.positions import legal, model, play, refusal, roles, sizes

table, facing, beats, may_lead = (
    partial(each, "big_two") for each in (tables.table, tables.facing, tables.beats, tables.may_lead)
)
RISING_HANDS = ["10S JH QD KD AD", "3C 4C 5C 6C 8C", "3S 3H 3D 4S 4H", "9S 9H 9C 9D 5D", "3D 4D 5D 6D 7D"]


def test_thirteen_each_and_the_3_of_diamonds_leads():
    for seed in range(4):
        match = Match.new("big_two", seed=seed)
        assert sizes(match) == [13] * 4 and match.view(match.turn).hand[0] == "3D"


def test_the_holder_of_the_lowest_card_dealt_leads_and_must_play_it():
    match = table("4S 9S", "4C 4H 8D")
    assert (match.turn, legal(match)) == (1, ["4C", "4C 4H"])
    assert refusal(match, "8D") == "Your first play must include your 4 of clubs."
    play(match, "4", "pass", "pass", "pass")
    assert legal(match) == ["4H", "8D"]


def test_only_its_holder_is_told_the_lowest_card():
    match = table("4S 9S", "4C 8D")
    assert model(match, 1).situation == "Lead with your 4 of clubs"
    assert model(match, 0).situation == model(match).situation == "Lead with the lowest card"


def test_suits_rise_diamonds_clubs_hearts_spades():
    assert table("9S 9H 9C 9D", "KS").view(0).hand == ("9D", "9C", "9H", "9S")
    for low, high in pairwise(["9D", "9C", "9H", "9S", "10D"]):
        assert beats(low, high) and not beats(high, low)
    said = refusal(facing("9H", "9C"), "9C")
    assert said == "That does not beat the 9 of hearts: the rank is the same, and your suit is lower."


def test_the_highest_card_decides_between_pairs_and_straights():
    assert beats("9C 9H", "9D 9S") and not beats("9D 9S", "9C 9H")
    assert beats("3S 4S 5S 6S 7D", "3D 4D 5D 6D 7C") and not beats("3D 4D 5D 6D 7C", "3S 4S 5S 6S 7D")


@pytest.mark.parametrize(
    "cards", ["9S 9H 9C 9D", "3S 4H 5D", "3S 3H 4S 4H", "3S 4H 5D 6D 7D 8D", "3S 4H 5D 6D 8D"]
)
def test_only_singles_pairs_trios_and_five_card_hands_are_plays(cards):
    said = refusal(table(cards, "KS"), cards)
    assert said == "Play one to three cards of the same rank, or a five-card hand."


def test_any_five_card_hand_follows_a_lower_kind():
    for low, high in combinations(RISING_HANDS, 2):
        assert beats(low, high) and not beats(high, low) and not beats(low, high, same_kind=True)
    said = refusal(facing(RISING_HANDS[2], RISING_HANDS[1]), RISING_HANDS[1])
    assert said == "A flush to the 8 of clubs is a lower kind of hand than a full house of 3s."


def test_a_five_card_hand_follows_only_five_cards():
    assert not any(beats(top, hand) for top in ("3S", "4S 4C") for hand in RISING_HANDS)


@pytest.mark.parametrize("cards", ["JS QH KD AD 2D", "2S 3H 4D 5D 6D", "AS 2H 3D 4D 5D"])
def test_no_2_is_in_a_straight(cards):
    assert not may_lead(cards)
    assert may_lead(cards, two_in_runs=True) == cards.startswith("J")


def test_five_of_a_suit_up_to_the_2_are_only_a_flush():
    assert not beats("3S 3H 3D 4S 4H", "JD QD KD AD 2D") and beats("3S 4S 5S 6S AS", "JD QD KD AD 2D")


def test_flushes_go_by_top_rank_and_then_suit():
    spades, diamonds, hearts = "5S 6S 7S 8S 10S", "3D 4D 5D 6D QD", "3H 4H 5H 6H 10H"
    assert beats(spades, diamonds) and beats(hearts, spades) and not beats(spades, hearts)
    assert beats(diamonds, spades, flush_by_suit=True) and not beats(spades, diamonds, flush_by_suit=True)


def test_in_a_full_house_or_four_the_set_decides():
    assert beats("4S 4H 4D AS AH", "5S 5H 5D 3S 3H") and not beats("5S 5H 5D 3S 3H", "4S 4H 4D AS AH")
    assert beats("4S 4H 4D 4C AS", "5S 5H 5D 5C 3S") and not beats("5S 5H 5D 5C 3S", "4S 4H 4D 4C AS")


def test_a_2_clears_nothing_and_a_passer_may_play_later():
    match = table("3D 2D", "2S 4S", "5S 5H", "6S 6H")
    play(match, "3D", "pass", "5S", "pass", "pass", "2S")
    assert (match.turn, match.view(None).last_player) == (2, 1)


@pytest.mark.parametrize(("held", "owed"), [(1, 1), (9, 9), (10, 20), (12, 24), (13, 39)])
def test_the_first_out_collects_1_a_card_2_from_ten_and_3_from_thirteen(held, owed):
    match = table("3D", "5S " * held, "6S 6H", "7S 7H")
    play(match, "3D")
    assert match.outcome.points == (owed + 4, -owed, -2, -2)
    for finish in model(match).results.finishes:
        assert sum(score.points for score in finish.scores) == finish.points


def test_the_others_are_placed_by_cards_left_and_have_no_titles():
    match = table("3D", "5S 5H 5C", "6S 6H", "7S 7H")
    play(match, "3D")
    assert match.outcome.places == (1, 4, 2, 2)
    assert roles(match) == ("Winner", "", "", "")


@pytest.mark.parametrize("winner_leads", [False, True])
def test_the_lowest_card_leads_every_deal_unless_the_winner_does(winner_leads):
    rules = table("3D", rules={"winner_leads": winner_leads}).rules
    series = Series.new(rules, 5, {"hands": ["4S 4H", "5S 5H", "3D", "7S 7H"]})
    play(series.match, "3D")
    series.next_deal()
    view = series.match.view(series.match.turn)
    assert view.must_open != winner_leads and (view.seat == 2 if winner_leads else "3D" in view.hand)
