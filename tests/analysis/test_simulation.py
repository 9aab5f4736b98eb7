import pytest

from game.analysis.simulation import GameResult, simulate, summarise, wilson_interval
from game.logic.match import rules_for


def test_the_seed_fixes_the_winners():
    def winners(seed):
        return [game.wins for game in simulate(rules_for("crazy_eights", 2), ["easy", "random"], 12, seed)]

    assert winners(1) == winners(1) != winners(2)


def test_seats_rotate_over_the_same_deal():
    # These bots differ only in how they break ties, so the same cards win from whichever player holds them.
    games = simulate(rules_for("president", 3), ["normal"] * 3, 3, seed=1)
    assert sorted(game.wins.index(True) for game in games) == [0, 1, 2]


def test_a_record_counts_shared_first_places_as_wins():
    games = [GameResult((True, True), ([0.001], [])), GameResult((True, False), ([0.002], []))]
    first, second = summarise(["normal", "easy"], games)
    assert (first.bot, first.win_rate, first.think_ms_p99) == ("normal", 1, 2)
    assert (second.bot, second.win_rate, second.think_ms_p99) == ("easy", 0.5, 0)


def test_nobody_wins_a_draw():
    games = list(simulate(rules_for("make24", 2), ["random"] * 2, 2, seed=1))  # both skip every question
    assert all(game.is_draw for game in games)
    assert [record.win_rate for record in summarise(["random"] * 2, games)] == [0, 0]


def test_peasants_win_together():
    games = simulate(rules_for("landlord", 3), ["easy"] * 3, 12, seed=1)
    assert {sum(game.wins) for game in games} == {1, 2}


def test_the_interval_is_wilsons():
    assert wilson_interval(0.5, 100) == pytest.approx((0.404, 0.596), abs=0.001)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.278), abs=0.001)
