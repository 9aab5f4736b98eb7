"""The pictured answers on Make 24's rules page."""

import pytest

from game.logic import Match
from game.logic.engines import description_of
from game.logic.match import rules_for
from tests.positions import play, refusal


@pytest.mark.parametrize("cards", [4, 5, 6])
def test_each_example_is_right_or_refused_as_it_says(cards):
    examples = list(description_of(rules_for("make24", 1, {"cards": cards})).illustrations())
    assert [len(each.play) for each in examples] == [cards] * 4
    for each in examples:
        match = Match.new("make24", 1, setup={"puzzles": [" ".join(each.play)]})
        answer = each.caption.partition(": ")[2]
        assert play(match, answer) if each.is_allowed else "unused" in refusal(match, answer)
