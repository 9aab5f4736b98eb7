"""Who becomes landlord, and at what stake."""

import pytest

from game.logic import Match, SetupError
from game.logic.games.landlord import Bid, Doubled, TookKitty
from game.logic.games.landlord.events import Redealt
from game.logic.kernel.events import Dealt, Passed
from game.logic.modes.series import Series
from tests.positions import legal, model, play, position, refusal, roles, sizes


def auction(bidding="points", **setup):
    return position("landlord", "3S", "4S", "5S", kitty="8S 7S 6S", rules={"bidding": bidding}, **setup)


def result(match):
    return match.view(None).landlord, match.view(None).stake


def test_each_seat_is_dealt_17_and_the_kitty_lies_face_down():
    view = Match.new("landlord", seed=1).view(0)
    assert (view.hand_sizes, view.stock_size, view.kitty, view.landlord) == ((17, 17, 17), 3, (), None)


def test_each_bid_must_be_higher():
    match = auction()
    assert [move.label for move in match.view(0).legal_moves] == ["Bid 1", "Bid 2", "Bid 3", "Pass"]
    assert play(match, "BID  2") == [Bid(0, "bid", 2)]
    assert legal(match) == ["bid 3", "pass"]
    assert refusal(match, "bid 2") == "The bid is already 2: bid 3, or pass."
    assert model(match, 1).situation == "A bid 2: bid 3, or pass"


@pytest.mark.parametrize("move", ["bid", "bid 0", "bid 4", "bid two", "bid 1 2", "call", "rob"])
def test_only_one_to_three_points_can_be_bid(move):
    assert refusal(auction(), move) == "This auction is for points: bid 1, 2 or 3, or pass."


def test_cards_wait_for_the_auction_and_bids_end_with_it():
    match = auction()
    assert "until the auction" in refusal(match, "3")
    play(match, "bid 3")
    assert refusal(match, "bid 3") == "The auction is over."


def test_a_three_ends_the_auction_and_the_landlord_shows_the_kitty_and_leads():
    match = auction()
    assert roles(match) == ("", "", "")
    assert play(match, "pass", "bid 3")[-1] == TookKitty(1, ("6S", "7S", "8S"), ("6", "7", "8"))
    view = match.view(2)
    assert (view.turn, view.kitty, view.stock_size, sizes(match)) == (1, ("6S", "7S", "8S"), 0, [1, 4, 1])
    assert roles(match) == ("Peasant", "Landlord", "Peasant")
    assert [said and said.label for said in view.said] == ["Pass", "Bid 3", None]


def test_a_passer_may_bid_later_and_two_passes_in_a_row_end_it():
    match = auction()
    play(match, "pass", "bid 1", "pass", "bid 2", "pass")
    assert result(match) == (None, 2)
    play(match, "pass")
    assert result(match) == (0, 2)


def test_the_last_seats_bid_can_still_be_answered():
    match = auction()
    play(match, "pass", "pass", "bid 1")
    assert (match.turn, result(match)) == (0, (None, 1))


@pytest.mark.parametrize("bidding", ["points", "call"])
def test_three_passes_redeal_and_the_third_time_the_first_bidder_is_landlord_at_one(bidding):
    match = auction(bidding)
    events = play(match, *["pass"] * 3)
    assert events[2:4] == [Passed(2), Redealt(1)] and isinstance(events[4], Dealt)
    assert (match.turn, sizes(match), match.view(0).said) == (1, [17, 17, 17], (None, None, None))
    second_hand = match.view(0).hand
    play(match, *["pass"] * 3)
    assert match.turn == 2 and match.view(0).hand != second_hand
    assert play(match, *["pass"] * 3)[-1].forced
    assert (result(match), sizes(match)) == ((2, 1), [17, 17, 20])


@pytest.mark.parametrize(
    ("moves", "landlord", "stake"),
    [
        ("call pass pass", 0, 1),
        ("call rob pass pass", 1, 2),
        ("call pass rob rob", 0, 4),
        ("call rob rob pass", 2, 4),
        ("call rob rob rob", 0, 8),
        ("pass call pass", 1, 1),
        ("pass call rob rob", 1, 4),
        ("pass pass call", 2, 1),
    ],
)
def test_the_last_to_call_or_rob_is_landlord(moves, landlord, stake):
    match = auction("call")
    assert isinstance(play(match, *moves.split())[-1], TookKitty)
    assert result(match) == (landlord, stake)


def test_one_seat_calls_and_the_others_can_only_rob():
    match = auction("call")
    assert refusal(match, "rob") == refusal(match, "bid 1") == "Nobody has called: call, or pass."
    play(match, "call")
    assert refusal(match, "call") == "Someone has already called: rob, or pass."
    assert play(match, "rob") == [Bid(1, "rob", 2), Doubled(2, "rob")]


def test_the_next_seat_bids_first_in_the_next_deal():
    setup = {"hands": ["3S", "4S", "5S"], "first_bidder": 2}
    series = Series.new(auction().rules, 1, setup)
    play(series.match, "pass", "pass", "bid 3", "4")
    series.next_deal()
    assert (series.match.turn, series.standings.tally) == (0, (-6, 12, -6))


def test_a_kitty_cannot_be_fixed_without_the_hands():
    with pytest.raises(SetupError, match='"kitty" needs "hands"'):
        Match.new("landlord", setup={"kitty": "3S 4S 5S"})
