"""Which games the slow tests play when `--full` is not given."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.games import GAMES, spare_cases

TWELVE = {f"{engine}{n}": replace(GAMES["uno"], engine=engine) for engine in "xyz" for n in range(4)}


@pytest.fixture(autouse=True)
def four_games_to_an_engine(monkeypatch):
    monkeypatch.setattr("tests.games.GAMES", TWELVE)


def played(games, file="tests/scenes/test_table.py", test="test_a_deal"):
    cases = [
        SimpleNamespace(
            nodeid=f"{file}::{test}[{game}]",
            parent=SimpleNamespace(nodeid=file),
            originalname=test,
            callspec=SimpleNamespace(id=game, params={"game": game}),
        )
        for game in games
    ]
    spare = spare_cases(cases)
    return [case.callspec.id for case in cases if case not in spare]


def test_a_screens_test_of_every_game_plays_one_of_each_engine():
    assert Counter(TWELVE[game].engine for game in played(TWELVE)) == {"x": 1, "y": 1, "z": 1}


def test_between_them_the_tests_play_every_game():
    assert {game for n in range(30) for game in played(TWELVE, test=f"test_{n}")} == TWELVE.keys()


def test_a_test_that_picks_its_games_plays_them_all():
    assert played(["x0", "x1", "x2", "x3"]) == ["x0", "x1", "x2", "x3"]


def test_the_rules_are_tested_for_every_game():
    assert played(TWELVE, "tests/logic/test_every_game.py") == list(TWELVE)
