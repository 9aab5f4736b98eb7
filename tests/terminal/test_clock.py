from itertools import count

import pytest

from game.room.room import Room
from tests.rooms import room_of, saved_tables
from tests.terminal.playing import typed

PUZZLES = ["3 3 8 8", "1 5 5 5"]


@pytest.fixture(autouse=True)
def six_seconds_a_line(monkeypatch):
    monkeypatch.setattr("game.terminal.prompts.monotonic", count(0, 6).__next__)


def test_time_at_the_prompt_is_scored_wrong_answers_included():
    shown = typed(room_of("make24", "Mei", puzzles=PUZZLES), "3*8", "8/(3-8/3)", "skip")
    assert "The 3 and 8 are unused." in shown
    assert "in 12.0 s: 13 points" in shown and "One way: (5 − 1 ÷ 5) × 5" in shown and "Grade F" in shown


def test_neither_cards_nor_clock_start_until_a_person_is_ready():
    shown = typed(room_of("make24", "Mei", "Tom", puzzles=PUZZLES), "", "8/(3-8/3)", "quit")
    assert shown.index("Mei, press Enter") < shown.index("from 3, 3, 8 and 8")
    assert "in 6.0 s" in shown and "Tom, press Enter" in shown and "1, 5, 5" not in shown


def test_a_hint_costs_the_points():
    shown = typed(room_of("make24", "Mei", puzzles=PUZZLES), "hint", "8/(3-8/3)")
    assert "8 ÷ 3 = 8/3" in shown and "no points, after a hint" in shown


def test_quitting_hands_no_time_back(home):
    typed(room_of("make24", "Mei", puzzles=PUZZLES, home=home), "quit")
    assert "in 12.0 s" in typed(Room(next(saved_tables(home)), home), "8/(3-8/3)")
