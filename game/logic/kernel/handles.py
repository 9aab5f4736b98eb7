"""What a finger can point at, so that an interface that knows no game can still lay one out and build moves.

A handle is a word for something on show. Things that behave alike share one.
"""

from dataclasses import dataclass

from game.logic.kernel.cards import Card


@dataclass(frozen=True, slots=True)
class Grip:
    """How a move is made by pointing: pick these, in any order, and then aim at that."""

    picks: tuple[str, ...] = ()
    aim: str = ""


@dataclass(frozen=True, slots=True)
class InPlay:
    handle: str
    card: Card
    note: str
    """A few characters on how it stands, such as "2/3"."""
    text: str


@dataclass(frozen=True, slots=True)
class Board:
    """What one seat has in front of it."""

    status: str
    pieces: tuple[InPlay, ...]


def seat_handle(seat: int | None) -> str:
    return "" if seat is None else f"seat {seat}"
