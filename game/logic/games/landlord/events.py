"""What happens only in Landlord. A pass, in the auction too, is the common `Passed`."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Event

Doubler: TypeAlias = Literal["rob", "bomb", "rocket", "spring"]


@dataclass(frozen=True, slots=True)
class Bid(Event):
    seat: int
    verb: str
    """One of "bid", "call" and "rob"."""
    stake: int
    """The stake that results."""


@dataclass(frozen=True, slots=True)
class Redealt(Event):
    """The cards are gathered in. `Dealt` follows."""

    first_bidder: int


@dataclass(frozen=True, slots=True)
class TookKitty(Event):
    seat: int
    cards: Cards
    names: tuple[str, ...]
    forced: bool = False
    """Whether nobody bid, deal after deal, so that the seat had no choice."""


@dataclass(frozen=True, slots=True)
class Doubled(Event):
    stake: int
    """The stake that results."""
    cause: Doubler


@dataclass(frozen=True, slots=True)
class Sprang(Event):
    landlord_won: bool


@dataclass(frozen=True, slots=True)
class SideWon(Event):
    landlord_won: bool
    stake: int


LandlordEvent = Bid | Redealt | TookKitty | Doubled | Sprang | SideWon
