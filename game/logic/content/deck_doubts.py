"""The lists that can be read two ways. Each is refused, with the cause and the way out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.logic.content.deck_lines import Form, Mention
from game.logic.kernel.cards import Face

_TOO_MANY_FOR_CHANCE = 3
"""Rows. The counts of fewer may well look like row numbers or costs."""
_MANY, _MOST = 5, 0.8
"""So many rows, and such a share of them, make a pattern in spite of a slip."""


class Row(NamedTuple):
    line: int
    mention: Mention
    face: Face


def doubts(rows: Sequence[Row]) -> Iterator[tuple[int, str]]:
    """A line and a message for each column of numbers that may not be counts."""
    for form in Form:
        column = [row for row in rows if row.mention.form is form]
        if not column or form in (Form.NO_NUMBER, Form.COUNT):
            continue
        line, mention, face = column[0]
        way_out = f'for counts, write "{mention.number or 2}x {face.name}"'
        if form is Form.NUMBER_COLUMN:
            way_out = 'for counts, head their column "Count"'
        if form is Form.ORDINAL:
            if not _is_numbered(column):
                yield line, f"the numbers with a dot do not number the lines in order; {way_out}"
        elif _may_be_row_numbers(column, form):
            yield line, f"the numbers may be row numbers or counts; delete them or, {way_out}"
        elif _may_be_costs(column, form):
            where = " in brackets" * (form is Form.BRACKETS)
            yield line, f"the numbers{where} may be costs or counts; delete them or, {way_out}"


def _count_up(numbers: Sequence[int], fewest: int) -> bool:
    """From 0 or 1 upwards or, in a longer list, with gaps where rows were deleted."""
    if len(numbers) < fewest or not all(one < other for one, other in pairwise(numbers)):
        return False
    is_unbroken = numbers[0] <= 1 and numbers[-1] - numbers[0] == len(numbers) - 1
    return is_unbroken or len(numbers) > _TOO_MANY_FOR_CHANCE + 1


def _is_numbered(column: Sequence[Row]) -> bool:
    """The numbering may start again under each heading."""
    numbers = [0, *(row.mention.number for row in column)]
    return numbers[1] == 1 and all(other == 1 or other > one for one, other in pairwise(numbers))


def _may_be_row_numbers(column: Sequence[Row], form: Form) -> bool:
    numbers = [row.mention.number for row in column]
    if form is Form.NUMBER_COLUMN:  # the heading hints at it, so fewer will do, and the sheet may be sorted
        return _count_up(sorted(numbers), fewest=2)
    is_shuffled = len(numbers) >= _MANY and sorted(numbers) == list(range(1, len(numbers) + 1))
    # The numbering may start again below a heading, and a long one may have a slip in it.
    steps = [
        other.mention.number - one.mention.number
        for one, other in pairwise(column)
        if other.mention.number != 1 or other.line == one.line + 1
    ]
    in_step = steps.count(1)
    goes_by_ones = in_step == len(steps) >= _TOO_MANY_FOR_CHANCE or in_step >= max(_MANY, _MOST * len(steps))
    return is_shuffled or goes_by_ones or _count_up(numbers, _TOO_MANY_FOR_CHANCE)


def _may_be_costs(column: Sequence[Row], form: Form) -> bool:
    costs = [row.face.cost for row in column if row.mention.number == row.face.cost]
    if form is Form.BRACKETS:  # nobody lists a card to say that there is none of it
        return 2 * len(costs) >= len(column) or any(row.mention.number == 0 for row in column)
    are_most = len(costs) >= _MOST * len(column) and (len(costs) == len(column) or len(costs) >= _MANY)
    return are_most and len({*costs}) >= _TOO_MANY_FOR_CHANCE
