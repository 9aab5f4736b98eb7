"""What a deal of tricks scores, and when the match ends."""

import pytest

from game.logic import Match
from game.logic.games.tricks.events import ShotMoon
from game.logic.games.tricks.scoring import Record
from game.logic.games.tricks.state import Trick
from tests.positions import legal, model, play, position
from tests.trick_games import dealt, rules_like

RANKS = [*map(str, range(2, 11)), *"JQKA"]
HEARTS = [f"{rank}H" for rank in RANKS]


def suit_each(suits):
    return [[rank + suit for rank in RANKS] for suit in suits]


def played_out(match):
    while not match.outcome:
        play(match, legal(match)[0])
    return match


def record(taken, bids=(), bags=(0, 0)):
    tricks = [Trick(0, (), seat) for seat, count in enumerate(taken) for _ in range(count)]
    return Record(tricks, "spades", bids, bags)


def spades(bids, taken, before=(0, 0), **rules):
    """The points of the two sides, and the tricks over that each carries on."""
    scoring, deal = rules_like("spades", **rules).scoring, record(taken, bids, before)
    assert scoring.points(deal)[:2] == scoring.points(deal)[2:]
    return scoring.points(deal)[:2], scoring.bags_after(deal)


def hearts(*hauls, traits=None, **rules):
    tricks = [Trick(0, tuple(cards), seat) for seat, cards in enumerate(hauls)]
    return rules_like("hearts", traits=traits, **rules).scoring.points(Record(tricks, "", (), ()))


@pytest.mark.parametrize(("taken", "points"), [((4, 3, 3, 3), (1, 0)), ((0, 9, 2, 2), (0, 5))])
def test_in_whist_each_trick_past_six_scores_1_for_both_partners(taken, points):
    assert rules_like("whist").scoring.points(record(taken)) == points * 2


def test_without_partners_the_book_is_an_even_share_and_without_a_book_every_trick_scores():
    assert rules_like("whist", partners=False).scoring.points(record((6, 4, 3, 0))) == (3, 1, 0, 0)
    assert rules_like("whist", book=False, trick_score=2).scoring.points(record((6, 4, 3, 0)))[:2] == (18, 8)


@pytest.mark.parametrize(("swapped", "points"), [(0, 4), (1, 2), (2, 0)])
def test_honours_score_for_the_side_that_held_most_of_them(swapped, points):
    hands = suit_each("SHCD")
    for at in range(1, swapped + 1):
        hands[0][-at], hands[1][-at] = hands[1][-at], hands[0][-at]
    plain, with_honours = (
        played_out(dealt("whist", *hands, trumps="spades", rules={"honours": on})) for on in (False, True)
    )
    assert with_honours.outcome.points[0] - plain.outcome.points[0] == points


def test_each_heart_scores_minus_1_and_the_queen_minus_13():
    assert hearts(HEARTS[:4], ["QS", "2C"], HEARTS[4:], []) == (-4, -13, -9, 0)
    assert hearts(HEARTS[:4], ["QS"], HEARTS[4:5], HEARTS[5:], partners=True) == (-5, -21, -5, -21)


def test_taking_them_all_costs_each_of_the_others_26():
    match = played_out(position("hearts", *suit_each("CHSD"), passing="none"))
    assert (match.outcome.points, match.outcome.places) == ((0, -26, -26, -26), (1, 2, 2, 2))
    assert match.view(None).history[-1] == ShotMoon((0,))


@pytest.mark.parametrize(("moon", "points"), [("taker_gains", (26, 0, 0, 0)), ("none", (-26, 0, 0, 0))])
def test_the_moon_may_instead_pay_its_taker_or_not_count(moon, points):
    assert hearts([*HEARTS, "QS"], moon=moon) == points


def test_only_all_fourteen_cards_shoot_the_moon():
    assert hearts(HEARTS, ["QS"]) == (-13, -13, 0, 0)
    assert hearts([*HEARTS[:5], "QS"]) == (-18, 0, 0, 0)
    assert hearts(HEARTS, ["QS"], suit_shoots_moon=True) == (0, -26, -13, -13)


def test_a_card_may_score_for_its_taker_and_is_no_part_of_the_moon():
    assert hearts([*HEARTS, "QS"], ["JD"], traits={"JD": {"trick_points": 10}}) == (0, -16, -26, -26)


def test_a_side_that_makes_its_bids_scores_10_each_and_1_over_and_otherwise_loses_10_each():
    assert spades((3, 4, 2, 3), (1, 3, 6, 3)) == ((52, -70), [2, 0])


@pytest.mark.parametrize(("failed_bid", "points"), [("loses_gap", -10), ("nothing", 0)])
def test_a_failed_bid_may_cost_less(failed_bid, points):
    assert spades((3, 4, 2, 3), (1, 3, 6, 3), failed_bid=failed_bid)[0] == (52, points)


def test_a_bid_of_0_wins_or_loses_100():
    assert spades((0, 0, 7, 5), (0, 1, 7, 5))[0] == (170, -49)
    assert spades((0, 0, 7, 5), (0, 1, 7, 5), nil=False)[0] == (70, 51)
    assert spades((0, 0, 7, 5), (0, 1, 7, 5), modifiers=[(0, "nil_score", 200)])[0] == (270, -49)


@pytest.mark.parametrize(
    ("nil_tricks", "short", "made"),
    [("over", (-140, 2), (-68, 2)), ("help", (-59, 1), (-68, 2)), ("ignored", (-140, 0), (-70, 0))],
)
def test_a_failed_nils_tricks_are_tricks_over_and_do_not_help_the_partner(nil_tricks, short, made):
    for bid, expected in ((4, short), (3, made)):
        points, bags = spades((0, 4, bid, 4), (2, 4, 3, 4), nil_tricks=nil_tricks)
        assert (points[0], bags[0]) == expected


def test_each_nil_scores_alone_unless_they_go_together():
    assert spades((0, 6, 0, 6), (0, 6, 1, 6))[0] == (1, 120)
    assert spades((0, 6, 0, 6), (0, 6, 1, 6), nils_together=True)[0] == (-199, 120)


@pytest.mark.parametrize(
    ("rules", "points", "bags"),
    [({}, -47, 2), ({"bags_carry": False}, -47, 0), ({"bags": False}, 53, 0), ({"over_score": 0}, -50, 2)],
)
def test_ten_tricks_over_cost_100_and_those_past_ten_carry_on(rules, points, bags):
    assert spades((3, 3, 2, 2), (4, 3, 4, 2), (9, 0), **rules) == ((points, 50), [bags, 0])


def test_tricks_over_are_handed_on_from_deal_to_deal():
    match = position("spades", *suit_each("SHCD"), bags=[5, 3])
    play(match, "bid 9", "bid 1", "bid 1", "bid 1")
    assert played_out(match).outcome.points == (103, -20, 103, -20)
    assert match.rules.next_setup(match.state) == {"first": 1, "bags": [8, 3]}
    scores = model(match).results.finishes[0].scores
    assert [(each.label, each.points) for each in scores] == [("Bid made", 100), ("Tricks over", 3)]


def test_an_exact_bid_fails_by_a_trick_over():
    rules = {"bidding": "exact", "bid_score": 0, "bid_bonus": 10, "trick_score": 1, "partners": False}
    scoring = rules_like("spades", 3, **rules, nil=False, bags=False).scoring
    assert scoring.points(record((2, 3, 0), (2, 2, 0), (0, 0, 0))) == (12, 3, 10)


@pytest.mark.parametrize(
    ("game", "rules", "tally", "ends"),
    [
        ("whist", {}, (4, 3, 4, 3), False),
        ("whist", {}, (5, 3, 5, 3), True),
        ("hearts", {}, (-99, -5, -9, -9), False),
        ("hearts", {}, (-100, -5, -9, -9), True),
        ("hearts", {}, (-100, -5, -5, -9), False),
        ("spades", {}, (499, -199) * 2, False),
        ("spades", {}, (500, 490) * 2, True),
        ("spades", {}, (510, 510) * 2, False),
        ("spades", {}, (40, -200) * 2, True),
        ("spades", {"low_score_loses": False}, (40, -200) * 2, False),
        ("spades", {"deals": 8}, (40, -200) * 2, False),
    ],
)
def test_a_match_ends_at_its_target_or_its_losing_score_unless_the_lead_is_tied(game, rules, tally, ends):
    assert Match.new(game, seed=1, rules=rules).rules.ends_match(tally, 3) == ends
