"""What happens only in games of tricks. A card that goes down is the common `Played`."""

from dataclasses import replace
from typing import Self

from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Event


class ShowedTrumps(Event):
    seat: int | None
    """Who holds the card; None if it lies on the stock."""
    card: Card
    name: str
    suit: str


class SetAside(Event):
    """A gift leaves its giver's hand, and waits face down until every seat has made one."""

    seat: int
    to: int
    count: int
    cards: Cards

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())


class Received(Event):
    seat: int
    giver: int
    count: int
    cards: Cards

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())


class BidTricks(Event):
    seat: int
    tricks: int


class BrokeSuit(Event):
    """From now on these may be led."""

    suits: tuple[str, ...]


class TookTrick(Event):
    seat: int
    cards: Cards
    """In the order that they were played."""


class ShotMoon(Event):
    seats: tuple[int, ...]
