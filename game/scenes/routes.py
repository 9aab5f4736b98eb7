"""The places that a scene can ask for with `window.go`, without knowing the scene that shows them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.route import Route

if TYPE_CHECKING:  # for start-up time: the menu opens without the games
    from game.logic.content.slots import Machine, Spin
    from game.logic.kernel.options import Value
    from game.logic.kernel.seats import Seat
    from game.logic.kernel.view import Outcome
    from game.logic.modes import lesson
    from game.logic.modes.arcade_run import Payout
    from game.net import Guest, Host, Lobby
    from game.room.connection import Connection
    from game.room.room import Room
    from game.storage import replays
    from game.storage.runs import SavedRun
    from game.storage.tables import ListedTable


class Settings(Route): ...


class Records(Route): ...


class SavedTables(Route): ...


class Replays(Route): ...


class Credits(Route): ...


class Workshop(Route): ...


class PracticeSlots(Route): ...


@dataclass(frozen=True)
class NewRun(Route):
    game_night: bool = False


@dataclass(frozen=True)
class Demo(Route):
    games: Sequence[str]


@dataclass(frozen=True)
class Setup(Route):
    game: str


@dataclass(frozen=True)
class GameMaker(Route):
    """The Workshop, making a game of a table's choices."""

    game: str
    options: Mapping[str, Value]
    deck: str
    seats: int


@dataclass(frozen=True)
class Rules(Route):
    game: str


@dataclass(frozen=True)
class RoomSetup(Route):
    lobby: Lobby
    arrange: Callable[..., None]
    """Takes the changes to the room's table, by keyword."""


@dataclass(frozen=True)
class Play(Route):
    at: Room | Connection
    pays: Callable[[Outcome], Mapping[int, Payout]] | None = None
    """In a run, what the deal is worth to the people's seats."""


@dataclass(frozen=True)
class Resume(Route):
    saved: ListedTable | SavedRun


@dataclass(frozen=True)
class Replay(Route):
    replay: replays.Replay | Path
    seat: int | None = None
    review: bool = False


@dataclass(frozen=True)
class Lesson(Route):
    lesson: lesson.Lesson
    learner: Seat
    play: Callable[[], None]
    """Starts the real game."""


@dataclass(frozen=True)
class Slots(Route):
    machine: Machine
    who: Seat
    score: int
    """From before the spin."""
    spin: Callable[[int], Spin]
    leave: Callable[[], None]
    decided: Spin | None = None
    """A saved spin, to be shown again."""
    again: bool = False
    """Whether it allows many."""


@dataclass(frozen=True)
class Dropped(Route):
    file: Path
    """A replay to watch, or else something for the Workshop to install."""


@dataclass(frozen=True)
class Lan(Route):
    reopen: ListedTable | None = None
    guest: Guest | None = None
    """One who has already asked to join, and the host if the room is this program's."""
    host: Host | None = None
