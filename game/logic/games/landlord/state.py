"""Landlord's options, and what a deal and a seat's view of it hold."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.logic.games.landlord.combinations import Combination, Rank
from game.logic.kernel.cards import Cards
from game.logic.kernel.moves import Move
from game.logic.kernel.options import Options
from game.logic.kernel.state import State
from game.logic.kernel.view import View

LastMoves: TypeAlias = tuple[Move | None, ...]
"""One move for each seat, or None where it has made none."""
Raise: TypeAlias = Literal["double", "redouble", "show"]


class LandlordOptions(Options):
    bidding: Literal["points", "call"] = "points"
    spring: bool = True
    distinct_kickers: bool = False
    doubling: bool = False
    open_hand: bool = False
    wild_rank: bool = False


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
    said: LastMoves
    bidder: int | None = None
    landlord: int | None = None
    stake: int = 0
    kitty: Cards = ()
    last_plays: LastMoves
    to_beat: TopPlay | None = None
    asked: Raise | None = None
    doubled: tuple[int, ...] = ()
    is_shown: bool = False
    wild: Rank | None = None
    fixed_wild: Rank | None = None
    """The rank that a fixed deal will draw. No view has it."""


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
    """What a peasant who has not doubled stands to win or pay; 0 before the first bid."""
    kitty: Cards
    """Empty until it is shown."""
    last_plays: LastMoves
    """Each seat's last play or pass in this trick."""
    to_beat: TopPlay | None
    """None when the table is clear."""
    asked: Raise | None = None
    """What the seat to move may do to the stakes, between the auction and the first lead."""
    doubled: tuple[int, ...] = ()
    """The peasants who have doubled, and then the landlord if it has redoubled."""
    is_shown: bool = False
    """Whether the landlord plays face up."""
    wild: Rank | None = None
    """The wild rank, once it is drawn: 0 is the lowest."""


def left_of(seat: int, seats: int) -> int:
    """The seat that moves after this one."""
    return (seat + 1) % seats
