"""What happens only in the matching games."""

from functools import cache

from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Event, HandsMoved


class Buried(Event):
    """A card that may not open the pile."""

    name: str
    suit: str


class SuitNamed(Event):
    """Other than with a card, whose play tells it."""

    seat: int
    suit: str
    for_roulette: bool = False


class CalledOut(Event):
    seat: int
    call: str


class Caught(Event):
    seat: int
    by: int
    call: str


class PenaltyMounted(Event):
    """A penalty now waits for this seat's answer."""

    seat: int
    total: int


class PenaltyCancelled(Event):
    seat: int
    count: int


class Challenged(Event):
    seat: int
    accused: int
    colour: str
    guilty: bool


class JumpedIn(Event):
    seat: int


class SkippedEveryone(Event):
    seat: int


class RouletteBegan(Event):
    """This seat must name a suit, and draw for it."""

    seat: int


class ShuffledHands(HandsMoved):
    """No hand moves whole, so there are no routes."""

    sizes: tuple[int, ...]


class KnockedOut(Event):
    seat: int
    cards: Cards
    """They go under the pile, face up."""


class DrewNothing(Event):
    """There was no card left for this seat to draw."""

    seat: int


class RanDry(Event):
    """The stock is gone for good, which ends the deal."""

    totals: tuple[int, ...] = ()
    """Each hand's points, if those decide it and not the number of cards."""


class Stalled(Event):
    too_long: bool
    """Whether the moves ran out, and not the cards."""


called_out, penalty_mounted = cache(CalledOut), cache(PenaltyMounted)
