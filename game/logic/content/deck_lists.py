"""A deck as a list, one card a line, as people type it, a spreadsheet saves it or another game exports it."""

from itertools import islice
from typing import NamedTuple

from game.logic.content.card_names import CardNames
from game.logic.content.deck_doubts import Row, doubts
from game.logic.content.deck_lines import Form, Heading
from game.logic.content.deck_reader import Line, LineReader
from game.logic.content.definitions import MAX_DECK, Entry
from game.logic.content.problems import MOST_PROBLEMS, Problem
from game.logic.content.sources import encoding_of, refusal
from game.logic.english import counted, listed

SUFFIXES = (".txt", ".csv", ".tsv", ".deck", ".dec", ".dck", ".dek", ".cod")

_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
_ENCODINGS = [*_UNICODE, "cp1252", "cp1250", "cp1251", "gb18030", "cp932"]
"""What Windows saves in. A list is so short that each further choice makes wrong guesses likelier."""
_MAGIC_DECK, _MAGIC_SIDEBOARD = 60, 15


class Listed(NamedTuple):
    entries: tuple[Entry, ...]
    notes: tuple[str, ...]
    """Sentences on what was left out, or might have been meant otherwise."""


def read_list(file: str, data: bytes, names: CardNames, problems: list[Problem]) -> Listed:
    """Raises ContentError if the file is not text, or is too long."""
    if not (encoding := encoding_of(data, _ENCODINGS)):
        raise refusal(file, "this is not a text file; save it as plain text or CSV, in UTF-8")
    lines = LineReader(file, names).read(data.decode(encoding, errors="replace"))
    titles = _take_out_titles(lines, names)
    dealt, aside = _parts(lines)
    slips = ((line.number, slip) for line in dealt if (slip := _slip(line, names)))
    found = list(islice(slips, max(1, MOST_PROBLEMS + 1 - len(problems))))
    rows = [Row(line.number, line.mention, line.face) for line in dealt if line.mention and line.face]
    found += doubts(rows)
    notes = []
    if titles:
        quoted = listed([f'"{line.text[:40]}"' for line in titles[:5]] + ["others"] * bool(titles[5:]))
        notes.append(f"Taken for {'headings' if titles[1:] else 'a heading'}, and not dealt: {quoted}.")
    if aside:
        notes.append(f"The sideboard is not dealt: {counted(_size(aside), 'card')}.")
    elif tail := _unheaded_sideboard(lines):
        doubt = 'may be a sideboard; if so, write "Sideboard" above them'
        if any(row.mention.exported for row in rows) or _size(dealt) - _size(tail) >= _MAGIC_DECK:
            found.append((tail[0].number, f"the cards from here on {doubt}, or else delete the blank line"))
        else:
            notes.append(f"The cards from line {tail[0].number} on are dealt, but {doubt}.")
    if any(row.mention.form is Form.BRACKETS for row in rows):
        notes.append("The numbers in brackets are taken for counts, since they are not the cards' costs.")
    problems += [Problem(file, *each) for each in found]
    entries = (Entry(line.face.family, line.count, line.number) for line in dealt if line.face)
    return Listed(tuple(entries), tuple(notes))


def _take_out_titles(lines: list[Line], names: CardNames) -> list[Line]:
    """A line that names no card heads the list or a part of it, if it stands apart and is unlike a card's."""
    cards = [at for at, line in enumerate(lines) if line.face]
    forms = {line.mention.form for line in lines if line.face and line.mention}
    titles: list[Line] = []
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


def _parts(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines of the deck and those of the sideboard, without the headings."""
    dealt: list[Line] = []
    aside: list[Line] = []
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


def _unheaded_sideboard(lines: list[Line]) -> list[Line]:
    """Magic's programs may mark the sideboard with no more than a blank line."""
    first = next((at for at, line in enumerate(lines) if line.mention), len(lines))
    cards = lines[first:]
    gaps = [at for at, line in enumerate(cards) if line.after_blank and at]
    if len(gaps) != 1 or not all(line.mention and line.mention.form is Form.BEFORE for line in cards):
        return []
    head, tail = cards[: gaps[0]], cards[gaps[0] :]
    return tail if _size(tail) <= min(_MAGIC_SIDEBOARD, _size(head)) else []


def _size(lines: list[Line]) -> int:
    return sum(line.count for line in lines)


def _slip(line: Line, names: CardNames) -> str:
    if line.mention and not line.face:
        return names.unknown(line.mention.name)
    if line.count > MAX_DECK:
        return f"a deck holds at most {MAX_DECK} cards, and this line asks for {line.count}"
    return line.slip
