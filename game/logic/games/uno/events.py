"""What happens only in UNO."""

from functools import cache

from game.logic.kernel.events import Event


class Buried(Event):
    """A card that may not open the pile."""

    name: str
    suit: str


class ColourNamed(Event):
    seat: int
    colour: str


class CalledUno(Event):
    seat: int


class Caught(Event):
    seat: int
    by: int


class PenaltyMounted(Event):
    """A penalty now waits for this seat's answer."""

    seat: int
    total: int


class Challenged(Event):
    seat: int
    accused: int
    colour: str
    guilty: bool


class JumpedIn(Event):
    seat: int


class Stalled(Event):
    too_long: bool
    """Whether the moves ran out, and not the cards."""


called_uno, penalty_mounted = cache(CalledUno), cache(PenaltyMounted)
