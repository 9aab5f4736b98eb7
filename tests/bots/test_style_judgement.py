"""What the vengeful and the dogged make of a deal, and that no style risks a win."""

from random import Random

import pytest

from game.bots.strategy import Strategy
from game.bots.styles import STYLES, is_behind, styled_move, was_wronged
from game.logic import Match


class Hopeful(Strategy):
    """It likes long plays, but any move is about equal."""

    TOSS_UP = 9

    def merit(self, move):
        return len(move.cards)


def after_one_trick(game, *hands):
    """Each seat plays its first card, and then is judged."""
    match = Match.new(game, rules={"passing": "none"}, setup={"hands": list(hands), "first": 0})
    for seat, hand in enumerate(hands):
        match.play(seat, hand.split()[0])
    return [
        [seat for seat in range(4) if judge(match.rules, match.view(seat), seat)]
        for judge in (was_wronged, is_behind)
    ]


def test_in_hearts_it_is_whoever_takes_the_points_that_is_wronged_and_behind():
    assert after_one_trick("hearts", "2C 3D", "KC 4D", "4H 5H", "7C 6D") == [[1], [1]]
    assert after_one_trick("hearts", "2C 3D", "KC 4D", "4C 5H", "7C 6D") == [[], []]


def test_a_partners_trick_is_no_wrong_and_leaves_nobody_of_its_side_behind():
    assert after_one_trick("whist", "2C 3C", "KC 4C", "5C 6C", "7C 8C") == [[0, 2], [0, 2]]


@pytest.mark.parametrize("style", STYLES)
def test_a_style_goes_out_even_if_other_moves_look_as_good(style):
    match = Match.new("president", seats=3, setup={"hands": ["3S 3H", "4S 5S", "6S 7S"]})
    assert len(styled_move(Hopeful(match.rules, match.view(0), Random(0)), style).cards) == 2


@pytest.mark.parametrize("style", STYLES)
def test_no_style_passes_where_its_level_would_play(style):
    match = Match.new("president", seats=3, setup={"hands": ["3S 9S", "4S 5S", "6S 7S"]})
    match.play(0, "3S")
    assert styled_move(Hopeful(match.rules, match.view(1), Random(0)), style).cards
