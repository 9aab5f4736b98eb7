import math
from fractions import Fraction

import pytest

from game.logic import IllegalMove
from game.logic.content import ContentError, load_content, shipped_content
from game.logic.kernel.chance import derive_seed

MACHINE = shipped_content().machine
LOADED = """
slot_machine:
  symbols: [{art: 🍋, weight: 5}, 🍉, {art: 🍇, weight: 2}, 🍀]
  copy_percent: 20
  pays: 4
  free_spin: 7
"""


def machine_from(tmp_path, text):
    (tmp_path / "slots.yaml").write_text(text, encoding="utf-8")
    return load_content(tmp_path, shipped_content()).machine


def spins(machine, score, bet, count):
    return [machine.spin(score, bet, derive_seed("slots", number)) for number in range(count)]


def test_the_shipped_machine_wins_four_times_in_nine():
    assert MACHINE.odds == Fraction(4, 9)


@pytest.mark.parametrize("modded", [False, True])
def test_a_simulation_agrees_with_the_odds_shown(tmp_path, modded):
    machine = machine_from(tmp_path, LOADED) if modded else MACHINE
    count, odds = 20_000, float(machine.odds)
    wins = sum(spin.change > 0 for spin in spins(machine, 50, 10, count))
    assert (machine.odds != MACHINE.odds) == modded
    assert abs(wins / count - odds) < 3 * math.sqrt(odds * (1 - odds) / count)


def test_three_alike_win_the_bet_and_anything_else_loses_it(tmp_path):
    assert {(len(set(spin.reels)) == 1, spin.change) for spin in spins(MACHINE, 50, 30, 40)} == {
        (True, 30),
        (False, -30),
    }
    assert {spin.change for spin in spins(machine_from(tmp_path, LOADED), 50, 30, 40)} == {90, -30}


def test_a_free_spin_can_win_ten_and_lose_nothing():
    assert {spin.change for spin in spins(MACHINE, 0, 0, 40)} == {10, 0}


@pytest.mark.parametrize(("score", "bet"), [(50, 51), (50, 0), (50, -1), (0, 1)])
def test_a_bet_must_be_a_part_of_the_score(score, bet):
    with pytest.raises(IllegalMove):
        MACHINE.spin(score, bet, 1)


def test_a_mistake_in_the_machine_is_reported_with_its_line(tmp_path):
    with pytest.raises(ContentError, match=r"slots.yaml:4: slot_machine: copy_percent must be .* 0 to 100"):
        machine_from(tmp_path, LOADED.replace("20", "120"))
