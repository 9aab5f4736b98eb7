"""What happens at a table, step by step. A game may add events of its own beside these."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Annotated, Self, TypeAlias, dataclass_transform

from game.logic.kernel.cards import Cards
from game.logic.kernel.codec import AnyOfFamily, Tagged
from game.logic.kernel.telling import Gist, Names, in_words

_told = lru_cache(maxsize=128)(in_words)
"""Every table that is shown tells the latest events again."""


@dataclass_transform(frozen_default=True)
class Event(Tagged):
    """Each subclass is a frozen dataclass by itself."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)

    def seen_by(self, seat: int | None) -> Self:
        """This event without the cards that the seat (None: a spectator) may not see."""
        return self

    def tell(self, names: Names) -> str:
        """A line for the log. It names no secret card, since everyone at a shared screen reads it."""
        return _told(self, tuple(names))


AnyEvent: TypeAlias = Annotated[Event, AnyOfFamily]


class Dealt(Event):
    sizes: tuple[int, ...]
    hands: tuple[Cards, ...]

    def seen_by(self, seat: int | None) -> Self:
        return type(self)(
            self.sizes, tuple([hand if at == seat else () for at, hand in enumerate(self.hands)])
        )


class TurnedUp(Event):
    card: str
    name: str
    suit: str


class Played(Event):
    seat: int
    cards: Cards
    gist: Gist
    choice: str = ""
    kind: str = ""
    """The game's own id for this sort of play, such as "bomb"."""


class Passed(Event):
    seat: int


class Drew(Event):
    seat: int
    count: int
    cards: Cards
    forced: bool = False

    def seen_by(self, seat: int | None) -> "Drew":
        return self if seat == self.seat else drew(self.seat, self.count, (), self.forced)


class Gave(Event):
    seat: int
    to: int
    count: int
    cards: Cards
    is_stolen: bool = False

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.to) else replace(self, cards=())


class DiscardedCards(Event):
    seat: int
    cards: Cards
    """They go under the pile, face up."""


class Peeked(Event):
    """It names no card. What is seen is in the view of the seat that looks."""

    seat: int
    at: int | None
    """Whose hand it is; None for the top of the stock."""
    count: int


class Revealed(Event):
    seat: int
    cards: Cards


class DrawnCardActs(Event):
    """The card is shown to everyone, and stays in the hand."""

    seat: int
    card: str
    name: str
    suit: str


class MustMissTurns(Event):
    seat: int
    count: int


class Skipped(Event):
    seat: int


class Reversed(Event):
    """Play runs the other way round."""


class Cleared(Event):
    leader: int


class HandsMoved(Event):
    """What swapping and passing hands have in common."""

    routes: tuple[tuple[int, int], ...]
    """For each hand that moved, the seat it left and the seat it reached."""
    hands: tuple[Cards, ...]
    """What each seat holds afterwards."""

    def seen_by(self, seat: int | None) -> Self:
        own = tuple(cards if holder == seat else () for holder, cards in enumerate(self.hands))
        return replace(self, hands=own)


class SwappedHands(HandsMoved):
    """The first route is that of the seat that chose."""


class PassedHands(HandsMoved):
    """Every hand goes to the next seat."""


class DiscardedSuit(Event):
    seat: int
    cards: Cards
    suit: str


class KeptTurn(Event):
    seat: int


class Refilled(Event):
    count: int


class WentOut(Event):
    seat: int
    place: int


# These are most of a playout's events, and a frozen value takes longer to make than to look up.
passed, skipped, cleared = cache(Passed), cache(Skipped), cache(Cleared)
drew = lru_cache(maxsize=4096)(Drew)
