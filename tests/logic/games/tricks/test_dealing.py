"""The deal, trumps, gifts and bids, and what one deal hands on to the next."""

import random

import pytest

from game.logic import Match, SetupError
from game.logic.games.tricks.events import ShowedTrumps
from tests.positions import legal, play, position, refusal, sizes
from tests.random_play import any_move
from tests.trick_games import dealt, rules_like

FOUR_EACH = "2C 3C 4C 5C", "2D 3D 4D 5D", "2S 3S 4S 5S", "2H 3H 4H 5H"
GIFTS = "give 3C 4C 5C", "give 3D 4D 5D", "give 3S 4S 5S", "give 3H 4H 5H"


def deals_of(rules, count):
    """How each of a series begins."""
    setup, chance = {}, random.Random(0)
    for seed in range(count):
        match = Match.dealt(rules, seed, setup)
        yield match.view(None)
        while not match.outcome:
            match.play(*any_move(match, chance))
        setup = rules.next_setup(match.state)


@pytest.mark.parametrize("game", ["whist", "hearts", "spades"])
def test_four_seats_get_thirteen_each(game):
    assert sizes(Match.new(game, seed=1)) == [13] * 4


def test_the_last_card_dealt_is_shown_and_makes_trumps():
    match = position("whist", "2C 3C", "4C 5C", "6C 7C", "AS 8D")
    assert match.opening[-1] == ShowedTrumps(3, "8D", "8", "diamonds")
    assert (match.view(None).trumps, match.view(None).shown, match.turn) == ("diamonds", "8D", 0)
    later = Match.new("whist", seed=3, setup={"first": 2})
    assert later.view(None).shown in later.view(1).hand


def test_the_top_card_of_the_stock_may_make_trumps_if_there_is_one():
    match = Match.new("whist", seed=3, rules={"trumps": "top_card", "hand_size": 7})
    assert (match.opening[-1].seat, match.view(None).shown) == (None, match.state.stock[-1])
    assert Match.new("whist", seed=3, rules={"trumps": "top_card"}).opening[-1].seat == 3


def test_trumps_may_go_by_turns():
    views = deals_of(rules_like("whist", trumps="rotating", hand_size=1), 6)
    assert [view.trumps for view in views] == ["spades", "hearts", "clubs", "diamonds", "", "spades"]


@pytest.mark.parametrize(("moves_on", "firsts"), [(True, [0, 1, 2, 3, 0]), (False, [0] * 5)])
def test_the_first_seat_moves_on_by_one_each_deal(moves_on, firsts):
    views = deals_of(rules_like("spades", hand_size=1, first_moves_on=moves_on), 5)
    assert [view.turn for view in views] == firsts


@pytest.mark.parametrize(
    ("seats", "ways"),
    [(4, "left right across none left"), (3, "left right none left"), (2, "left none left")],
)
def test_passing_goes_by_turns(seats, ways):
    views = deals_of(rules_like("hearts", seats, hand_size=3), len(ways.split()))
    assert [view.passing for view in views] == ways.split()


@pytest.mark.parametrize(("passing", "receiver"), [("left", 1), ("across", 2), ("right", 3)])
def test_gifts_arrive_once_all_have_given(passing, receiver):
    match = position("hearts", *FOUR_EACH, passing=passing)
    events = play(match, *GIFTS[:3])
    assert sizes(match) == [1, 1, 1, 4]
    assert "3C" not in match.view(receiver).to_json() + str([event.seen_by(receiver) for event in events])
    events = play(match, GIFTS[3])
    assert match.view(receiver).received == match.view(0).given == ("3C", "4C", "5C")
    assert {"3C", "4C", "5C"} < {*match.view(receiver).hand}
    for other in {None, 1, 2, 3} - {receiver}:
        assert "3C" not in match.view(other).to_json() + str([event.seen_by(other) for event in events])


def test_the_2_of_clubs_leads_from_the_hand_that_it_was_given_to():
    match = position("hearts", *FOUR_EACH)
    play(match, "pass 2C 3C 4C", *GIFTS[1:])
    assert (match.turn, legal(match)) == (1, ["2C"])


def test_a_gift_is_of_just_so_many_cards():
    match = position("hearts", *FOUR_EACH)
    assert refusal(match, "give 2C 3C") == "Give exactly 3 cards."
    assert refusal(match, "3C 4C 5C") == 'First give 3 cards, as in "give 3C 4C 5C".'
    assert len(legal(position("hearts", *FOUR_EACH, rules={"pass_size": 1}))) == 4
    assert legal(position("hearts", "2C 3C", "4C 5C", "6C 7C", "8C 9C")) == ["give 2C 3C"]


def test_each_seat_bids_from_0_to_its_hands_size_before_any_card_is_played():
    match = position("spades", *FOUR_EACH, first=2)
    assert (match.turn, legal(match)) == (2, ["bid 0", "bid 1", "bid 2", "bid 3", "bid 4"])
    assert refusal(match, "bid 5") == refusal(match, "bid") == "Bid a number of tricks from 0 to 4."
    assert refusal(match, "2S").startswith("No card is played until everyone has bid.")
    play(match, "nil", "bid 1", "bid 2", "bid 3")
    assert (match.view(None).bids, match.turn) == ((2, 3, 0, 1), 2)
    assert refusal(match, "bid 1") == "The bidding is over."


def test_with_uneven_bids_the_last_may_not_make_them_add_up():
    match = dealt("spades", *FOUR_EACH, rules={"uneven_bids": True})
    play(match, "bid 1", "bid 1", "bid 1")
    assert legal(match) == ["bid 0", "bid 2", "bid 3", "bid 4"]
    assert refusal(match, "bid 1") == "You bid last, and may not make the bids add up to 4."


@pytest.mark.parametrize(("seats", "left_out"), [(3, ["2D"]), (5, ["2D", "2S"])])
def test_a_trimmed_deck_loses_its_lowest_plain_cards(seats, left_out):
    match = Match.dealt(rules_like("hearts", seats, trim_deck=True), 1, {})
    assert (sizes(match), match.state.stock) == ([52 // seats] * seats, left_out)


@pytest.mark.parametrize(
    ("seats", "rules", "setup", "fault"),
    [
        (3, {}, {}, "partners sit opposite"),
        (3, {"partners": False, "passing": "across"}, {}, "nobody sits across"),
        (4, {"trick_score": 0}, {}, "nothing scores"),
        (4, {"trump_rank": "Z"}, {}, "unknown rank"),
        (4, {"hand_size": 14}, {}, "enough for 13 each"),
        (4, {"trumps": "hearts", "cards": ["2C"] * 52}, {}, "the deck has none"),
        (4, {"passing": "left", "hand_size": 50, "cards": ["2C"] * 200}, {}, "too many ways"),
        (4, {}, {"hands": ["2C", "3C", "4C", "5C 6C"]}, "the same number"),
        (4, {}, {"passing": "up"}, "takes none, left, right or across"),
        (4, {}, {"trumps": "stars"}, "takes spades"),
        (4, {}, {"bags": [0, 10]}, "2 numbers from 0 to 9"),
    ],
)
def test_a_deal_that_makes_no_sense_is_refused(seats, rules, setup, fault):
    with pytest.raises(SetupError, match=fault):
        Match.dealt(rules_like("whist", seats, **rules), 1, setup)
