"""What happens at a table, step by step. A game may add events of its own beside these."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self, TypeAlias

from game.logic.english import counted, ordinal
from game.logic.kernel.cards import Cards
from game.logic.kernel.codec import AnyOfFamily, Tagged

Names: TypeAlias = Sequence[str]


@dataclass(frozen=True, slots=True)
class Event(Tagged):
    def seen_by(self, seat: int | None) -> Self:
        """This event without the cards that the seat (None: a spectator) may not see."""
        return self

    def tell(self, names: Names) -> str:
        """A line for the log. It names no secret card, since everyone at a shared screen reads it."""
        raise NotImplementedError


AnyEvent: TypeAlias = Annotated[Event, AnyOfFamily]


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    sizes: tuple[int, ...]
    hands: tuple[Cards, ...]

    def seen_by(self, seat: int | None) -> Self:
        return replace(self, hands=tuple(hand if at == seat else () for at, hand in enumerate(self.hands)))

    def tell(self, names: Names) -> str:
        return "The cards are dealt"


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    card: str
    title: str

    def tell(self, names: Names) -> str:
        return f"The {self.title} is turned up"


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    cards: Cards
    title: str
    """The play in a sentence: "a pair of 9s"."""
    choice: str = ""
    kind: str = ""
    """The game's own word for this sort of play, such as "bomb"."""

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} plays {self.title}" + (f" and names {self.choice}" if self.choice else "")


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} passes"


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    count: int
    cards: Cards
    forced: bool = False

    def seen_by(self, seat: int | None) -> Self:
        # Not `replace`, which is several times slower, since a search hides a draw every few moves.
        return self if seat == self.seat else type(self)(self.seat, self.count, (), self.forced)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} {'must draw' if self.forced else 'draws'} {counted(self.count, 'card')}"


@dataclass(frozen=True, slots=True)
class Gave(Event):
    seat: int
    to: int
    count: int
    cards: Cards

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.to) else replace(self, cards=())

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} gives {names[self.to]} {counted(self.count, 'card')}"


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    seat: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is skipped"


@dataclass(frozen=True, slots=True)
class Reversed(Event):
    def tell(self, names: Names) -> str:
        return "Play changes direction"


@dataclass(frozen=True, slots=True)
class Cleared(Event):
    leader: int

    def tell(self, names: Names) -> str:
        return f"The pile clears: {names[self.leader]} leads"


@dataclass(frozen=True, slots=True)
class HandsMoved(Event):
    """What swapping and passing hands have in common."""

    routes: tuple[tuple[int, int], ...]
    """For each hand that moved, the seat it left and the seat it reached."""
    hands: tuple[Cards, ...]
    """What each seat holds afterwards."""

    def seen_by(self, seat: int | None) -> Self:
        own = tuple(cards if holder == seat else () for holder, cards in enumerate(self.hands))
        return replace(self, hands=own)


@dataclass(frozen=True, slots=True)
class SwappedHands(HandsMoved):
    def tell(self, names: Names) -> str:
        player, chosen = self.routes[0]
        return f"{names[player]} swaps hands with {names[chosen]}"


@dataclass(frozen=True, slots=True)
class PassedHands(HandsMoved):
    def tell(self, names: Names) -> str:
        return "Everyone passes their hand along"


@dataclass(frozen=True, slots=True)
class DiscardedSuit(Event):
    seat: int
    cards: Cards
    suit: str

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} discards {counted(len(self.cards), 'card')}: all their {self.suit}"


@dataclass(frozen=True, slots=True)
class KeptTurn(Event):
    seat: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} plays again"


@dataclass(frozen=True, slots=True)
class Refilled(Event):
    count: int

    def tell(self, names: Names) -> str:
        return "The pile is shuffled into a new stock"


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    seat: int
    place: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is out and comes {ordinal(self.place)}"
