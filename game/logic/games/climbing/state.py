"""What a climbing deal holds, what a seat sees of it, and the events that are its own."""

from dataclasses import dataclass
from typing import TypeAlias

from game.logic.games.climbing.options import ClimbingOptions
from game.logic.games.shedding import SheddingState, SheddingView
from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Event


class Revolted(Event):
    upside_down: bool


class SuitsLocked(Event):
    suits: tuple[str, ...]
    """Each just once."""


@dataclass(frozen=True, slots=True)
class Debt:
    """Cards that a seat has yet to give back in the exchange."""

    seat: int
    to: int
    count: int


@dataclass(slots=True, kw_only=True)
class ClimbingState(SheddingState):
    ranked: bool = False
    """Whether `order` is the last deal's finishing order."""
    first: int = 0
    """The seat that leads the first trick."""
    must_open: bool = False
    """Whether it has yet to play the card that gave it the lead."""
    debts: tuple[Debt, ...] = ()
    trick: tuple[Cards, ...] = ()
    reading: str = ""
    """What the top play was said to be, if its wilds left a choice."""
    suit_lock: tuple[str, ...] = ()
    """The suits that the trick is locked to, one for each card."""
    last_player: int | None = None
    passed: tuple[int, ...] = ()
    """Seats that have let the top play stand."""
    locked: tuple[int, ...] = ()
    """Seats that are out of the trick."""
    upside_down: bool = False
    flipped: bool = False
    """Whether the ranks turn over again as the pile clears."""
    places: tuple[int, ...] = ()
    """Each seat's place; 0 until it has one."""


@dataclass(frozen=True, kw_only=True)
class ClimbingView(SheddingView):
    options: ClimbingOptions
    ranked: bool
    first: int = 0
    must_open: bool = False
    debts: tuple[Debt, ...]
    trick: tuple[Cards, ...]
    reading: str = ""
    suit_lock: tuple[str, ...] = ()
    last_player: int | None
    passed: tuple[int, ...]
    locked: tuple[int, ...]
    upside_down: bool
    flipped: bool = False
    places: tuple[int, ...]


Position: TypeAlias = ClimbingState | ClimbingView
"""For a question that the public facts can answer."""
