"""Reads each line of a list, row of a spreadsheet or element of an export as a card or a heading."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self
from xml.parsers import expat

from game.logic.content.deck_lists.mentions import (
    BOARD,
    NUMBER_CELL,
    CardNames,
    Form,
    Heading,
    Mention,
    heading,
    mentions,
    without_labels,
)
from game.logic.content.definitions import MAX_DECK
from game.logic.content.sources import refusal
from game.logic.english import keyword, plain
from game.logic.kernel.cards import Face

_LONGEST_LINE = 1000
_MOST_LINES = 3 * MAX_DECK
"""Without comments, but with headings and a sideboard."""
_COMMENT = re.compile(r"\s(#|//).*")
_COMMENTED_HEADING = re.compile(r"\W+(?:[0-9]+ )?(?:side|maybe|main)[ -]?(?:board|deck)", re.IGNORECASE)
_HEARTHSTONE_CARD = re.compile(r"#(?P<indent> +)(?P<card>[0-9]+x \([0-9]+\) .+)")
_HEARTHSTONE_CODE = re.compile(r"AAE[A-Za-z0-9+/]{9,}={0,2}")

_NAMES = ("card_name", "cardname", "name", "card", "cards", "deck_list", "decklist", "main_deck", "deck")
"""The likeliest first, since a sheet may have both a Deck and a Card column."""
_COUNTS = {"count", "qty", "quantity", "copies", "amount", "card_count", "quantityx", "how_many"}
_NUMBERS = {"number", "num", "n", "no", "nr", "#"}
_SETS = {"set", "set_code", "set_name", "edition", "expansion"}
_OTHERS = {"cost", "mana", "type", "row", "id"}
_BOARDS = {"board", "section", "zone", "category", "categories", "deck", "location"}
_YES = {"yes", "true", "y", "1"}


class ListError(Exception):
    """What is wrong with one line."""


def _delimiter_of(line: str) -> str:
    unquoted = re.sub(r'"[^"]*"', "", line).strip()
    return next((mark for mark in "\t;,|" if mark in unquoted), "\t" if "\t" in line else ",")


def _cells_of(line: str, likely: str = "") -> list[str]:
    """Split at the `likely` delimiter if the line has it."""
    delimiter = likely if likely and likely in line else _delimiter_of(line)
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [" ".join(cell.split()) for cell in cells]


def _counted_by(name: str, cell: str, form: Form, *, aside: bool = False) -> Mention:
    """Raises ListError."""
    if not (found := NUMBER_CELL.fullmatch(cell)):
        raise ListError(
            f'"{cell[:40]}" is not a count; write one card a line, as in "2 {name[:40]}", '
            'or head the columns "Name" and "Count"'
        )
    has_an_x = found["before"] or found["after"]
    return Mention(name, int(found["number"]), Form.COUNT if has_an_x else form, aside)


@dataclass(frozen=True)
class _Header:
    titles: list[str]
    name: int

    @classmethod
    def of(cls, cells: Sequence[str]) -> Self | None:
        titles = [keyword(cell.strip("[]:.*")) for cell in cells]
        if len(titles) == 1 and titles[0] not in _NAMES:  # columns lined up with spaces
            titles = [title.strip(".") for title in titles[0].replace("card_name", "name").split("_")]
            if not {*titles} <= {*_NAMES, *_COUNTS, *_NUMBERS, *_SETS, *_OTHERS}:
                return None
        names = [titles.index(title) for title in _NAMES if title in titles]
        if not names or sum(map(bool, titles)) < 2 or any(map(NUMBER_CELL.fullmatch, cells)):
            return None
        return cls(titles, names[0])

    @property
    def _counts(self) -> list[int]:
        """The columns that could be the count. Beside a set, a "Number" is the collector's."""
        numbers = set[str]() if _SETS.intersection(self.titles) else _NUMBERS
        likeliest = _COUNTS.intersection(self.titles) or numbers
        return [at for at, title in enumerate(self.titles) if title in likeliest]

    @property
    def fault(self) -> str:
        if len(self._counts) == 1:
            return ""
        if _COUNTS.intersection(self.titles):
            return 'several columns could be the count; head one "Count", and rename or delete the others'
        return 'no column is headed "Count"; rename the one that says how many of each card'

    def read(self, cells: Sequence[str]) -> Mention | None:
        """None for a row with neither name nor count, or under a faulty header. Raises ListError."""
        if self.fault:
            return None
        [at] = self._counts
        form = Form.COUNT if self.titles[at] in _COUNTS else Form.NUMBER_COLUMN
        name, count = (cells[each] if each < len(cells) else "" for each in (self.name, at))
        if not (name and count):
            if name or count:
                raise ListError(f"the {'count' if name else 'name'} is missing from this row")
            return None
        aside = any(
            heading(cell) is Heading.SIDEBOARD
            if title in _BOARDS
            else title.startswith("sideboard") and cell.lower() in _YES
            for column, (title, cell) in enumerate(zip(self.titles, cells, strict=False))
            if column != self.name
        )
        return _counted_by(name, count, form, aside=aside)


@dataclass
class ListLine:
    number: int
    text: str
    after_blank: bool = False
    heading: Heading | None = None
    mention: Mention | None = None
    fault: str = ""

    @property
    def face(self) -> Face | None:
        return self.mention.face if self.mention else None

    @property
    def count(self) -> int:
        return self.mention.number if self.mention and self.mention.form is not Form.ORDINAL else 1


class LineReader:
    """Reads each line by itself, apart from a spreadsheet's header."""

    def __init__(self, file: str, names: CardNames) -> None:
        self._file, self._names = file, names
        self._lines: list[ListLine] = []
        self._header: _Header | None = None
        self._delimiter = ""

    def read(self, text: str) -> list[ListLine]:
        try:
            if re.match(r"\s*<(\?xml|cockatrice_deck|Deck\b)", text):
                self._read_xml(text)
                return self._lines
            for line in self._written_lines(plain(text)):
                try:
                    self._understand(line)
                except ListError as fault:
                    line.fault = str(fault)
        except ListError as fault:  # which spoils the whole file
            raise refusal(self._file, str(fault)) from None
        return self._lines

    def _add(self, number: int, text: str, after_blank: bool = False) -> ListLine:
        if len(self._lines) >= _MOST_LINES:  # before a million are tried
            raise refusal(self._file, f"over the limit of {MAX_DECK} cards")
        self._lines.append(ListLine(number, text, after_blank))
        return self._lines[-1]

    def _written_lines(self, text: str) -> Iterator[ListLine]:
        """Of comments, only those in which exports put a heading or, as Hearthstone does, the cards."""
        written = text.splitlines()
        uncommented = (line.strip() for line in written if not line.startswith("#"))
        is_hearthstone = all(_HEARTHSTONE_CODE.fullmatch(line) for line in uncommented if line)
        after_blank, in_sideboard, numbered = True, False, enumerate(written, 1)
        for number, first in numbered:
            line = (_whole_row(first, numbered) if self._header else first)[:_LONGEST_LINE]
            if not (bare := line.strip(' \t,;"')):
                after_blank = True
                continue
            if not bare.startswith(("#", "//", "sep=")) or _begins_with_number_sign(line):
                yield self._add(number, line, after_blank)
            elif is_hearthstone and (found := _HEARTHSTONE_CARD.fullmatch(bare)):
                yield self._add(number, f"SB: {found['card']}" if len(found["indent"]) > 2 else found["card"])
            elif in_sideboard or (self._lines and _COMMENTED_HEADING.match(bare)):
                kind = heading(bare)
                if kind in (Heading.MAIN, Heading.SIDEBOARD) or (in_sideboard and kind is Heading.GROUP):
                    self._add(number, bare).heading = kind
                    in_sideboard = kind is Heading.SIDEBOARD
            after_blank = False

    def _understand(self, line: ListLine) -> None:
        if re.search(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]", line.text):
            raise ListError("this line holds a control character; save the list as plain text, in UTF-8")
        uncommented = _COMMENT.sub("", line.text)
        # The whole line comes first, since a name may hold a comma or look like a heading.
        if "\t" not in line.text.strip():
            texts = dict.fromkeys(" ".join(text.split()) for text in (line.text, uncommented))
            if known := self._names.first_known(guess for text in texts for guess in mentions(text)):
                line.mention = known
                return
        cells, delimiter = _cells_of(line.text, self._delimiter), _delimiter_of(line.text)
        if self._header or _Header.of(cells):  # where a "#" in one cell must not hide the next
            cells = [_COMMENT.sub("", cell) for cell in cells]
        else:
            cells = _cells_of(uncommented)
        filled = [cell for cell in cells if cell]
        line.text = ", ".join(filled)
        names_a_card = any(self._names.find(cell.rstrip(":")) for cell in filled)
        if not names_a_card and (header := _Header.of(cells)):
            self._delimiter = delimiter
            self._begin_sheet(line, header)
        elif not names_a_card and (kind := self._heading(filled)):
            line.heading = kind
        elif self._header and len(cells) > 1:
            line.mention = (mention := self._header.read(cells)) and self._looked_up(mention)
            line.heading = None if mention else Heading.REMARK
        elif ", " in uncommented and not names_a_card and not any(map(NUMBER_CELL.fullmatch, filled)):
            line.mention = self._mention([line.text])  # the comma is part of a name or title
        else:
            line.mention = self._mention(filled)

    def _heading(self, filled: list[str]) -> Heading | None:
        if len(filled) == 1 and _HEARTHSTONE_CODE.fullmatch(filled[0]):
            if not any(line.mention for line in self._lines):
                raise ListError(
                    "a Hearthstone deck code names no cards; paste the list that is copied with it"
                )
            return Heading.REMARK
        if len(filled) == 1 and BOARD.match(filled[0]):
            return Heading.SIDEBOARD
        is_under_about = len(self._lines) > 1 and keyword(self._lines[-2].text) == "about"
        if is_under_about and "".join(filled).startswith("Name "):
            return Heading.REMARK
        return heading(" ".join(filled) or "-")

    def _begin_sheet(self, line: ListLine, header: _Header) -> None:
        if not self._header and not any(earlier.face for earlier in self._lines):
            for title in self._lines[:-1]:
                title.heading, title.mention, title.fault = title.heading or Heading.REMARK, None, ""
        self._header = header
        if header.fault:
            raise ListError(header.fault)
        line.heading = Heading.REMARK

    def _mention(self, filled: list[str]) -> Mention:
        match filled:
            case [text]:
                guesses = list(mentions(text))
                return self._names.first_known(guesses) or _likeliest(guesses)
            case [one, other]:
                if (NUMBER_CELL.fullmatch(one) and not self._names.find(one)) or self._names.find(other):
                    return self._looked_up(_counted_by(other, one, Form.BEFORE))
                return self._looked_up(_counted_by(one, other, Form.AFTER))
        raise ListError(
            'a line holds a card and at most a count; for more columns, add the header "Name,Count"'
        )

    def _looked_up(self, mention: Mention) -> Mention:
        return self._names.first_known([mention, *without_labels(mention)]) or mention

    def _read_xml(self, text: str) -> None:
        """As Cockatrice and Magic Online write it."""
        parser, zone = expat.ParserCreate(), "main"

        def start(tag: str, said: dict[str, str]) -> None:
            nonlocal zone
            said = {key.lower(): value for key, value in said.items()}
            if tag == "zone":
                zone = said.get("name", "main")
            elif tag.lower() in ("card", "cards") and "name" in said:
                aside = zone != "main" or said.get("sideboard", "").lower() in _YES
                count = said.get("number", said.get("quantity", "1"))
                mention = _counted_by(said["name"], count, Form.COUNT, aside=aside)
                self._add(parser.CurrentLineNumber, "").mention = self._looked_up(mention)

        def refuse_entities(*_: object) -> None:
            raise expat.ExpatError

        parser.StartElementHandler, parser.EntityDeclHandler = start, refuse_entities
        try:
            parser.Parse(text.lstrip(" \t"), True)
        except expat.ExpatError:
            raise ListError("this is not a whole deck file; export the deck again, or as text") from None


def _whole_row(first: str, below: Iterator[tuple[int, str]]) -> str:
    """A spreadsheet's cell may have line breaks in it. Takes the lines that it needs from those below."""
    row = [first]
    if first.count('"') % 2 and re.search(r'(^|[,;\t])"', first):
        for _, line in below:
            row.append(line)
            if line.count('"') % 2:
                break
        else:
            raise ListError("a row opens a quotation mark that is never closed")
    return " ".join(row)


def _begins_with_number_sign(line: str) -> bool:
    """Whether this is no comment, but a header whose first column is "#"."""
    return bool(re.match(r'[\s,;"]*#"?[,;\t]', line) and _Header.of(_cells_of(line)))


def _likeliest(guesses: list[Mention]) -> Mention:
    """Of a card that is not known: the first way to read its number, with the name at its barest."""
    form = next((guess.form for guess in guesses if guess.form is not Form.NO_NUMBER), Form.NO_NUMBER)
    return min((guess for guess in guesses if guess.form is form), key=lambda guess: len(guess.name))
