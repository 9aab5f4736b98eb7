"""One landlord against three peasants, with two packs."""

from collections import Counter

import pytest

from game.logic import Match, SetupError
from game.logic.content import shipped_content
from game.logic.games.landlord import Doubled
from game.logic.games.landlord.events import Redealt
from game.logic.kernel.events import Cleared
from game.logic.modes.deal_code import Deal
from tests.landlord_deals import labels, landlord_has, table
from tests.positions import how_to_play, model, play, refusal, roles, sizes

REST = "3 4", "3 4", "3 4"


def test_two_packs_give_25_each_and_a_kitty_of_8():
    match = Match.new("landlord", seats=4, seed=1)
    dealt = Counter(card for zone in match.state.zones() for card in zone)
    assert (sizes(match), match.view(0).stock_size, len(dealt), {*dealt.values()}) == ([25] * 4, 8, 54, {2})
    play(match, "bid 3")
    assert sizes(match) == [33, 25, 25, 25] and roles(match) == ("Landlord", "Peasant", "Peasant", "Peasant")
    assert sum(count for _, count in model(match, 0).fact("counter").counts) == 75


def test_three_seats_are_still_the_usual_table_and_five_are_too_many():
    assert sizes(Match.new("landlord", seed=1)) == [17] * 3
    with pytest.raises(SetupError, match="3–4 players"):
        Match.new("landlord", seats=5)


def test_a_save_and_a_deal_code_keep_just_two_packs():
    match = Match.new("landlord", seats=4, seed=1, rules={"wild_rank": True})
    assert len(Match.from_json(match.to_json()).rules.pack.cards) == 108
    assert Deal.from_code(Deal(match.rules, 1, {}).code, shipped_content()).dealt().state == match.state


def test_the_auction_ends_on_three_passes_after_a_bid_and_four_passes_redeal():
    match = table("5", *REST)
    play(match, "bid 1", "pass", "pass")
    assert match.view(0).landlord is None
    play(match, "pass")
    assert match.view(0).landlord == 0
    match = table("5", *REST)
    assert Redealt(1) in play(match, *["pass"] * 4) and sizes(match) == [25] * 4


def test_each_of_three_rivals_may_rob_and_then_the_caller():
    match = table("5", *REST, rules={"bidding": "call"})
    play(match, "call", "rob", "rob", "rob", "rob")
    assert (match.view(0).landlord, match.view(0).stake) == (0, 16)


def test_three_passes_clear_the_table():
    match = landlord_has("9 10", *REST)
    assert Cleared(0) not in play(match, "9", "pass", "pass") and Cleared(0) in play(match, "pass")


@pytest.mark.parametrize(
    ("ranks", "why"),
    [
        ("9 9 9 4", "With two packs, only a trio or a plane carries kickers, and only different pairs."),
        ("8 8 8 9 9 9 4 5", "only different pairs"),
        ("8 8 8 9 9 9 4 4", "A plane takes one pair for each of its trios, or no kickers."),
        ("8 8 8 9 9 9 4 4 4 4", "only different pairs"),
        ("9 9 9 9 4 5", "only a trio or a plane carries kickers"),
        ("9 9 9 9 4 4 5 5", "only a trio or a plane carries kickers"),
        ("BJ RJ", "The rocket takes all four jokers, and a pair of them is two of one colour."),
        ("BJ BJ RJ", "The rocket takes all four jokers"),
        ("8 8 8 9 9 9 BJ BJ RJ RJ", "The rocket cannot be kickers."),
    ],
)
def test_there_are_no_single_kickers_no_four_with_two_and_no_rocket_of_two(ranks, why):
    assert why in refusal(landlord_has(ranks, *REST), ranks)


@pytest.mark.parametrize(
    ("ranks", "label"),
    [
        ("RJ RJ", "Pair of Red Jokers"),
        ("9 9 9 BJ BJ", "Trio of 9s with a pair"),
        ("8 8 8 9 9 9 4 4 2 2", "Plane from 8 to 9 with pairs"),
        (" ".join(f"{rank} {rank}" for rank in [*range(3, 11), *"JQKA"]), "Pair run from 3 to Ace"),
        ("9 9 9 9 9 9 9 9", "Bomb of 9s (8 cards)"),
        ("BJ BJ RJ RJ", "Rocket"),
    ],
)
def test_two_packs_make_pairs_of_jokers_long_plays_and_a_rocket_of_four(ranks, label):
    match = landlord_has(ranks, *REST)
    assert label in labels(match)
    play(match, ranks)
    assert match.outcome


def test_the_longer_bomb_wins_then_the_higher_and_the_rocket_beats_all():
    match = landlord_has("K K K K 3", "5 5 5 5 5 3", "2 2 2 2 4 4 4 4 4 6 6 6 6 6 3", "BJ BJ RJ RJ 3")
    play(match, "K K K K", "5 5 5 5 5")
    assert labels(match) == ["Bomb of 6s (5 cards)", "Pass"]
    assert refusal(match, "2 2 2 2").startswith("The longer bomb wins: it takes 5 cards or more")
    play(match, "6 6 6 6 6")
    assert labels(match) == ["Rocket", "Pass"]


@pytest.mark.parametrize(
    ("ranks", "events"),
    [
        ("9 9 9 9", []),
        ("9 9 9 9 9", []),
        ("9 9 9 9 9 9", [Doubled(6, "bomb")]),
        ("BJ BJ RJ RJ", [Doubled(6, "rocket")]),
    ],
)
def test_only_a_bomb_of_six_or_more_and_the_rocket_double_the_stake(ranks, events):
    assert play(landlord_has(f"{ranks} 3", *REST), ranks)[1:] == events


def test_the_landlord_wins_or_pays_three_stakes_and_a_spring_doubles_them():
    match = landlord_has("3 2", *REST)
    play(match, "3", "4", "pass", "pass", "2")
    assert (match.outcome.places, match.outcome.points) == ((1, 2, 2, 2), (9, -3, -3, -3))
    match = landlord_has("3 2", "3 4", "3 4", "5")
    play(match, "3", "pass", "pass", "5")
    assert (match.outcome.places, match.outcome.points) == ((4, 1, 1, 1), (-18, 6, 6, 6))


def test_the_rules_page_tells_of_two_packs_only_at_four_seats():
    three, four = (how_to_play(Match.new("landlord", seats, 1)) for seats in (3, 4))
    for words in ("three peasants", "dealt 25 cards", "Three passes", "longer bomb", "bomb of 6 or more"):
        assert words in four and words not in three
    assert "two singles" in three and "two singles" not in four
