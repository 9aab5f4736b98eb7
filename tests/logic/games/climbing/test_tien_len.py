"""Tien Len's rules, a sentence at a time."""

from functools import partial
from itertools import combinations, pairwise

import pytest

from game.logic import Match
from tests.logic.games.climbing import tables
from tests.positions import legal, play, refusal, sizes

table, facing, beats, may_lead = (
    partial(each, "tien_len") for each in (tables.table, tables.facing, tables.beats, tables.may_lead)
)
THREE_PAIRS, FOUR, FOUR_PAIRS = CHOPS = "8S 8H 9S 9H 10S 10H", "7S 7H 7C 7D", "3S 3H 4S 4H 5S 5H 6S 6H"
FIVE_PAIRS = "3C 3D 4C 4D 5C 5D 6C 6D 7C 7D"


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_thirteen_each_and_the_lowest_card_dealt_leads(seats):
    for seed in range(6):
        match = Match.new("tien_len", seats, seed)
        lowest = match.rules.in_order(card for hand in match.state.hands for card in hand)[0]
        assert sizes(match) == [13] * seats
        assert all(lowest in move.cards for move in match.view(match.turn).legal_moves)


def test_suits_rise_spades_clubs_diamonds_hearts():
    for low, high in pairwise(["9S", "9C", "9D", "9H", "10S"]):
        assert beats(low, high) and not beats(high, low)


def test_sets_runs_of_three_or_more_and_runs_of_three_or_more_pairs_are_plays():
    assert all(map(may_lead, ["9S 9H 9C", "3S 4H 5D", "3S 4H 5D 6D 7C 8C", *CHOPS, FIVE_PAIRS]))
    assert not any(map(may_lead, ["3S 4H", "3S 3H 4S 4H", "3S 3H 3D 4S 4H", "3S 3H 4S 4H 6S 6H"]))
    assert not may_lead("3S 4H 5D", suited_runs=True)


@pytest.mark.parametrize("cards", ["KS AH 2D", "KS KH AS AH 2S 2H"])
def test_no_2_is_in_a_run(cards):
    assert refusal(table(cards, "2C"), cards) == "A 2 cannot be in a run or a straight."
    assert may_lead(cards, two_in_runs=True)


def test_the_highest_card_decides_between_plays_of_one_shape_and_size():
    assert beats("3H 4H 5C", "3S 4S 5D") and not beats("3S 4S 5D", "3H 4H 5C")
    assert beats("3H 3D 4H 4D 5C 5D", "3S 3C 4S 4C 5S 5H")
    assert not beats("3S 4S 5S", "6S 7S 8S 9S") and not beats("3S 4S 5S 6H 7H 8H", THREE_PAIRS)


def test_a_passer_is_out_of_the_trick():
    match = table("3S 6S 4H", "KS 4S", "5S 4D")
    play(match, "3S", "pass", "5S", "6S")
    assert match.turn == 2


@pytest.mark.parametrize("chop", CHOPS)
def test_any_chop_beats_a_single_2_and_no_other_card(chop):
    assert beats("2H", chop) and not beats("2H", chop, chops=False)
    said = refusal(facing("AH", chop), chop)
    assert said == "A chop beats only 2s and lower chops, and not the Ace of hearts."


def test_only_four_pairs_beat_a_pair_of_2s():
    assert [beats("2S 2H", chop) for chop in CHOPS] == [False, False, True]
    assert [beats("2S 2H", chop, four_chops_pair=True) for chop in CHOPS] == [False, True, True]


def test_nothing_chops_three_2s():
    assert not any(beats("2S 2H 2D", chop) for chop in (*CHOPS, FIVE_PAIRS))
    assert not beats("2S", FIVE_PAIRS)
    assert all(beats(top, FIVE_PAIRS, five_pairs_chop=True) for top in ("2S 2H 2D", FOUR_PAIRS))


def test_chops_rise_three_pairs_four_of_a_rank_four_pairs():
    for low, high in combinations(CHOPS, 2):
        assert beats(low, high) and not beats(high, low)
    assert beats(FOUR, "9S 9H 9C 9D") and not beats(FOUR, "4S 4H 4C 4D")
    assert refusal(facing(FOUR, THREE_PAIRS), THREE_PAIRS) == "That is a lower chop than four 7s."


def test_a_chop_is_announced_only_when_it_chops():
    assert play(facing("2H", FOUR), FOUR)[0].kind == "chop"
    assert play(table(f"{FOUR} KS", "AS"), FOUR)[0].kind == ""


def test_play_goes_on_for_places_and_the_next_seat_leads_for_a_winner_who_is_out():
    match = table("3S", "4S 6S", "5S 7S")
    play(match, "3S", "pass", "pass")
    assert (match.turn, legal(match)) == (1, ["4S", "6S"])
    play(match, "4S", "7S", "pass", "5S")
    assert (match.outcome.places, match.outcome.points) == ((1, 3, 2), (2, 0, 1))


def test_going_out_on_a_2_may_lose_though_it_is_no_trump():
    match = table("2S", "4S 6S", rules={"two_finish_loses": True, "first_out_wins": True}, first=0)
    play(match, "2S")
    assert match.outcome.places == (2, 1)
