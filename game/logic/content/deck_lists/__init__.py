"""A deck as a list, one card a line, as people type it, a spreadsheet saves it or another game exports it."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import PurePosixPath

from game.logic.content.deck_lists.lines import LineReader, ListLine
from game.logic.content.deck_lists.mentions import CardNames, Form, Heading, Mention
from game.logic.content.definitions import MAX_DECK, Deck, Entry
from game.logic.content.problems import MOST_PROBLEMS, Place, Problem
from game.logic.content.sources import encoding_of, refusal
from game.logic.english import counted, keyword, listed

__all__ = ["SUFFIXES", "CardNames", "read_list"]

SUFFIXES = (".txt", ".csv", ".tsv", ".deck", ".dec", ".dck", ".dek", ".cod")

_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
_ENCODINGS = [*_UNICODE, "cp1252", "cp1250", "cp1251", "gb18030", "cp932"]
"""What Windows saves in. A list is so short that each further choice makes wrong guesses likelier."""
_MAGIC_DECK, _MAGIC_SIDEBOARD = 60, 15
_TOO_MANY_FOR_CHANCE = 3
"""Rows. The counts of fewer may well look like row numbers or costs."""
_MANY, _MOST = 5, 0.8
"""So many rows, and such a share of them, make a pattern in spite of a slip."""


def read_list(file: str, data: bytes, names: CardNames, problems: list[Problem]) -> Deck:
    """A deck of the file's name, for no game yet. Raises ContentError if it is not text, or is too long."""
    if not (encoding := encoding_of(data, _ENCODINGS)):
        raise refusal(file, "this is not a text file; save it as plain text or CSV, in UTF-8")
    lines = LineReader(file, names).read(data.decode(encoding, errors="replace"))
    titles = _take_out_titles(lines, names)
    dealt, aside = _parts(lines)
    faults = ((line.number, fault) for line in dealt if (fault := _fault(line, names)))
    found = list(islice(faults, max(1, MOST_PROBLEMS + 1 - len(problems))))
    cards = [(line.number, line.mention) for line in dealt if line.mention and line.face]
    found += _ambiguities(cards)
    notes = []
    if titles:
        quoted = listed([f'"{line.text[:40]}"' for line in titles[:5]] + (["others"] if titles[5:] else []))
        notes.append(f"Taken for {'headings' if titles[1:] else 'a heading'}, and not dealt: {quoted}.")
    if aside:
        notes.append(f"The sideboard is not dealt: {counted(_size(aside), 'card')}.")
    elif tail := _unheaded_sideboard(lines):
        doubt = 'may be a sideboard; if so, write "Sideboard" above them'
        if any(card.exported for _, card in cards) or _size(dealt) - _size(tail) >= _MAGIC_DECK:
            found.append((tail[0].number, f"the cards from here on {doubt}, or else delete the blank line"))
        else:
            notes.append(f"The cards from line {tail[0].number} on are dealt, but {doubt}.")
    if any(card.form is Form.BRACKETS for _, card in cards):
        notes.append("The numbers in brackets are taken for counts, since they are not the cards' costs.")
    problems += [Problem(file, *each) for each in found]
    entries = (Entry(line.face.family, line.count, line.number) for line in dealt if line.face)
    name = PurePosixPath(file).stem
    return Deck(keyword(name), name, (), tuple(entries), Place(file, 1), notes=tuple(notes))


def _take_out_titles(lines: list[ListLine], names: CardNames) -> list[ListLine]:
    """A line that names no card heads the list or a part of it, if it stands apart and is unlike a card's."""
    cards = [at for at, line in enumerate(lines) if line.face]
    forms = {line.mention.form for line in lines if line.face and line.mention}
    titles: list[ListLine] = []
    for at in reversed(range(max(cards, default=0))):
        line, below = lines[at], lines[at + 1]
        if line.face or not line.mention or len(titles) > MOST_PROBLEMS:
            continue
        form, is_first = line.mention.form, at < cards[0]
        if form in (Form.COUNT, Form.BEFORE, Form.ORDINAL) and line.count <= MAX_DECK:
            continue
        if form in forms:
            is_title = is_first and form is Form.NO_NUMBER and (below.after_blank or bool(below.heading))
        else:
            is_title = is_first or (line.after_blank and not below.after_blank) or form is Form.BRACKETS
        if is_title and not names.is_misspelt(line.mention.name):
            line.heading, line.mention = Heading.GROUP, None
            titles.insert(0, line)
    return titles


def _parts(lines: list[ListLine]) -> tuple[list[ListLine], list[ListLine]]:
    """The lines of the deck and those of the sideboard, without the headings."""
    dealt: list[ListLine] = []
    aside: list[ListLine] = []
    in_sideboard = has_groups = False
    above: Heading | None = None
    for line in (line for line in lines if line.heading is not Heading.REMARK):
        if line.heading is Heading.GROUP:  # it ends the sideboard, unless that has groups of its own
            has_groups |= above is Heading.SIDEBOARD
            in_sideboard &= has_groups
        elif line.heading:
            in_sideboard, has_groups = line.heading is Heading.SIDEBOARD, False
        else:
            (aside if in_sideboard or (line.mention and line.mention.aside) else dealt).append(line)
        above = line.heading
    return dealt, aside


def _unheaded_sideboard(lines: list[ListLine]) -> list[ListLine]:
    """Magic's programs may mark the sideboard with no more than a blank line."""
    first = next((at for at, line in enumerate(lines) if line.mention), len(lines))
    cards = lines[first:]
    gaps = [at for at, line in enumerate(cards) if line.after_blank and at]
    if len(gaps) != 1 or not all(line.mention and line.mention.form is Form.BEFORE for line in cards):
        return []
    head, tail = cards[: gaps[0]], cards[gaps[0] :]
    return tail if _size(tail) <= min(_MAGIC_SIDEBOARD, _size(head)) else []


def _size(lines: list[ListLine]) -> int:
    return sum(line.count for line in lines)


def _fault(line: ListLine, names: CardNames) -> str:
    if line.mention and not line.face:
        return names.unknown(line.mention.name)
    if line.count > MAX_DECK:
        return f"a deck holds at most {MAX_DECK} cards, and this line asks for {line.count}"
    return line.fault


def _ambiguities(cards: Sequence[tuple[int, Mention]]) -> Iterator[tuple[int, str]]:
    """A line and a message, with the way out, for each column of numbers that may not be counts."""
    for form in {card.form for _, card in cards} - {Form.NO_NUMBER, Form.COUNT}:
        column = {line: card for line, card in cards if card.form is form}
        line, first = next(iter(column.items()))
        way_out = f'for counts, write "{first.number or 2}x {first.face and first.face.name}"'
        if form is Form.NUMBER_COLUMN:
            way_out = 'for counts, head their column "Count"'
        if form is Form.ORDINAL:
            numbers = [card.number for card in column.values()]  # which may start again under each heading
            if numbers[0] != 1 or any(1 != other <= one for one, other in pairwise(numbers)):
                yield line, f"the numbers with a dot do not number the lines in order; {way_out}"
        elif _may_be_row_numbers({line: card.number for line, card in column.items()}, form):
            yield line, f"the numbers may be row numbers or counts; delete them or, {way_out}"
        elif _may_be_costs(list(column.values()), form):
            where = " in brackets" if form is Form.BRACKETS else ""
            yield line, f"the numbers{where} may be costs or counts; delete them or, {way_out}"


def _count_up(numbers: Sequence[int], fewest: int) -> bool:
    """From 0 or 1 upwards or, in a longer list, with gaps where rows were deleted."""
    if len(numbers) < fewest or not all(one < other for one, other in pairwise(numbers)):
        return False
    is_unbroken = numbers[0] <= 1 and numbers[-1] - numbers[0] == len(numbers) - 1
    return is_unbroken or len(numbers) > _TOO_MANY_FOR_CHANCE + 1


def _may_be_row_numbers(by_line: dict[int, int], form: Form) -> bool:
    numbers = list(by_line.values())
    if form is Form.NUMBER_COLUMN:  # the heading hints at it, so fewer will do, and the sheet may be sorted
        return _count_up(sorted(numbers), fewest=2)
    is_shuffled = len(numbers) >= _MANY and sorted(numbers) == list(range(1, len(numbers) + 1))
    # The numbering may start again below a heading, and a long one may have a slip in it.
    steps = [by_line[at] - by_line[up] for up, at in pairwise(by_line) if by_line[at] != 1 or at == up + 1]
    in_step = steps.count(1)
    goes_by_ones = in_step == len(steps) >= _TOO_MANY_FOR_CHANCE or in_step >= max(_MANY, _MOST * len(steps))
    return is_shuffled or goes_by_ones or _count_up(numbers, _TOO_MANY_FOR_CHANCE)


def _may_be_costs(column: Sequence[Mention], form: Form) -> bool:
    costs = [card.number for card in column if card.face and card.number == card.face.cost]
    if form is Form.BRACKETS:  # nobody lists a card to say that there is none of it
        return 2 * len(costs) >= len(column) or any(card.number == 0 for card in column)
    are_most = len(costs) >= _MOST * len(column) and (len(costs) == len(column) or len(costs) >= _MANY)
    return are_most and len({*costs}) >= _TOO_MANY_FOR_CHANCE
