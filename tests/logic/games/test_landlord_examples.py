"""The pictured plays on Landlord's rules page."""

import pytest

from game.logic.descriptions.landlord.examples import EXAMPLE_WILD
from game.logic.engines import description_of
from game.logic.match import rules_for
from tests.positions import play, position, refusal


@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.parametrize("wild_rank", [False, True])
def test_each_example_is_allowed_or_refused_as_it_says(seats, wild_rank):
    rules = rules_for("landlord", seats, options := {"wild_rank": wild_rank})
    setup = {"wild": rules.ladder.faces[EXAMPLE_WILD].card} if wild_rank else {}
    examples = list(description_of(rules).illustrations())
    assert 3 <= len(examples) <= 6
    for example in examples:
        hands = [[*cards, "3S"] for cards in (example.before, example.play) if cards]
        match = position("landlord", *[*hands, *["3S"] * 3][:seats], rules=options, **setup)
        play(match, "bid 3", *filter(None, [" ".join(example.before)]))
        if example.is_allowed:
            assert play(match, " ".join(example.play))
        else:
            assert refusal(match, " ".join(example.play))
