"""A deal of tricks, whole and as one seat sees it. The pile and the leaders tell who played and took what."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from game.logic.games.tricks.options import Direction, TricksOptions
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.state import State
from game.logic.kernel.view import View

Waiting: TypeAlias = Literal["trumps", "penalties"]
"""The cards that a rule may keep from being led until they are broken."""


class Trick(NamedTuple):
    leader: int
    cards: Cards
    """In the order that they were played."""
    taker: int | None
    """None while it is being played."""

    def plays(self, seats: int) -> list[tuple[int, Card]]:
        return [((self.leader + at) % seats, card) for at, card in enumerate(self.cards)]


def finished_tricks(pile: Sequence[Card], leaders: Sequence[int], seats: int) -> list[Trick]:
    return [
        Trick(leaders[at], tuple(pile[at * seats : (at + 1) * seats]), taker)
        for at, taker in enumerate(leaders[1:])
    ]


@dataclass(slots=True, kw_only=True)
class TricksState(State):
    first: int = 0
    """Who gives, bids and leads first. The seat before is the dealer."""
    trumps: str = ""
    shown: Card = ""
    """The card that was turned up to make trumps."""
    passing: Direction = "none"
    yet_to_give: tuple[int, ...] = ()
    gifts: tuple[Cards, ...] = ()
    """What each seat gave. They are in no hand until all have given, and after that only a memory."""
    bids: tuple[int | None, ...] = ()
    """By seat; empty in a game without bids."""
    leaders: tuple[int, ...] = ()
    """Who led the first trick, and then who took each one. Empty until the play begins."""
    broken: tuple[Waiting, ...] = ()
    bags: tuple[int, ...] = ()
    """Each side's tricks over from earlier deals."""

    def zones(self) -> list[Sequence[Card]]:
        return [*State.zones(self), *(self.gifts if self.yet_to_give else ())]


@dataclass(frozen=True, slots=True, kw_only=True)
class TricksView(View):
    options: TricksOptions
    first: int
    trumps: str
    shown: Card
    passing: Direction
    yet_to_give: tuple[int, ...]
    given: Cards
    received: Cards
    """Empty until all have given."""
    bids: tuple[int | None, ...]
    leaders: tuple[int, ...]
    broken: tuple[Waiting, ...]
    bags: tuple[int, ...]

    @property
    def phase(self) -> Literal["giving", "bidding", "playing"]:
        return "playing" if self.leaders else "giving" if self.yet_to_give else "bidding"

    @property
    def tricks(self) -> list[Trick]:
        """Those that have been taken."""
        return finished_tricks(self.pile, self.leaders, len(self.order))

    @property
    def trick(self) -> Trick:
        """The one on the table, which may have no cards yet."""
        start = len(self.pile) - len(self.pile) % len(self.order)
        return Trick(self.leaders[-1] if self.leaders else self.first, self.pile[start:], None)

    def taken(self, seat: int) -> int:
        return self.leaders[1:].count(seat)
