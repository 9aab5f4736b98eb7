"""A deck as a text list, one card a line, as people type it or a spreadsheet saves it."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence

from game.logic.content.definitions import MAX_DECK, Entry
from game.logic.content.problems import ContentError, Problem
from game.logic.wording import keyword, plain, unknown

SUFFIXES = (".txt", ".csv", ".tsv", ".deck")

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1250", "cp1251", "gb18030", "cp932"]
"""What Windows saves in. A list is so short that a free guess often lands on something exotic."""
_LONGEST_LINE = 1000
_NAME_HEADINGS = {"name", "card", "cards", "card_name", "deck", "deck_list", "decklist", "main_deck"}
_COUNT_HEADINGS = {"count", "qty", "quantity", "copies", "amount", "number", "n", "no", "#"}
_COUNT = r"(?P<count>[0-9]{1,9})(?:[.,]0+)?"
_COUNT_CELL = re.compile(rf"[x×]? ?{_COUNT} ?[x×]?", re.IGNORECASE)
_COUNTED = [
    re.compile(rf"{_COUNT} ?[x×*]? (?P<name>.+)", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?):? \(?[x×*]? ?{_COUNT}[x×]?\)?", re.IGNORECASE),
]


class _Slip(Exception):
    """What is wrong with one line."""


def read_list(file: str, data: bytes, families: Mapping[str, str], problems: list[Problem]) -> list[Entry]:
    """`families` gives the id for each name. Raises ContentError if the file is not text, or is too long."""
    reader, entries = _LineReader(families), []
    for seen, (number, line) in enumerate(_lines(file, data)):
        if seen > MAX_DECK + 2:  # headings aside, and before a suggestion is sought for each of a million
            raise ContentError([Problem(file, number, f"over the limit of {MAX_DECK} cards")])
        try:
            if found := reader.read(line):
                entries.append(Entry(*found, number))
        except _Slip as slip:
            problems.append(Problem(file, number, str(slip)))
    return entries


def _lines(file: str, data: bytes) -> Iterator[tuple[int, str]]:
    from charset_normalizer import from_bytes  # slow to import, and most runs read no list

    text = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if text is None:
        raise ContentError([Problem(file, 1, "this is not a text file; save it as plain text or CSV")])
    for number, line in enumerate(plain(str(text)).splitlines(), 1):
        if line.strip(' \t,;"') and not line.lstrip(' \t"').startswith(("#", "//", "sep=")):
            yield number, line[:_LONGEST_LINE]


class _LineReader:
    def __init__(self, families: Mapping[str, str]) -> None:
        self._names = families
        self._families = {_spelling(name): family for name, family in families.items()}
        self._columns: tuple[int, int] | None = None
        """Where a header puts the name and the count."""

    def read(self, line: str) -> tuple[str, int] | None:
        """A card and its count, or None for a heading."""
        if re.search(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]", line):
            raise _Slip("this line holds a control character")
        bare = re.sub(r"\s(#|//).*", "", line)
        # The whole line comes first, since a name may hold a comma or look like a heading.
        for name, count in (*_readings(line), *_readings(bare)):
            if _spelling(name) in self._families:
                return self._family(name), _within_limit(count)
        cells = _cells(bare)
        if self._is_heading(cells):
            return None
        if self._columns:
            cells = [cells[at] if at < len(cells) else "" for at in self._columns]
            if any(cells) and not all(cells):
                raise _Slip(f"the {'count' if cells[0] else 'name'} is missing from this row")
        match [cell for cell in cells if cell]:
            case [text]:
                return self._counted(text)
            case [one, other]:
                name, count = (other, one) if self._is_count(one, beside=other) else (one, other)
                if found := _COUNT_CELL.fullmatch(count):
                    return self._family(name), _within_limit(found["count"])
                raise _Slip(f'"{count[:40]}" is not a count; write one card a line, as in "2 {name[:40]}"')
            case []:
                return None
        raise _Slip('a line holds a card and at most a count; for more columns, add the header "Name,Count"')

    def _is_count(self, cell: str, beside: str) -> bool:
        return _spelling(beside) in self._families or (
            _spelling(cell) not in self._families and _COUNT_CELL.fullmatch(cell) is not None
        )

    def _is_heading(self, cells: Sequence[str]) -> bool:
        words = [keyword(cell.strip("[]:.")) for cell in cells]
        names = [at for at, word in enumerate(words) if word in _NAME_HEADINGS and word not in self._families]
        counts = [at for at, word in enumerate(words) if word in _COUNT_HEADINGS]
        if not names or any(map(_COUNT_CELL.fullmatch, cells)):
            return False
        if counts:
            self._columns = names[0], counts[0]
        elif sum(map(bool, cells)) > 1:
            self._columns = None
            raise _Slip('no column is headed "Count"; rename the one that says how many of each card')
        return True

    def _counted(self, text: str) -> tuple[str, int]:
        readings = _readings(text)
        known = [reading for reading in readings if _spelling(reading[0]) in self._families]
        name, count = known[0] if known else readings[-1]
        return self._family(name), _within_limit(count)

    def _family(self, name: str) -> str:
        if _spelling(name) not in self._families:
            raise _Slip(unknown("card", name[:60], self._names))
        return self._families[_spelling(name)]


def _readings(text: str) -> list[tuple[str, str]]:
    """Each name and count that the text could mean, with the whole of it as a name first."""
    text = re.sub(r"^[-*•] ", "", text.strip())
    return [
        (text, "1"),
        *((found["name"], found["count"]) for form in _COUNTED if (found := form.fullmatch(text))),
    ]


def _spelling(name: str) -> str:
    return keyword(name.replace("’", "'"))


def _cells(line: str) -> list[str]:
    unquoted = re.sub(r'"[^"]*"', "", line)
    delimiter = next((mark for mark in "\t;" if mark in unquoted.strip()), ",")
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [" ".join(cell.split()) for cell in cells]


def _within_limit(count: str) -> int:
    if int(count) > MAX_DECK:
        raise _Slip(f"a deck holds at most {MAX_DECK} cards, and this line asks for {count}")
    return int(count)
