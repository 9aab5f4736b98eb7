"""Every solvable hand, easiest first, as scripts/make_banks.py wrote them, so that no deal waits."""

import gzip
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Self

from game.logic.errors import SetupError
from game.logic.games.make24.arithmetic import BASIC, Expression
from game.logic.games.make24.parser import read
from game.logic.games.make24.solver import Solver, Values
from game.logic.kernel.chance import Dice, derive_seed
from game.resources import ASSETS

SIZES = (4, 5, 6)
VALUES = range(1, 14)
BANDS = {"rising": (0, 1), "easy": (0, 1 / 3), "medium": (1 / 3, 2 / 3), "hard": (2 / 3, 1)}
"""The stretch of the bank that each difficulty draws on."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    hand: Values
    routes: int
    """The ways to solve it in whole numbers. The fewer, the harder; with none, it needs fractions."""
    solution: str

    @classmethod
    def from_line(cls, line: str) -> Self:
        key, routes, solution = line.split()
        return cls(tuple(int(digit, 16) for digit in key), int(routes), solution)

    def to_line(self) -> str:
        return f"{_key(self.hand)} {self.routes} {self.solution.replace(' ', '')}"


def _key(hand: Values) -> str:
    return "".join(f"{value:x}" for value in hand)


def bank_file(size: int) -> Path:
    return ASSETS / "make24" / f"{size}-cards.txt.gz"


@cache
def bank(size: int) -> list[str]:
    """As lines, since reading them all into puzzles would cost several frames."""
    return gzip.decompress(bank_file(size).read_bytes()).decode().splitlines()


@lru_cache(maxsize=256)
def _place(hand: Values) -> int | None:
    if not all(value in VALUES for value in hand):
        return None
    key = _key(hand)
    return next((at for at, line in enumerate(bank(len(hand))) if line.startswith(key)), None)


def hardness(hand: Values) -> float:
    """The share of the bank that is easier."""
    place = _place(hand)
    return 1 if place is None else place / len(bank(len(hand)))


@lru_cache(maxsize=256)
def solution_to(hand: Values, signs: str) -> Expression | None:
    """Only a fixed deal can hold a hand that is in no bank, and must be solved on the spot."""
    if (place := _place(hand)) is not None:
        return read(Puzzle.from_line(bank(len(hand))[place]).solution)
    return next(Solver(BASIC).expressions(hand), None) or next(Solver(signs).expressions(hand), None)


def draw_round(
    dice: Dice, size: int, difficulty: str, turns: int, seats: int, deck: Counter[int]
) -> list[Values]:
    """The questions in the order they are asked. Each turn has its own stretch, so that none can repeat."""
    lines, (low, high) = bank(size), BANDS[difficulty]
    edges = [round(len(lines) * (low + (high - low) * turn / turns)) for turn in range(turns + 1)]
    hands: list[Values] = []
    for turn in range(turns):
        stretch = lines[edges[turn] : edges[turn + 1]]
        start = derive_seed(dice.seed, "turn", turn) % len(stretch)
        equals = _neighbours(stretch[start:], seats, deck) or _neighbours(stretch, seats, deck)
        if not equals:
            raise SetupError(f"this deck has too few cards for {difficulty} questions of {size}")
        hands += dice.shuffled(equals)
    return hands


def _neighbours(lines: Sequence[str], count: int, deck: Counter[int]) -> list[Values]:
    """The first run of hands that the deck can deal, and that all need fractions or all do not."""
    run: list[Puzzle] = []
    for puzzle in map(Puzzle.from_line, lines):
        if Counter(puzzle.hand) <= deck:
            run = [*(other for other in run if bool(other.routes) == bool(puzzle.routes)), puzzle]
            if len(run) == count:
                return [each.hand for each in run]
    return []
