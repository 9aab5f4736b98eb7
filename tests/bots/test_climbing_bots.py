"""The climbing bots that plan their hands."""

from collections import Counter
from random import Random

import pytest

from game.bots.advice import advise
from game.bots.bot import strategy_for
from game.bots.climbing.expert import Expert
from game.bots.climbing.heuristics import Normal
from game.bots.climbing.trained import TrainedExpert
from game.logic import Match
from tests.bots.choices import choices
from tests.bots.test_shedding_reasons import checked_reason
from tests.logic.games.climbing.tables import table
from tests.logic.games.climbing.test_mixes import odd_match
from tests.positions import play

LONG = "3C 4C 6C 8C 10C QC KC AC 4D 6D"


def leading(game, hand, rival=LONG):
    return table(game, hand, rival, LONG, LONG, first=0)


def facing(game, top, hand, rival=LONG):
    match = table(game, f"{top} {rival}", hand, LONG, LONG, first=0)
    play(match, top)
    return match


def plan_of(match):
    view = match.view(match.turn)
    return Normal(match.rules, view, Random(0)).planner(view.upside_down).plan(view.hand)


def test_the_networks_play_just_the_tables_whose_rules_they_learnt():
    def expert(game, **rules):
        match = Match.new(game, 4, 1, rules)
        return type(strategy_for(match.rules, match.view(match.turn), "expert", Random(0)))

    assert expert("president") is expert("president", revolution=True, hand_size=9) is TrainedExpert
    assert expert("president", runs=True) is expert("president", suit_lock=True) is Expert
    assert expert("big_two") is Expert


def test_a_hand_is_planned_into_few_plays():
    plan = plan_of(leading("tien_len", "3S 4H 5D 5C 6S 7H 9S 9H 2H"))
    assert sorted(play.size for play in plan) == [1, 1, 2, 5]


@pytest.mark.parametrize("seed", range(8))
def test_a_plan_is_real_plays_that_use_each_card_once(seed):
    match = odd_match(Random(seed))
    plan, shapes = plan_of(match), match.rules.shapes[match.turn]
    assert Counter(card for play in plan for card in play.cards) == Counter(match.view(match.turn).hand)
    assert all(play.move in [each.move for each in shapes.readings(play.cards, False)] for play in plan)


def test_normal_follows_with_a_spare_card_and_keeps_its_straight():
    assert choices(facing("big_two", "3H", "4S 5H 6S 7H 8S JH 2S")) == {"JH"}


def test_normal_passes_rather_than_break_up_its_hand():
    assert choices(facing("tien_len", "7S 7D", "3S 4H 5S 6H 7H 8S 8H 9S 9H 10S JH QS KS")) == {"pass"}


def test_normal_takes_the_lead_when_the_rest_goes_in_one_play():
    assert choices(facing("big_two", "3H", "4S 5H 6S 7H 8S 2S")) == {"2S"}


def test_normal_leads_no_single_to_a_rival_with_one_card():
    assert choices(leading("big_two", "3S 5H 9S 9H", rival="KD")) == {"9H 9S"}


def test_normal_gives_back_cards_that_are_in_no_combination():
    match = table("daifugo", "3H 4H 5H 6S 9D AS", LONG, LONG, previous=[0, 1, 2])
    assert choices(match) == {"give 6S 9D"}


def test_the_expert_chops_a_2_to_go_out_next():
    match = facing("tien_len", "2H", "5S 5H 6S 6H 7S 7H 9D", rival="KD")
    best = advise(match.rules, match.view(1))[0]
    assert len(best.move.cards) == 6 and best.chance > 0.8


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.full) for n in range(2, 40))])
def test_the_expert_plays_any_mix(monkeypatch, seed):
    monkeypatch.setattr(Expert, "WORK", 200)
    match = odd_match(Random(seed))
    for _ in range(12):
        if not match.outcome:
            view = match.view(match.turn)
            best = advise(match.rules, view)[0]
            assert best.move in view.legal_moves and best.why
            play(match, best.move)


@pytest.mark.parametrize("game", ["daifugo", "big_two", "tien_len"])
def test_the_reason_for_a_move_is_true(game):
    match, chance, reasons = Match.new(game, 4, 3), Random(3), set()
    while not match.outcome:
        move = chance.choice(match.view(match.turn).legal_moves)
        reasons.add(checked_reason(match, match.turn, move))
        play(match, move)
    assert len(reasons) > 5
