"""The options that every game has: the length of a match, and a seat's own modifiers."""

import pytest

from game.logic import Match, SetupError
from game.logic.match import rules_for, rules_of
from tests.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_match_of_so_many_deals_ends_with_the_last_whatever_the_scores(game):
    seats = GAMES[game].usual_seats
    rules, runaway = rules_for(game, seats, {"deals": 3}), [9999, *[-9999] * (seats - 1)]
    assert not rules.ends_match(runaway, 2) and rules.ends_match([0] * seats, 3)


@pytest.mark.parametrize(
    ("tally", "ends"),
    [((9, 3, 0), False), ((10, 3, 0), True), ((12, 11, 0), True), ((11, 11, 0), False), ((5, 5, -10), False)],
)
def test_a_match_to_a_score_ends_when_one_seat_leads_at_it(tally, ends):
    assert rules_for("landlord", 3, {"target": 10}).ends_match(tally, 5) is ends


@pytest.mark.parametrize(
    ("game", "tally", "ends"),
    [
        ("whist", (5, 2, 5, 2), True),
        ("spades", (510, 510, 510, 510), False),
        ("hearts", (-99, -20, -30, -40), False),
        ("hearts", (-100, -20, -30, -40), True),
        ("hearts", (-100, -20, -20, -40), False),
    ],
)
def test_partners_are_no_tie_and_a_target_may_lie_below_zero(game, tally, ends):
    assert rules_for(game, 4).ends_match(tally, 5) is ends


def test_a_target_takes_the_place_of_the_games_own():
    assert rules_for("uno", 2, {"first_out_wins": True}).target == 500
    assert rules_for("uno", 2, {"first_out_wins": True, "target": 200}).target == 200


def test_a_modifier_holds_for_one_seat_and_travels_in_views_and_saves():
    match = Match.new("uno", 3, rules={"modifiers": [(1, "stacking", True)]})
    for rules in (rules_of(match.view(0)), Match.from_json(match.to_json()).rules):
        assert [own.stacking for own in rules.seat_options] == [False, True, False]


@pytest.mark.parametrize(
    ("modifier", "message"),
    [
        ((3, "stacking", True), "seat 3 cannot"),
        ((0, "deals", 2), 'cannot have a "deals" of its own'),
        ((0, "stacking", "often"), 'option "stacking" takes'),
        ((0, "stacking"), "a seat, a rule and its value"),
    ],
)
def test_a_modifier_that_makes_no_sense_is_refused(modifier, message):
    with pytest.raises(SetupError, match=message):
        Match.new("uno", 3, rules={"modifiers": [modifier]})
