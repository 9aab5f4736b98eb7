"""Every game, from the menu to the results, in the real window."""

import pytest

from game.logic.descriptions.make24 import clock_text
from game.logic.english import signed
from game.logic.games.make24.scoring import marks_of
from game.logic.modes.series import Series
from game.scenes.menu.scene import Menu
from tests.games import GAMES
from tests.rooms import saved_tables
from tests.scenes.players import Controller, Keyboard, Mouse

SHORT_DEALS = {
    "president": {"hands": ["3S 3H 9D 2C", "4S 4H KD", "5S JH", "6D 6C 7S"]},
    "daifugo": {"hands": ["3S 4H 5H 6H BJ", "4S 4D KD", "5S JH", "6D 6C 7S"]},
    "big_two": {"hands": ["3D 4H 5C 6D 7S 2S", "4S 4D KD", "5S JH 3C", "6H 6C 7D"]},
    "tien_len": {"hands": ["3S 4H 5C 2H", "4S 4D KD", "5S JH", "6D 6C 7S"]},
    "crazy_eights": {
        "hands": ["5S 8D KC", "9S 3D 4D", "JS 3C 6C"],
        "stock": "5H QH 10H 2H 7D 9D JD QD KD 2C 4C",
    },
    "uno": {
        "hands": ["red-5 wild blue-skip", "red-7 green-2", "green-7 blue-1", "yellow-7 blue-9"],
        "stock": "red-9 blue-3 green-3 yellow-3 red-3 blue-4 green-4 yellow-4 red-4 blue-6 green-6 red-6",
    },
    "mau_mau": {"hands": ["7H JC 9S", "7S QS 10D", "KS AD 9D"], "stock": "9H 10S 8S AS QD KD 9C 10C QC KC"},
    "switch": {
        "hands": ["5H 5C AD 9S", "2C 4S 6D", "JH 3S 7D", "QS 10D 4C"],
        "stock": "9H 6S 7S 10S 3D 4D 9D QD 3C 6C 7C 9C 10C",
    },
    "whot": {
        "hands": ["circles-1 whot stars-3", "circles-14 stars-7 crosses-10", "circles-4 stars-4 squares-7"],
        "stock": "circles-10 circles-3 circles-7 crosses-3 crosses-7 squares-3 squares-10 triangles-4",
    },
    "last_stand": {
        "hands": [
            "wild-roulette red-5 blue-skip-everyone",
            "red-1 green-2",
            "wild-draw6 blue-1",
            "blue-9 red-2",
        ],
        "stock": "red-9 blue-3 green-3 yellow-3 red-3 blue-4 green-4 yellow-4 red-4 blue-6 green-6 red-6",
    },
    "landlord": {"hands": ["3S 3H 3D 4C 9S", "5S 5H 5D 6C KS", "7S 8S JH"], "kitty": "QS QH 2D"},
    "hearts": {"hands": ["2C AH KH AS", "KC 9D 10C 7H", "AC QC 3C 4C", "6H QS 5H 4D"]},
    "spades": {"hands": ["AH 3D 2S", "5H AD 9D", "KH 4D 3S", "6H 7D 9S"]},
    "whist": {"hands": ["AS 3D AH", "5S AD 6H", "KS 5D 8C", "7S 6D 4H"]},
    "make24": {"puzzles": ["3 3 8 8", "1 2 3 4", "1 5 5 5"]},
    "sorcery": {
        "decks": [
            ["Earth Elemental", "Giant Strength", "Enrage", "Novice Pyromancer", "Haste", "Dark Ritual"],
            ["Air Elemental", "Recharge", "Disenchant"],
        ]
    },
}
TABLE_GAMES = [game for game in GAMES if game != "make24"]


@pytest.fixture(params=["short", pytest.param("whole", marks=pytest.mark.full)])
def first_deal(request, monkeypatch, game):
    """Fix the seed and, for a short deal, the cards."""
    setup, new = SHORT_DEALS[game] if request.param == "short" else None, Series.new
    monkeypatch.setattr(Series, "new", lambda rules, *_: new(rules, 11, setup))


@pytest.mark.parametrize("hands", [Mouse, Keyboard, Controller])
@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_deal_is_played_from_the_menu_to_the_results_and_the_next(pilot, first_deal, game, hands):
    player = hands(pilot)
    player.use(GAMES[game].title)
    player.use("Deal")
    player.play_to_the_results()

    saved = next(saved_tables(pilot.window.home))
    outcome, shown = saved.series.match.outcome, pilot.shown()
    assert all(name in " ".join(shown) for name in saved.table.names)
    assert all(signed(points) in shown for points in outcome.points)
    assert pilot.sees(saved.table.names[outcome.places.index(1)])

    player.use(f"Next {GAMES[game].deal_word}")
    pilot.wait_for_person()
    assert len(pilot.scene.shown.hand.cards) >= 5
    player.use("Pause")
    player.use("Save and leave")
    assert isinstance(pilot.scene, Menu) and pilot.sees(f"{GAMES[game].deal_word} 2")


@pytest.mark.parametrize("hands", [Mouse, Keyboard, Controller])
@pytest.mark.parametrize("game", ["make24"])
def test_a_round_of_make_24_is_played_from_the_menu_to_the_scoreboard_and_the_next(pilot, first_deal, hands):
    player = hands(pilot)
    player.use("Make 24")
    player.use("Deal")
    player.play_to_the_results()

    saved = next(saved_tables(pilot.window.home))
    match, shown = saved.series.match, pilot.shown()
    assert {*saved.table.names, *map(str, match.outcome.points)} <= set(shown)
    mine = marks_of(match.state.history, 0)
    assert f"Grade {mine.grade}" in shown
    assert all(answer.base and clock_text(answer.seconds) in shown for answer in mine.answers)

    player.use("Next round")
    assert pilot.sees("Question 1 of 5")
    player.use("Pause")
    player.use("Save and leave")
    assert isinstance(pilot.scene, Menu) and pilot.sees("round 2")
