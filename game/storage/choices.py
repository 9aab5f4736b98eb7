"""The last choices made for each game's table, and which games are no longer new to the player."""

from dataclasses import dataclass, field
from functools import partial

from game.logic.kernel.codec import dump, load
from game.logic.kernel.options import Value
from game.logic.kernel.seats import Seat
from game.storage.formats import Format
from game.storage.home import Home


@dataclass
class TableChoices:
    seats: list[Seat]
    options: dict[str, Value] = field(default_factory=dict)
    wager: str = ""
    decks: list[str] = field(default_factory=list)
    """Their ids: one for each seat where seats bring their own, or else the table's."""


@dataclass
class _Stored:
    games: dict[str, TableChoices] = field(default_factory=dict)
    met: list[str] = field(default_factory=list)
    """The games whose lesson has been opened or passed over."""


_FILE = "choices.json"
CHOICES = Format[_Stored]("choices", dump, partial(load, _Stored))


def _read(home: Home) -> _Stored:
    return home.read(_FILE, CHOICES) or _Stored()


def last_choices(home: Home) -> dict[str, TableChoices]:
    """By game, the last played first."""
    return _read(home).games


def remember_choices(home: Home, game: str, choices: TableChoices) -> None:
    def put_first(stored: _Stored) -> None:
        stored.games = {game: choices} | {
            other: kept for other, kept in stored.games.items() if other != game
        }

    home.update(_FILE, CHOICES, _Stored, put_first)


def remember_playing(home: Home, game: str) -> None:
    """Put it first, for a table that was not set up in the window. Choices with no seats fit no game."""
    last = last_choices(home)
    if game != next(iter(last), None):
        remember_choices(home, game, last.get(game, TableChoices([])))


def games_met(home: Home) -> list[str]:
    return _read(home).met


def remember_meeting(home: Home, game: str) -> None:
    def add(stored: _Stored) -> None:
        stored.met = sorted({*stored.met, game})

    if game not in games_met(home):
        home.update(_FILE, CHOICES, _Stored, add)
