"""Landlord's options, and what a deal and a seat's view of it hold."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.logic.games.landlord.combinations import Combination
from game.logic.kernel.cards import Cards
from game.logic.kernel.moves import Move
from game.logic.kernel.options import Options
from game.logic.kernel.state import State
from game.logic.kernel.view import View

LastMoves: TypeAlias = tuple[Move | None, ...]
"""One move for each seat, or None where it has made none."""

SEATS = 3
NO_MOVES: LastMoves = (None,) * SEATS


class LandlordOptions(Options):
    bidding: Literal["points", "call"] = "points"
    spring: bool = True
    distinct_kickers: bool = False


@dataclass(frozen=True, slots=True)
class TopPlay:
    seat: int
    cards: Cards
    combination: Combination


@dataclass(slots=True, kw_only=True)
class LandlordState(State):
    """The kitty lies in `stock` until the landlord takes it. LandlordView describes the fields."""

    first_bidder: int
    redeals: int = 0
    said: LastMoves = NO_MOVES
    bidder: int | None = None
    landlord: int | None = None
    stake: int = 0
    kitty: Cards = ()
    last_plays: LastMoves = NO_MOVES
    to_beat: TopPlay | None = None


@dataclass(frozen=True)
class LandlordView(View):
    options: LandlordOptions
    first_bidder: int
    redeals: int
    """How often in a row everyone has passed and the cards were dealt again."""
    said: LastMoves
    """Each seat's last word in the auction."""
    bidder: int | None
    """The seat that is winning the auction."""
    landlord: int | None
    """None during the auction."""
    stake: int
    """What a peasant stands to win or pay; 0 before the first bid."""
    kitty: Cards
    """Empty until it is shown."""
    last_plays: LastMoves
    """Each seat's last play or pass in this trick."""
    to_beat: TopPlay | None
    """None when the table is clear."""


def left_of(seat: int) -> int:
    """The seat that moves after this one."""
    return (seat + 1) % SEATS
