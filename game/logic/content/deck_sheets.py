"""Deck lists that programs lay out: a spreadsheet's rows, and the XML of Cockatrice and Magic Online."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self
from xml.parsers import expat

from game.logic.content.deck_lines import NUMBER_CELL, Form, Heading, Mention, heading
from game.logic.english import keyword

_NAMES = ("card_name", "cardname", "name", "card", "cards", "deck_list", "decklist", "main_deck", "deck")
"""The likeliest first, since a sheet may have both a Deck and a Card column."""
_COUNTS = {"count", "qty", "quantity", "copies", "amount", "card_count", "quantityx", "how_many"}
_NUMBERS = {"number", "num", "n", "no", "nr", "#"}
_SETS = {"set", "set_code", "set_name", "edition", "expansion"}
_OTHERS = {"cost", "mana", "type", "row", "id"}
_BOARDS = {"board", "section", "zone", "category", "categories", "deck", "location"}
_YES = {"yes", "true", "y", "1"}


class Slip(Exception):
    """What is wrong with one line."""


def delimiter_of(line: str) -> str:
    unquoted = re.sub(r'"[^"]*"', "", line).strip()
    return next((mark for mark in "\t;,|" if mark in unquoted), "\t" if "\t" in line else ",")


def cells_of(line: str, likely: str = "") -> list[str]:
    """Split at the `likely` delimiter if the line has it."""
    delimiter = likely if likely and likely in line else delimiter_of(line)
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [" ".join(cell.split()) for cell in cells]


def counted_by(name: str, cell: str, form: Form, *, aside: bool = False) -> Mention:
    """Raises Slip."""
    if not (found := NUMBER_CELL.fullmatch(cell)):
        raise Slip(
            f'"{cell[:40]}" is not a count; write one card a line, as in "2 {name[:40]}", '
            'or head the columns "Name" and "Count"'
        )
    has_an_x = found["before"] or found["after"]
    return Mention(name, int(found["number"]), Form.COUNT if has_an_x else form, aside)


@dataclass(frozen=True)
class Header:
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
        """None for a row with neither name nor count, or under a header that is at fault. Raises Slip."""
        if self.fault:
            return None
        [at] = self._counts
        form = Form.COUNT if self.titles[at] in _COUNTS else Form.NUMBER_COLUMN
        name, count = (cells[each] if each < len(cells) else "" for each in (self.name, at))
        if not (name and count):
            if name or count:
                raise Slip(f"the {'count' if name else 'name'} is missing from this row")
            return None
        aside = any(
            heading(cell) is Heading.SIDEBOARD
            if title in _BOARDS
            else title.startswith("sideboard") and cell.lower() in _YES
            for column, (title, cell) in enumerate(zip(self.titles, cells, strict=False))
            if column != self.name
        )
        return counted_by(name, count, form, aside=aside)


def is_xml(text: str) -> bool:
    return re.match(r"\s*<(\?xml|cockatrice_deck|Deck\b)", text) is not None


def read_xml(text: str, found: Callable[[int, Mention], None]) -> None:
    """Passes on each card with its line. Raises Slip."""
    parser, zone = expat.ParserCreate(), "main"

    def start(tag: str, said: dict[str, str]) -> None:
        nonlocal zone
        said = {key.lower(): value for key, value in said.items()}
        if tag == "zone":
            zone = said.get("name", "main")
        elif tag.lower() in ("card", "cards") and "name" in said:
            aside = zone != "main" or said.get("sideboard", "").lower() in _YES
            count = said.get("number", said.get("quantity", "1"))
            found(parser.CurrentLineNumber, counted_by(said["name"], count, Form.COUNT, aside=aside))

    def refuse_entities(*_: object) -> None:
        raise expat.ExpatError

    parser.StartElementHandler, parser.EntityDeclHandler = start, refuse_entities
    try:
        parser.Parse(text.lstrip(" \t"), True)
    except expat.ExpatError:
        raise Slip("this is not a whole deck file; export the deck again, or as text") from None
