"""The last choices made for each game's table."""

from dataclasses import dataclass, field
from functools import partial

from game.logic.codec import dump, load
from game.logic.options import Value
from game.logic.table import Seat
from game.storage.home import Format, Home


@dataclass
class TableChoices:
    seats: list[Seat]
    options: dict[str, Value] = field(default_factory=dict)
    wager: str = ""
    decks: list[str] = field(default_factory=list)
    """Their ids: one for each seat where seats bring their own, or else the table's."""


@dataclass
class _Stored:
    games: dict[str, TableChoices]


CHOICES = Format[_Stored]("choices", dump, partial(load, _Stored))


def last_choices(home: Home) -> dict[str, TableChoices]:
    """By game, the last played first."""
    stored = home.read("choices.json", CHOICES)
    return stored.games if stored else {}


def remember_choices(home: Home, game: str, choices: TableChoices) -> None:
    others = {other: kept for other, kept in last_choices(home).items() if other != game}
    home.write("choices.json", CHOICES, _Stored({game: choices, **others}))
