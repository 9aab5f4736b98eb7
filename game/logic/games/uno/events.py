"""What happens only in UNO."""

from dataclasses import dataclass

from game.logic.english import counted
from game.logic.kernel.events import Event, Names


@dataclass(frozen=True, slots=True)
class Buried(Event):
    """A card that may not open the pile."""

    title: str

    def tell(self, names: Names) -> str:
        return f"The {self.title} is turned up, and goes under the stock"


@dataclass(frozen=True, slots=True)
class ColourNamed(Event):
    seat: int
    colour: str

    def tell(self, names: Names) -> str:
        return f"The colour is now {self.colour}"


@dataclass(frozen=True, slots=True)
class CalledUno(Event):
    seat: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} calls UNO!"


@dataclass(frozen=True, slots=True)
class Caught(Event):
    seat: int
    by: int

    def tell(self, names: Names) -> str:
        return f"{names[self.by]} catches {names[self.seat]}, who did not call UNO"


@dataclass(frozen=True, slots=True)
class PenaltyMounted(Event):
    """A penalty now waits for this seat's answer."""

    seat: int
    total: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} faces {counted(self.total, 'card')}"


@dataclass(frozen=True, slots=True)
class Challenged(Event):
    seat: int
    accused: int
    colour: str
    guilty: bool

    def tell(self, names: Names) -> str:
        verdict = f"was bluffing, and held {self.colour}" if self.guilty else f"held no {self.colour}"
        return f"{names[self.seat]} challenges: {names[self.accused]} {verdict}"


@dataclass(frozen=True, slots=True)
class JumpedIn(Event):
    seat: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} jumps in"


@dataclass(frozen=True, slots=True)
class Stalled(Event):
    too_long: bool
    """Whether the moves ran out, and not the cards."""

    def tell(self, names: Names) -> str:
        why = "The deal has gone on too long" if self.too_long else "There is nothing left to draw"
        return f"{why}: the cards in hand decide it"
