"""The two ways of bidding to be landlord: by points, and by calling and robbing."""

from game.logic.games.landlord.events import Bid, Doubled
from game.logic.games.landlord.state import LandlordOptions, LandlordState, left_of
from game.logic.kernel.events import Passed
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.rules import Events
from game.logic.kernel.state import with_entry
from game.logic.kernel.telling import Gist

TOP_BID = 3
BIDS = tuple(Move("bid", choice=str(points), gist=Gist("landlord.bid")) for points in range(1, TOP_BID + 1))
CALL = Move("call", gist=Gist("landlord.call"))
ROB = Move("rob", gist=Gist("landlord.rob"))


class Auction:
    def __init__(self, options: LandlordOptions) -> None:
        self._by_points = options.bidding == "points"

    def bids(self, stake: int) -> tuple[Move, ...]:
        """What a seat may say, other than pass."""
        if self._by_points:
            return BIDS[stake:]
        return (ROB,) if stake else (CALL,)

    def hear(self, state: LandlordState, seat: int, move: Move) -> Events:
        state.said = with_entry(state.said, seat, move)
        if move == PASS:
            yield Passed(seat)
            return
        state.bidder, state.stake = seat, state.stake * 2 if move == ROB else int(move.choice or 1)
        yield Bid(seat, move.verb, state.stake)
        if move == ROB:
            yield Doubled(state.stake, "rob")

    def next_speaker(self, state: LandlordState, last: int) -> int | None:
        """None once the auction is over."""
        following = left_of(last, len(state.order))
        if self._by_points:
            back_to = state.first_bidder if state.bidder is None else state.bidder
            return None if state.stake == TOP_BID or following == back_to else following
        # Everyone speaks once, and then a caller who was robbed may rob back.
        if state.said[following] is None:
            return following
        robbed = (seat for seat in state.order if state.said[seat] == CALL and seat != state.bidder)
        return next(robbed, None)
