"""Writes Make 24's banks from the game's own solver: `python -m scripts.make_banks`. It takes minutes.

A line holds a hand in hexadecimal, its routes and one solution. A route is one way of joining the cards, two
at a time, that reaches 24 through whole numbers. A bank runs from most routes to fewest, and ends with the
hands that need fractions. It knows only the basic operators and values up to 13, so a power or a remainder
may make a hard question easier, and a modded card of a higher value is never dealt.
"""

import gzip
from collections.abc import Iterator
from itertools import combinations_with_replacement, islice

from game.logic.games.make24.arithmetic import written
from game.logic.games.make24.bank import SIZES, VALUES, Puzzle, bank_file
from game.logic.games.make24.solver import Solver, awkwardness
from game.logic.kernel.chance import derive_seed

SOLUTIONS_WEIGHED = {4: 200, 5: 12, 6: 3}
"""The plainest of so many is kept. Larger hands have too many to weigh them all."""


def puzzles(size: int) -> Iterator[Puzzle]:
    whole, exact = Solver(whole=True), Solver()
    for hand in combinations_with_replacement(VALUES, size):
        routes = whole.routes(hand)
        if found := list(islice((whole if routes else exact).expressions(hand), SOLUTIONS_WEIGHED[size])):
            yield Puzzle(hand, routes, written(min(found, key=awkwardness)))


def bank_lines(size: int) -> list[str]:
    # Ties are scattered, or the neighbours dealt to two seats would differ by a single card.
    ranked = sorted(puzzles(size), key=lambda puzzle: (-puzzle.routes, derive_seed(puzzle.hand)))
    return [puzzle.to_line() for puzzle in ranked]


def main() -> None:
    for size in SIZES:
        lines = bank_lines(size)
        bank_file(size).write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
        print(f"{bank_file(size).name}: {len(lines):,} hands", flush=True)


if __name__ == "__main__":
    main()
