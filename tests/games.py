"""The shipped games, and which of them a slow test that runs over them all tries by default."""

from collections import defaultdict
from hashlib import sha256

from game.logic.content import shipped_content

GAMES = shipped_content().games
SAMPLED_FOLDERS = {"analysis", "net", "scenes", "storage", "terminal"}
"""Their code knows engines and not games, so one game can stand for the others of its engine."""


def small_table(game):
    """Three seats, or the nearest number that it has."""
    return min(GAMES[game].seats, key=lambda seats: (abs(seats - 3), seats))


def one_of_each_engine(games, test):
    """Each test draws its own, so that every game is met by some. A new game moves no other's draw."""
    drawn = sorted(games, key=lambda game: sha256(f"{test} {game}".encode()).digest())
    return set({GAMES[game].engine: game for game in drawn}.values())


def spare_cases(cases):
    """Of pytest's items, those that repeat a test for another game of the same engine.

    A test of half the games or fewer has picked them for a reason, as has `-k`, and keeps them all.
    """
    tests = defaultdict(dict)
    for case in cases:
        game = case.callspec.params.get("game") if hasattr(case, "callspec") else None
        folder = case.nodeid.removeprefix("tests/").partition("/")[0]
        if folder in SAMPLED_FOLDERS and isinstance(game, str) and game in GAMES:
            tests[case.parent.nodeid, case.originalname, case.callspec.id.replace(game, "")][game] = case
    return [
        by_game[game]
        for test, by_game in tests.items()
        if len(by_game) > len(GAMES) / 2
        for game in by_game.keys() - one_of_each_engine(by_game, test)
    ]
