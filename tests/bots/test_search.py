"""The search that every expert shares, tried on moves whose true chances are known."""

from random import Random

import pytest

from game.bots.search import Expert
from game.bots.strategy import Strategy
from tests.uno_positions import FILLER, uno


class InOrder(Strategy):
    def ranked(self):
        return list(self.view.legal_moves)


class Gambler(Expert):
    baseline = InOrder
    WIDTH, WORK = 3, 600

    def __init__(self, seed, *odds):
        match = uno("red-1 red-2 red-3", FILLER)
        super().__init__(match.rules, match.view(0), Random(seed))
        self.odds = dict(zip(self.view.legal_moves, odds, strict=True))

    def guess(self, dice):
        return None

    def look_ahead(self, guess, moves):
        self.work += len(moves)
        return [float(self.random.random() < self.odds[move]) for move in moves]


def test_a_clearly_better_move_is_found_without_spending_all_the_work():
    expert = Gambler(1, 0.2, 0.1, 0.9, 0)
    assert str(expert.ranked()[0]) == "red-3"
    assert expert.work < expert.WORK / 4
    assert sorted(map(str, expert.ranked())) == ["draw", "red-1", "red-2", "red-3"]


def test_the_first_choice_stands_when_nothing_does_better():
    assert str(Gambler(1, 1, 1, 1, 1).ranked()[0]) == "red-1"


@pytest.mark.parametrize("seed", range(10))
def test_the_first_prospect_is_the_move_played_whatever_else_is_asked_about(seed):
    odds = 0.5, 0.5, 0.5, 0.9
    expert = Gambler(seed, *odds)
    draw = expert.view.legal_moves[-1]
    prospects = expert.prospects(also=draw)
    assert prospects[0].move == Gambler(seed, *odds).ranked()[0]
    assert draw in [prospect.move for prospect in prospects]


def test_no_chance_is_a_certainty():
    best, *_, worst = Gambler(1, 1, 0, 0, 0).prospects()
    assert 0 < worst.chance < 0.01
    assert 0.99 < best.chance < 1


def test_luck_is_not_called_a_blunder():
    found = [Gambler(seed, 0.5, 0.5, 0.5, 0.5).prospects() for seed in range(20)]
    assert max(prospects[0].chance - prospects[-1].chance for prospects in found) < 0.1
