"""What happens only in Landlord. A pass, in the auction too, is the common `Passed`."""

from typing import Literal, TypeAlias

from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Event

Doubler: TypeAlias = Literal["rob", "bomb", "rocket", "spring", "show"]


class Bid(Event):
    seat: int
    verb: str
    """One of "bid", "call" and "rob"."""
    stake: int
    """The stake that results."""


class Redealt(Event):
    """The cards are gathered in. `Dealt` follows."""

    first_bidder: int


class TookKitty(Event):
    seat: int
    cards: Cards
    names: tuple[str, ...]
    forced: bool = False
    """Whether nobody bid, deal after deal, so that the seat had no choice."""


class WildRankDrawn(Event):
    name: str


class RaisedStake(Event):
    """A peasant's own stake doubles or, if the seat is the landlord's, that of each peasant who doubled."""

    seat: int
    verb: str
    """Either "double" or "redouble"."""


class ShowedHand(Event):
    seat: int


class DeclinedRaise(Event):
    seat: int
    verb: str
    """One of "double", "redouble" and "show"."""


class Doubled(Event):
    stake: int
    """The stake that results."""
    cause: Doubler


class Sprang(Event):
    landlord_won: bool


class SideWon(Event):
    landlord_won: bool
    stake: int
