"""Reads each line of a deck list as a card, a heading or a slip."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from game.logic.content.card_names import CardNames
from game.logic.content.deck_lines import (
    BOARD,
    NUMBER_CELL,
    Form,
    Heading,
    Mention,
    heading,
    mentions,
    without_labels,
)
from game.logic.content.deck_sheets import Header, Slip, cells_of, counted_by, delimiter_of, is_xml, read_xml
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


@dataclass
class Line:
    number: int
    text: str
    after_blank: bool = False
    heading: Heading | None = None
    mention: Mention | None = None
    face: Face | None = None
    slip: str = ""

    @property
    def count(self) -> int:
        return self.mention.number if self.mention and self.mention.form is not Form.ORDINAL else 1


class LineReader:
    """Reads each line by itself, apart from a spreadsheet's header."""

    def __init__(self, file: str, names: CardNames) -> None:
        self._file, self._names = file, names
        self._lines: list[Line] = []
        self._header: Header | None = None
        self._delimiter = ""

    def read(self, text: str) -> list[Line]:
        try:
            if is_xml(text):
                read_xml(text, lambda number, mention: self._name(self._add(number, ""), mention))
                return self._lines
            for line in self._written_lines(plain(text)):
                try:
                    self._understand(line)
                except Slip as slip:
                    line.slip = str(slip)
        except Slip as slip:  # which spoils the whole file
            raise refusal(self._file, str(slip)) from None
        return self._lines

    def _add(self, number: int, text: str, after_blank: bool = False) -> Line:
        if len(self._lines) >= _MOST_LINES:  # before a million are tried
            raise refusal(self._file, f"over the limit of {MAX_DECK} cards")
        self._lines.append(Line(number, text, after_blank))
        return self._lines[-1]

    def _written_lines(self, text: str) -> Iterator[Line]:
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
                yield self._add(number, "SB: " * (len(found["indent"]) > 2) + found["card"])
            elif in_sideboard or (self._lines and _COMMENTED_HEADING.match(bare)):
                kind = heading(bare)
                if kind in (Heading.MAIN, Heading.SIDEBOARD) or (in_sideboard and kind is Heading.GROUP):
                    self._add(number, bare).heading = kind
                    in_sideboard = kind is Heading.SIDEBOARD
            after_blank = False

    def _understand(self, line: Line) -> None:
        if re.search(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]", line.text):
            raise Slip("this line holds a control character; save the list as plain text, in UTF-8")
        uncommented = _COMMENT.sub("", line.text)
        # The whole line comes first, since a name may hold a comma or look like a heading.
        if "\t" not in line.text.strip():
            texts = dict.fromkeys(" ".join(text.split()) for text in (line.text, uncommented))
            if known := self._names.first_known(guess for text in texts for guess in mentions(text)):
                self._name(line, known)
                return
        cells, delimiter = cells_of(line.text, self._delimiter), delimiter_of(line.text)
        if self._header or Header.of(cells):  # where a "#" in one cell must not hide the next
            cells = [_COMMENT.sub("", cell) for cell in cells]
        else:
            cells = cells_of(uncommented)
        filled = [cell for cell in cells if cell]
        line.text, names_a_card = (
            ", ".join(filled),
            any(self._names.find(cell.rstrip(":")) for cell in filled),
        )
        if not names_a_card and (header := Header.of(cells)):
            self._delimiter = delimiter
            self._begin_sheet(line, header)
        elif not names_a_card and (kind := self._heading(filled)):
            line.heading = kind
        elif self._header and len(cells) > 1:
            if mention := self._header.read(cells):
                self._name(line, mention)
            else:
                line.heading = Heading.REMARK
        elif ", " in uncommented and not names_a_card and not any(map(NUMBER_CELL.fullmatch, filled)):
            self._read_cells(line, [line.text])  # the comma is part of a name or title
        else:
            self._read_cells(line, filled)

    def _heading(self, filled: list[str]) -> Heading | None:
        if len(filled) == 1 and _HEARTHSTONE_CODE.fullmatch(filled[0]):
            if not any(line.mention for line in self._lines):
                raise Slip("a Hearthstone deck code names no cards; paste the list that is copied with it")
            return Heading.REMARK
        if len(filled) == 1 and BOARD.match(filled[0]):
            return Heading.SIDEBOARD
        if (
            self._lines[1:]
            and keyword(self._lines[-2].text) == "about"
            and "".join(filled).startswith("Name ")
        ):
            return Heading.REMARK
        return heading(" ".join(filled) or "-")

    def _begin_sheet(self, line: Line, header: Header) -> None:
        if not self._header and not any(earlier.face for earlier in self._lines):
            for title in self._lines[:-1]:
                title.heading, title.mention, title.slip = title.heading or Heading.REMARK, None, ""
        self._header = header
        if header.fault:
            raise Slip(header.fault)
        line.heading = Heading.REMARK

    def _read_cells(self, line: Line, filled: list[str]) -> None:
        match filled:
            case [text]:
                guesses = list(mentions(text))
                line.mention = self._names.first_known(guesses) or _likeliest(guesses)
                line.face = self._names.find(line.mention.name)
            case [one, other]:
                is_count = NUMBER_CELL.fullmatch(one) and not self._names.find(one)
                if is_count or self._names.find(other):
                    self._name(line, counted_by(other, one, Form.BEFORE))
                else:
                    self._name(line, counted_by(one, other, Form.AFTER))
            case _:
                raise Slip(
                    'a line holds a card and at most a count; for more columns, add the header "Name,Count"'
                )

    def _name(self, line: Line, mention: Mention) -> None:
        line.mention = self._names.first_known([mention, *without_labels(mention)]) or mention
        line.face = self._names.find(line.mention.name)


def _whole_row(first: str, below: Iterator[tuple[int, str]]) -> str:
    """A spreadsheet's cell may have line breaks in it. Takes the lines that it needs from those below."""
    row = [first]
    if first.count('"') % 2 and re.search(r'(^|[,;\t])"', first):
        for _, line in below:
            row.append(line)
            if line.count('"') % 2:
                break
        else:
            raise Slip("a row opens a quotation mark that is never closed")
    return " ".join(row)


def _begins_with_number_sign(line: str) -> bool:
    """Whether this is no comment, but a header whose first column is "#"."""
    return bool(re.match(r'[\s,;"]*#"?[,;\t]', line) and Header.of(cells_of(line)))


def _likeliest(guesses: list[Mention]) -> Mention:
    """Of a card that is not known: the first way to read its number, with the name at its barest."""
    form = next((guess.form for guess in guesses if guess.form is not Form.NO_NUMBER), Form.NO_NUMBER)
    return min((guess for guess in guesses if guess.form is form), key=lambda guess: len(guess.name))
