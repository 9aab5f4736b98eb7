"""What happens only in UNO."""

from dataclasses import dataclass
from functools import cache

from game.logic.kernel.events import Event


@dataclass(frozen=True, slots=True)
class Buried(Event):
    """A card that may not open the pile."""

    name: str
    suit: str


@dataclass(frozen=True, slots=True)
class ColourNamed(Event):
    seat: int
    colour: str


@dataclass(frozen=True, slots=True)
class CalledUno(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Caught(Event):
    seat: int
    by: int


@dataclass(frozen=True, slots=True)
class PenaltyMounted(Event):
    """A penalty now waits for this seat's answer."""

    seat: int
    total: int


@dataclass(frozen=True, slots=True)
class Challenged(Event):
    seat: int
    accused: int
    colour: str
    guilty: bool


@dataclass(frozen=True, slots=True)
class JumpedIn(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Stalled(Event):
    too_long: bool
    """Whether the moves ran out, and not the cards."""


UnoEvent = Buried | ColourNamed | CalledUno | Caught | PenaltyMounted | Challenged | JumpedIn | Stalled
called_uno, penalty_mounted = cache(CalledUno), cache(PenaltyMounted)
