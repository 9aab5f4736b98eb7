"""What happens only in Landlord. A pass, in the auction too, is the common `Passed`."""

from typing import Literal, TypeAlias

from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Event

Doubler: TypeAlias = Literal["rob", "bomb", "rocket", "spring"]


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


class Doubled(Event):
    stake: int
    """The stake that results."""
    cause: Doubler


class Sprang(Event):
    landlord_won: bool


class SideWon(Event):
    landlord_won: bool
    stake: int
