"""The last choices made for each game's table, and which games are no longer new to the player."""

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
    met: list[str]
    """The games whose lesson has been opened or passed over."""


CHOICES = Format[_Stored]("choices", dump, partial(load, _Stored))


def _read(home: Home) -> _Stored:
    return home.read("choices.json", CHOICES) or _Stored({}, [])


def last_choices(home: Home) -> dict[str, TableChoices]:
    """By game, the last played first."""
    return _read(home).games


def remember_choices(home: Home, game: str, choices: TableChoices) -> None:
    stored = _read(home)
    others = {other: kept for other, kept in stored.games.items() if other != game}
    home.write("choices.json", CHOICES, _Stored({game: choices, **others}, stored.met))


def games_met(home: Home) -> list[str]:
    return _read(home).met


def remember_meeting(home: Home, game: str) -> None:
    stored = _read(home)
    if game not in stored.met:
        home.write("choices.json", CHOICES, _Stored(stored.games, sorted([*stored.met, game])))
