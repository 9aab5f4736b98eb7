from statistics import median

from game.bots import make_bot
from game.logic import Match
from game.logic.match import rules_for
from game.room.simulation import simulate, summarise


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
    for levels in (["normal", "easy"], ["easy", "random"]):
        assert summarise(levels, list(simulate(rules_for("make24", 2), levels, 40, 1)))[0].win_rate > 0.8
