"""What happens only in Landlord. A pass, in the auction too, is the common `Passed`."""

from dataclasses import dataclass

from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Event, Names


@dataclass(frozen=True, slots=True)
class Bid(Event):
    seat: int
    verb: str
    """One of "bid", "call" and "rob"."""
    stake: int
    """The stake that results."""

    def tell(self, names: Names) -> str:
        deed = {"call": "calls landlord", "rob": "robs the landlord"}.get(self.verb, f"bids {self.stake}")
        return f"{names[self.seat]} {deed}"


@dataclass(frozen=True, slots=True)
class Redealt(Event):
    """The cards are gathered in. `Dealt` follows."""

    first_bidder: int

    def tell(self, names: Names) -> str:
        return f"Everyone passed: a new deal, and {names[self.first_bidder]} bids first"


@dataclass(frozen=True, slots=True)
class TookKitty(Event):
    seat: int
    cards: Cards
    title: str
    forced: bool = False
    """Whether nobody bid, deal after deal, so that the seat had no choice."""

    def tell(self, names: Names) -> str:
        kitty = f" and takes the kitty: {self.title}" * bool(self.cards)
        return f"{names[self.seat]} {'must be' if self.forced else 'is'} the landlord{kitty}"


@dataclass(frozen=True, slots=True)
class Doubled(Event):
    stake: int
    """The stake that results."""
    cause: str
    """One of "rob", "bomb", "rocket" and "spring"."""

    def tell(self, names: Names) -> str:
        return f"The stake doubles to {self.stake}"


@dataclass(frozen=True, slots=True)
class Sprang(Event):
    landlord_won: bool

    def tell(self, names: Names) -> str:
        why = "the peasants never played" if self.landlord_won else "the landlord played only once"
        return f"Spring: {why}"


@dataclass(frozen=True, slots=True)
class SideWon(Event):
    landlord_won: bool
    stake: int

    def tell(self, names: Names) -> str:
        side = "The landlord wins" if self.landlord_won else "The peasants win"
        return f"{side}, at a stake of {self.stake}"
