"""Finds and counts the ways to make a number from a hand.

Every expression ends by joining two parts of the hand. So for each way to split it, and each value of the
smaller part, the solver asks what the larger part would have to make, and looks that up.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import combinations, product
from typing import TypeAlias

from game.logic.errors import IllegalMove
from game.logic.games.make24.arithmetic import (
    BASIC,
    TARGET,
    Expression,
    Number,
    Operation,
    combine,
    steps_of,
    value_of,
    written,
)

Values: TypeAlias = tuple[int, ...]
"""The cards' values, lowest first."""
_Join: TypeAlias = tuple[str, bool, Number]
"""A sign, whether the larger part goes on its left, and what that part must make."""
_MOST_TABLED = 4


@cache
def _splits(hand: Values) -> Counter[tuple[Values, Values]]:
    """Each (smaller, larger) pair of parts, with how many choices of cards give it."""
    places = range(len(hand))
    return Counter(
        (tuple(hand[at] for at in taken), tuple(hand[at] for at in places if at not in taken))
        for size in range(1, len(hand) // 2 + 1)
        for taken in combinations(places, size)
        if 2 * size < len(hand) or 0 in taken
    )


class Solver:
    """It remembers what small hands make, so one solver is quicker over many hands than one for each."""

    def __init__(self, signs: str = BASIC, *, whole: bool = False) -> None:
        """With `whole`, only routes that never leave the whole numbers count."""
        self._signs, self._whole = signs, whole
        self._tables: dict[Values, dict[Number, int]] = {}
        self._routes: dict[tuple[Values, Number], int] = {}

    def routes(self, hand: Values, target: Number = TARGET) -> int:
        """How many different series of joins make the target."""
        if len(hand) <= _MOST_TABLED:
            return self._table(hand).get(target, 0)
        if (hand, target) not in self._routes:
            self._routes[hand, target] = sum(
                choices * ways * self.routes(large, needed)
                for (small, large), choices in _splits(hand).items()
                for value, ways in self._table(small).items()
                for _, _, needed in self._joins(value, large, target)
            )
        return self._routes[hand, target]

    def expressions(self, hand: Values, target: Number = TARGET) -> Iterator[Expression]:
        if len(hand) == 1:
            if hand[0] == target:
                yield hand[0]
            return
        for small, large in _splits(hand):
            for value in self._table(small):
                for sign, large_first, needed in self._joins(value, large, target):
                    if self.routes(large, needed):
                        for big in self.expressions(large, needed):
                            for little in self.expressions(small, value):
                                yield (
                                    Operation(big, sign, little)
                                    if large_first
                                    else Operation(little, sign, big)
                                )

    def _table(self, hand: Values) -> dict[Number, int]:
        """All that the hand makes, with the routes to each."""
        if hand not in self._tables:
            table: dict[Number, int] = {hand[0]: 1} if len(hand) == 1 else {}
            for (small, large), choices in _splits(hand).items():
                for (a, a_ways), (b, b_ways) in product(
                    self._table(small).items(), self._table(large).items()
                ):
                    for _, _, result in self._results(a, b):
                        table[result] = table.get(result, 0) + choices * a_ways * b_ways
            self._tables[hand] = table
        return self._tables[hand]

    def _results(self, small: Number, large: Number) -> Iterator[tuple[str, bool, Number]]:
        for sign in self._signs:
            for large_first in (True,) if sign in "+×" or small == large else (True, False):
                with suppress(IllegalMove):
                    result = combine(large, sign, small) if large_first else combine(small, sign, large)
                    # With the basic signs, any route through a negative has a twin that avoids it.
                    if (result >= 0 or self._signs != BASIC) and (result.denominator == 1 or not self._whole):
                        yield sign, large_first, result

    def _joins(self, value: Number, large: Values, target: Number) -> list[_Join]:
        """The ways in which the larger part could join the value to make the target."""
        if self._signs != BASIC or value == target == 0:
            # Powers, remainders and products of zero cannot be undone, so every partner is tried.
            return [
                (sign, large_first, partner)
                for partner in self._table(large)
                for sign, large_first, result in self._results(value, partner)
                if result == target
            ]
        joins: list[_Join] = [("−", True, target + value)]
        if target >= value:
            joins.append(("+", True, target - value))
        if value >= target > 0:
            joins.append(("−", False, value - target))
        if value:
            joins.append(("÷", True, target * value))
            if not (self._whole and target % value):
                joins.append(("×", True, combine(target, "÷", value)))
            if target not in (0, 1) and not (self._whole and value % target):
                joins.append(("÷", False, combine(value, "÷", target)))
        return joins


def distinct_solutions(values: Iterable[int]) -> list[Expression]:
    """The plainest of each kind, plainest first. Reordering, adding 0 or multiplying by 1 is no new kind."""
    kinds: dict[str, Expression] = {}
    for solution in sorted(Solver().expressions(tuple(sorted(values))), key=awkwardness):
        kinds.setdefault(repr(_kind(solution)), solution)
    return list(kinds.values())


def awkwardness(solution: Expression) -> tuple[bool, Number, int]:
    """Lower for a solution that a person would sooner think of: no fractions, small numbers, few brackets."""
    values = [value_of(step) for step in steps_of(solution)]
    return any(value.denominator != 1 for value in values), max(values), len(written(solution))


_Kind: TypeAlias = "int | tuple[str, list[_Kind], list[_Kind]]"
"""A number; or a sum or product, by its sign, what it puts in and what it takes out."""


def _kind(expression: Expression) -> _Kind:
    if isinstance(expression, int):
        return expression
    family, neutral = ("+", 0) if expression.sign in "+−" else ("×", 1)
    put_in: list[_Kind] = []
    taken_out: list[_Kind] = []
    for part, inverted in ((expression.left, False), (expression.right, expression.sign != family)):
        if value_of(part) == neutral:
            continue
        kind = _kind(part)
        ins, outs = kind[1:] if isinstance(kind, tuple) and kind[0] == family else ([kind], [])
        put_in += outs if inverted else ins
        taken_out += ins if inverted else outs
    for cancelled in [part for part in taken_out if part in put_in]:
        if cancelled in put_in and len(put_in) > 1:
            put_in.remove(cancelled)
            taken_out.remove(cancelled)
    if len(put_in) == 1 and not taken_out:
        return put_in[0]
    return family, sorted(put_in, key=repr), sorted(taken_out, key=repr)
