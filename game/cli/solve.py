"""`solve`: the distinct ways to make 24 from some cards."""

import sys
from typing import Annotated

import typer

from game.logic.english import counted, listed
from game.logic.errors import IllegalMove, SetupError
from game.logic.games.make24 import Make24
from game.logic.games.make24.arithmetic import TARGET, written
from game.logic.games.make24.bank import SIZES
from game.logic.games.make24.solver import distinct_solutions
from game.logic.kernel.notation import unpacked, words_of
from game.logic.match import rules_for
from game.terminal.screen import Screen

_AS_TYPED = str.maketrans("−×÷", "-*/")


def solve(
    cards: Annotated[
        list[str], typer.Argument(metavar="CARD...", help="Four to six: 1 to 13, or A, T, J, Q, K.")
    ],
) -> None:
    """Print the distinct ways to make 24."""
    rules, words = rules_for("make24", 1), words_of(" ".join(cards))
    assert isinstance(rules, Make24)
    if len(words) == 1 and len(words[0]) <= 2 * max(SIZES):
        ranks = {str(face.value) for face in rules.faces.values()} | {each.lower() for each in rules.letters}
        try:
            words = unpacked(words[0], ranks, SIZES) or words
        except IllegalMove as doubt:
            raise SetupError(str(doubt)) from None
    if len(words) not in SIZES:
        raise SetupError(f"solve takes {listed(map(str, SIZES), 'or')} cards, not {len(words)}")
    values = [rules.value_named(word) for word in words]
    solutions, hand = distinct_solutions(values), " ".join(map(str, values))
    lines = [f"{written(solution).translate(_AS_TYPED)} = {TARGET}" for solution in solutions]
    verdict = counted(len(lines), "distinct solution") if lines else "no solution"
    Screen(sys.stdout).say("\n".join([*lines, f"{hand} has {verdict}."]))
