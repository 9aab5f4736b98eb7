from itertools import combinations_with_replacement

import pytest

from game.logic.games.make24.arithmetic import numbers_in, steps_of, value_of, written
from game.logic.games.make24.bank import VALUES, Puzzle, bank
from game.logic.games.make24.parser import read
from game.logic.games.make24.solver import Solver, distinct_solutions
from scripts.make_banks import bank_lines

SOLVABLE = {4: 1362, 5: 6104, 6: 18554}
every_size = pytest.mark.parametrize(
    "size", [4, *(pytest.param(size, marks=pytest.mark.full) for size in (5, 6))]
)


@every_size
def test_the_solver_finds_every_solvable_hand_and_writes_the_shipped_bank(size):
    lines = bank_lines(size)
    assert len(lines) == SOLVABLE[size]
    assert lines == bank(size)


@pytest.mark.parametrize("size", SOLVABLE)
def test_a_bank_holds_each_solvable_hand_once(size):
    assert len({line.split()[0] for line in bank(size)}) == len(bank(size)) == SOLVABLE[size]


@every_size
def test_each_banked_solution_makes_24_and_has_fractions_only_if_it_must(size):
    for puzzle in map(Puzzle.from_line, bank(size)):
        solution = read(puzzle.solution)
        assert value_of(solution) == 24 and tuple(sorted(numbers_in(solution))) == puzzle.hand
        assert all(isinstance(value_of(step), int) for step in steps_of(solution)) == (puzzle.routes > 0)


def test_the_hands_that_need_fractions_rank_hardest():
    hardest = [Puzzle.from_line(line).hand for line in bank(4)[-16:]]
    assert {(3, 3, 8, 8), (1, 5, 5, 5), (1, 3, 4, 6), (3, 3, 7, 7)} <= set(hardest)


def test_a_hand_has_routes_just_when_it_has_solutions():
    solver = Solver()
    for hand in combinations_with_replacement(VALUES[:7], 4):
        assert bool(solver.routes(hand)) == bool(next(solver.expressions(hand), None))


@pytest.mark.parametrize(
    ("hand", "count"),
    [((3, 3, 8, 8), 1), ((1, 1, 4, 6), 1), ((1, 2, 3, 4), 3), ((6, 6, 6, 6), 2), ((1, 1, 1, 1), 0)],
)
def test_reordering_and_idle_ones_make_no_new_solution(hand, count):
    solutions = distinct_solutions(hand)
    assert len(solutions) == count, list(map(written, solutions))
    assert all(value_of(solution) == 24 for solution in solutions)
