"""The window lays out the table model, and loses none of it."""

from random import Random

import pytest

from game.logic.english import signed
from game.scenes.table.results import ResultsScene
from tests.games import GAMES
from tests.random_play import positions
from tests.scenes.table_checks import check_window, sit_at


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.full) for seed in (0, 2, 3, 4, 5))]
)
@pytest.mark.parametrize("game", GAMES)
def test_all_that_the_model_holds_can_be_seen_and_each_kind_of_offer_made(pilot, game, seed):
    seats = GAMES[game].seats[-seed % len(GAMES[game].seats)]
    length = sum(1 for _ in positions(game, seats, seed))
    for number, (match, _) in enumerate(positions(game, seats, seed, every=length // 4 + 1)):
        if not match.outcome:
            check_window(pilot, match, Random(number))


@pytest.mark.parametrize("game", GAMES)
def test_one_results_screen_tells_all_that_the_model_does(pilot, game):
    *_, (match, _) = positions(game, GAMES[game].seats[-1], 0)
    sit_at(pilot, match)
    pilot.wait_until(lambda: isinstance(pilot.scene, ResultsScene))
    pilot.wait(3, frame=0.5)
    model, shown = pilot.window.scenes[-2].model, pilot.shown()
    assert all(words in " ".join(shown) for words in (model.results.headline, *model.results.notes))
    for finish in model.results.finishes:
        player = model.player(finish.seats[0])
        assert {finish.name, signed(finish.points), *filter(None, [player.role.title])} <= set(shown)
        assert all(
            score.working in " ".join(shown) and score.note in " ".join(shown) for score in finish.scores
        )
