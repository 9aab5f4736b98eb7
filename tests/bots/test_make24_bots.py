from statistics import median

import pytest

from game.analysis.simulation import simulate, summarise
from game.bots import make_bot
from game.bots.advice import advise, compare
from game.logic import Match
from game.logic.match import rules_for


def usual_delay(level, **rules):
    views = (Match.new("make24", 1, seed, rules).view(0) for seed in range(40))
    return median(make_bot("make24", level, 1).delay(view) for view in views)


def test_a_bot_takes_longer_at_a_lower_level_on_harder_questions_and_with_more_cards():
    usual = usual_delay("normal")
    assert 5 < usual < 15
    assert (
        min(usual_delay("easy"), usual_delay("normal", difficulty="hard"), usual_delay("normal", cards=5))
        > usual
    )


def test_each_level_beats_the_one_below():
    for levels in (["expert", "normal"], ["normal", "easy"], ["easy", "random"]):
        assert summarise(levels, list(simulate(rules_for("make24", 2), levels, 40, 1)))[0].win_rate > 0.8


def round_of(*seconds):
    """Two seats, three questions each. Those done with took so long."""
    match = Match.new("make24", 2, 1, setup={"puzzles": [["1", "2", "3", "4"]] * 6})
    for each in seconds:
        match.advance(each)
        match.play(match.turn, "1*2*3*4")
    return match


def chance(match):
    return advise(match.rules, match.view(match.turn))[0].chance


def test_the_chance_follows_the_score_and_how_quick_each_seat_has_been():
    assert chance(round_of(45, 3, 45, 3)) < 0.01 < chance(round_of(12, 9)) < chance(round_of(9, 12))
    assert chance(round_of(3, 45, 3, 45)) > 0.99


@pytest.mark.parametrize(("typed", "costs"), [("(1+3)*(2+4)", False), ("skip", True), ("hint", True)])
def test_any_right_answer_is_as_good_as_the_experts_but_a_skip_or_a_hint_is_not(typed, costs):
    match = round_of(9, 9)
    played = match.checked(0, typed)
    best, own = compare(match.rules, match.view(0), played)
    assert own.move == played
    assert best.chance - own.chance > 0.3 if costs else own.chance == best.chance


def test_the_reason_names_the_points_that_the_answer_then_earns():
    match = round_of(3, 9, 3, 9)
    match.advance(6)
    best = advise(match.rules, match.view(0))[0]
    answered, *_ = match.play(0, best.move)
    assert answered.bonuses and f"earns {answered.points} points" in best.why
