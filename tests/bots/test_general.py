"""The bots that an engine gets for nothing, tried on the shipped engines with their own bots taken away."""

from dataclasses import replace
from random import Random

import pytest

from game.analysis.simulation import simulate, summarise
from game.bots import bot, general, make_bot
from game.bots.advice import compare, explained_hints
from game.bots.bot import bot_for, levels_of, strategy_for
from game.logic import Match
from game.logic.engines import rules_with
from game.logic.match import rules_for
from tests.games import GAMES
from tests.positions import position


@pytest.fixture
def no_entries(monkeypatch):
    monkeypatch.setattr(bot, "LEVELS", {})


@pytest.mark.parametrize("game", GAMES)
def test_an_engine_with_no_entry_has_four_levels_hints_and_reviews(no_entries, monkeypatch, game):
    monkeypatch.setattr(general.Expert, "WORK", 1)
    match = Match.new(game, seed=3)
    view = match.view(match.turn)
    assert list(levels_of(GAMES[game])) == ["random", "easy", "normal", "expert"]
    for level in levels_of(GAMES[game]):
        move = make_bot(game, level, 1).choose(view)
        assert move in view.legal_moves and move.verb != "forfeit"
    assert all(hint.why for hint in explained_hints(match.rules, view))
    best, own = compare(match.rules, view, view.legal_moves[-1])
    assert 0 < own.chance <= best.chance < 1


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_general_bot_takes_the_sure_way_out(no_entries, level):
    view = position("president", "3S 2S", "KC", "KD").view(0)
    assert {str(make_bot("president", level, seed).choose(view)) for seed in range(5)} == {"2S"}


def test_it_plays_for_points_once_first_place_is_gone_and_claims_no_chance_of_winning(no_entries):
    match = position("president", "3S", "4C 2C", "KD", "KH")
    match.play(0, "3S")
    best, _ = compare(match.rules, match.view(1), match.checked(1, "4C"))
    assert str(best.move) == "2C" and best.chance < 0.01


def test_the_general_normal_beats_random(no_entries, monkeypatch):
    monkeypatch.setattr(general.Normal, "WORK", 400)
    levels = ["normal", "random", "random"]
    assert summarise(levels, list(simulate(rules_for("president", 3), levels, 18, 1)))[0].win_rate > 0.6


@pytest.mark.parametrize("game", GAMES)
def test_a_game_of_another_id_has_its_engines_bots_and_networks(game):
    usual = rules_for(game, GAMES[game].usual_seats)
    other = rules_with(replace(usual.game, id="mod:other"), usual.seats, {}, usual.pack)
    matches = [Match.dealt(rules, 1, {}) for rules in (usual, other)]
    assert len({bot_for(m.rules, "expert", 1).choose(m.view(m.turn)) for m in matches}) == 1


def test_a_table_that_a_level_does_not_fit_goes_to_its_fallback_or_else_the_general_bot(monkeypatch):
    match = Match.new("landlord", seats=4, seed=1)
    own = levels_of(match.rules.game)["expert"]
    assert type(strategy_for(match.rules, match.view(0), "expert", Random(0))) is own.fallback
    monkeypatch.setattr(own, "fallback", None)
    assert type(strategy_for(match.rules, match.view(0), "expert", Random(0))) is general.Expert
