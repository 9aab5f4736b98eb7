from game.analysis.balance import BalanceRun, verdict
from game.analysis.bouts import Tally
from game.logic.content import shipped_content
from game.logic.match import rules_for


def play(deck, seed):
    with BalanceRun(
        shipped_content(), rules_for("sorcery", 2, decks=deck), games=6, level="random", seed=seed
    ) as run:
        assert sum(run.collect()) == run.total
    return run


def test_a_deck_meets_every_other_and_a_seed_repeats_the_run():
    run = play("forge", seed=3)
    assert "Forge" not in [matchup.name for matchup in run.matchups]
    assert {matchup.games for matchup in run.matchups} == {6}
    assert run.matchups == play("forge", seed=3).matchups


def test_a_deck_that_cannot_attack_loses_from_either_seat():
    assert play("Harmless = banish*5", seed=1).overall.win_rate < 0.2


def test_a_draw_is_no_loss_in_the_verdict():
    assert verdict(Tally("", wins=10, games=80, draws=60)).startswith("Level")
    assert verdict(Tally("", wins=0, games=80, draws=80)).startswith("Level")
    assert verdict(Tally("", wins=10, games=80)).startswith("Weaker")


def test_a_verdict_needs_the_whole_interval_on_one_side():
    assert verdict(Tally("", 6, 8)).startswith("Level")
    assert verdict(Tally("", 60, 80)).startswith("Stronger")
