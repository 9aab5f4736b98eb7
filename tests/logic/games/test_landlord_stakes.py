"""Doubling, the open hand, and how the results account for the stake."""

from collections import Counter

import pytest

from game.logic import Match
from game.logic.kernel.chance import Dice
from tests.landlord_deals import landlord_has
from tests.positions import how_to_play, legal, model, play, refusal
from tests.random_play import positions

HANDS = "3 2", "4 5", "6 7"
LANDLORD_WINS = "3", "4", "pass", "2"


def stakes(match):
    return [int(model(match).fact("own stake", seat).value) for seat in range(match.rules.seats)]


def test_each_peasant_may_double_its_own_stake_and_the_landlord_may_then_redouble():
    match = landlord_has(*HANDS, doubling=True)
    assert (match.turn, legal(match), stakes(match)) == (1, ["double", "pass"], [6, 3, 3])
    assert refusal(match, "4") == "Each peasant first says whether to double: double, or pass."
    play(match, "double", "pass")
    assert (match.turn, legal(match), stakes(match)) == (0, ["redouble", "pass"], [9, 6, 3])
    play(match, "redouble")
    assert stakes(match) == [15, 12, 3]
    play(match, *LANDLORD_WINS)
    assert (match.outcome.places, match.outcome.points) == ((1, 2, 2), (15, -12, -3))


def test_with_no_double_there_is_no_redouble():
    match = landlord_has(*HANDS, doubling=True)
    play(match, "pass", "pass")
    assert legal(match) == ["3S", "2S"]
    assert refusal(match, "redouble") == "The time to redouble is between the auction and the first lead."


def test_peasants_share_first_place_whatever_their_stakes():
    match = landlord_has("3 2", "4", "6", "7", doubling=True, spring=False)
    play(match, "pass", "double", "double", "pass", "3", "4")
    assert (match.outcome.places, match.outcome.points) == ((4, 1, 1, 1), (-15, 3, 6, 6))


@pytest.mark.parametrize(("move", "lacking"), [("double", "doubling"), ("show", "open hands")])
def test_both_are_off_unless_chosen(move, lacking):
    assert refusal(landlord_has(*HANDS), move) == f"This table is played without {lacking}."


def test_an_open_hand_doubles_the_stake_and_shows_only_the_landlords_cards():
    match = landlord_has(*HANDS, open_hand=True)
    assert legal(match) == ["show", "pass"] and match.view(1).open_hands == ()
    play(match, "show")
    assert {match.view(seat).open_hands for seat in (None, 0, 1, 2)} == {(("3S", "2S"), (), ())}
    assert [zone.seat for zone in model(match, 1).zones if zone.id == "hand"] == [0]
    play(match, *LANDLORD_WINS)
    assert match.outcome.points == (12, -6, -6)


def test_a_landlord_who_passes_stays_hidden():
    match = landlord_has(*HANDS, open_hand=True)
    play(match, "pass")
    assert (match.turn, match.view(1).stake, match.view(1).open_hands) == (0, 3, ())


def test_a_hand_is_shown_only_once_the_doubling_is_done():
    match = landlord_has(*HANDS, open_hand=True, doubling=True)
    play(match, "double", "double", "pass", "show")
    assert stakes(match) == [24, 12, 12]


def test_an_open_hand_is_neither_unseen_nor_guessed():
    match = Match.new("landlord", seed=1, rules={"open_hand": True})
    play(match, "bid 3", "show")
    assert Counter(match.rules.unseen(match.view(1))) == Counter(match.view(2).hand)
    assert sorted(match.rules.guess(match.view(1), Dice(1)).hands[0]) == sorted(match.view(0).hand)


def test_the_results_itemise_each_seats_stake():
    match = landlord_has("9 9 9 9 8 8 8 8", *HANDS[1:], open_hand=True, doubling=True)
    play(match, "double", "pass", "redouble", "show", "8 8 8 8", "pass", "pass", "9 9 9 9")
    landlord, doubler, other = (
        [(score.working, score.note, score.points) for score in finish.scores]
        for finish in model(match).results.finishes
    )
    assert other == [
        ("Bid 3", "the stake", -3),
        ("An open hand", "×2", -3),
        ("2 bombs", "×4", -18),
        ("A spring", "×2", -24),
    ]
    assert doubler == [*other, ("Doubled, redoubled", "×4", -144)]
    assert (landlord[0], landlord[-1]) == (
        ("Bid 3", "2 peasants", 6),
        ("1 double, redoubled", "×4 each", 144),
    )


@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_the_items_sum_to_the_points_and_the_points_to_nothing(seats, seed):
    *_, (match, _) = positions("landlord", seats, seed)
    assert sum(match.outcome.points) == 0
    for finish in model(match).results.finishes:
        assert sum(score.points for score in finish.scores) == finish.points


@pytest.mark.parametrize(
    ("rule", "words"), [("doubling", "redouble"), ("open_hand", "face up"), ("wild_rank", "wild card")]
)
def test_the_rules_page_tells_of_a_rule_only_when_it_is_on(rule, words):
    assert words in how_to_play(Match.new("landlord", rules={rule: True}))
    assert words not in how_to_play(Match.new("landlord"))
