"""Seeded nonsense must never raise, stall a table or trap the player. scripts/monkey.py runs for longer."""

from contextlib import closing, suppress
from itertools import count, islice
from random import Random

import pytest

from game.analysis.review import worth_weighing
from game.logic import Match, SetupError
from game.logic.engines import engine_of
from game.storage.home import Home
from game.ui.dialogs import Page
from scripts.monkey import Monkey, seeded
from scripts.tours import TOURS
from tests.games import GAMES
from tests.workers import PromptWorker


@pytest.fixture(autouse=True)
def hasty_reviews(monkeypatch):
    """A few moves, weighed in this process, where the experts are hasty."""
    monkeypatch.setattr("game.analysis.review.Worker", PromptWorker)
    monkeypatch.setattr("game.analysis.review.worth_weighing", lambda made: worth_weighing(made)[:4])


@pytest.mark.parametrize("tour", TOURS)
def test_no_input_breaks_any_scene(launch, hasty_experts, tmp_path, tour):
    for stop in count():
        pilot = launch()
        pilot.window.home = Home(tmp_path / str(stop))
        with seeded(f"{tour.__name__}{stop}") as chance, closing(tour(pilot)) as stops:
            if not next(islice(stops, stop, None), None):
                break
            first, monkey = type(pilot.scene), Monkey(pilot)
            monkey.spree(40, chance)
        assert monkey.visits[first] and monkey.visits.total() == 40
    assert stop


def any_options(game, chance):
    """That can be dealt."""
    while True:
        rules = {each.key: chance.choice(each.choices) for each in engine_of(game).switches(game)}
        with suppress(SetupError):
            Match.new(game.id, rules=rules)
            return rules


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 7))])
@pytest.mark.parametrize("game", GAMES)
def test_no_input_breaks_a_table_under_any_options(pilot, game, seed):
    chance, about = Random(f"{game}{seed}"), GAMES[game]
    seats = ["Mei", *(chance.choice([f"Guest {at}", "bot:easy"]) for at in range(1, about.usual_seats))]
    rules = any_options(about, chance)
    monkey, wanted = Monkey(pilot), 400 if seed else 40
    with seeded(seed):
        # The first spree can get deep into a deal. It may also wander off at once, so short ones follow.
        for inputs in [1200 if seed else 120, *[120] * 39]:
            pilot.sit(game, seats, rules=rules, seed=seed)
            table = type(pilot.scene)
            monkey.spree(inputs, chance)
            if monkey.visits[table] >= wanted:
                break
    assert monkey.visits[table] >= wanted


def test_the_monkey_notices_a_screen_with_no_way_out(pilot, monkeypatch):
    pilot.click("Credits")
    monkeypatch.setattr(Page, "back", lambda _: None)
    with pytest.raises(AssertionError, match="no way out of Page"):
        Monkey(pilot).spree(1, Random(1))
