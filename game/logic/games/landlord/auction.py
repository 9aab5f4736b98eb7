"""The two ways of bidding to be landlord: by points, and by calling and robbing."""

from abc import ABC, abstractmethod

from game.logic.games.landlord.events import Bid, Doubled
from game.logic.games.landlord.state import SEATS, LandlordState, left_of
from game.logic.kernel.events import Passed
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.rules import Events
from game.logic.kernel.state import with_entry
from game.logic.kernel.telling import Gist

TOP_BID = 3
BIDS = tuple(Move("bid", choice=str(points), gist=Gist("landlord.bid")) for points in range(1, TOP_BID + 1))
CALL = Move("call", gist=Gist("landlord.call"))
ROB = Move("rob", gist=Gist("landlord.rob"))


class Auction(ABC):
    @abstractmethod
    def bids(self, stake: int) -> tuple[Move, ...]:
        """What a seat may say, other than pass."""

    @abstractmethod
    def next_speaker(self, state: LandlordState, last: int) -> int | None:
        """None once the auction is over."""

    def hear(self, state: LandlordState, seat: int, move: Move) -> Events:
        state.said = with_entry(state.said, seat, move)
        if move == PASS:
            yield Passed(seat)
            return
        state.bidder, state.stake = seat, state.stake * 2 if move == ROB else int(move.choice or 1)
        yield Bid(seat, move.verb, state.stake)
        if move == ROB:
            yield Doubled(state.stake, "rob")


class PointsAuction(Auction):
    """It ends on the top bid, or when the turn comes back to the highest bidder."""

    def bids(self, stake: int) -> tuple[Move, ...]:
        return BIDS[stake:]

    def next_speaker(self, state: LandlordState, last: int) -> int | None:
        back_to = state.first_bidder if state.bidder is None else state.bidder
        return None if state.stake == TOP_BID or left_of(last) == back_to else left_of(last)


class CallAuction(Auction):
    """Everyone speaks once, and then a caller who was robbed may rob back."""

    def bids(self, stake: int) -> tuple[Move, ...]:
        return (ROB,) if stake else (CALL,)

    def next_speaker(self, state: LandlordState, last: int) -> int | None:
        if state.said[left_of(last)] is None:
            return left_of(last)
        robbed = (seat for seat in range(SEATS) if state.said[seat] == CALL and seat != state.bidder)
        return next(robbed, None)


AUCTIONS = {"points": PointsAuction(), "call": CallAuction()}
