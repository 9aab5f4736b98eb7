"""The two ways of bidding to be landlord: by points, and by calling and robbing."""

from abc import ABC, abstractmethod

from game.logic.english import listed
from game.logic.games.landlord.events import Bid, Doubled
from game.logic.games.landlord.state import SEATS, LandlordState, LandlordView, left_of
from game.logic.kernel.events import Names, Passed
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.rules import Events
from game.logic.kernel.state import with_entry

TOP_BID = 3
BIDS = tuple(Move("bid", choice=str(points), label=f"Bid {points}") for points in range(1, TOP_BID + 1))
CALL = Move("call", label="Call")
ROB = Move("rob", label="Rob")


class Auction(ABC):
    sheet: str
    """Its paragraph of the rules page."""

    @abstractmethod
    def offers(self, stake: int) -> tuple[Move, ...]:
        """What a seat may say, other than pass."""

    @abstractmethod
    def next_speaker(self, state: LandlordState, last: int) -> int | None:
        """None once the auction is over."""

    @abstractmethod
    def refusal(self, stake: int, move: Move) -> str: ...

    @abstractmethod
    def situation(self, view: LandlordView, names: Names) -> str: ...

    def hear(self, state: LandlordState, seat: int, move: Move) -> Events:
        # A typed move has no label, so the table's own twin of it is the one kept.
        labelled = next((offer for offer in self.offers(state.stake) if offer == move), PASS)
        state.said = with_entry(state.said, seat, labelled)
        if move == PASS:
            yield Passed(seat)
            return
        state.bidder, state.stake = seat, state.stake * 2 if move == ROB else int(move.choice or 1)
        yield Bid(seat, move.verb, state.stake)
        if move == ROB:
            yield Doubled(state.stake, ROB.verb)


class PointsAuction(Auction):
    sheet = (
        "Bid 1, 2 or 3 to be the landlord, each bid higher than the last, or pass; a passer may bid later. "
        "The auction ends on a 3, or on two passes in a row after a bid. The winning bid is the stake."
    )

    def offers(self, stake: int) -> tuple[Move, ...]:
        return BIDS[stake:]

    def next_speaker(self, state: LandlordState, last: int) -> int | None:
        back_to = state.first_bidder if state.bidder is None else state.bidder
        return None if state.stake == TOP_BID or left_of(last) == back_to else left_of(last)

    def refusal(self, stake: int, move: Move) -> str:
        why = f"The bid is already {stake}" if move in BIDS else "This auction is for points"
        return f"{why}: {self._choices(stake)}."

    def situation(self, view: LandlordView, names: Names) -> str:
        lead = "Who will be landlord" if view.bidder is None else f"{names[view.bidder]} bid {view.stake}"
        return f"{lead}: {self._choices(view.stake)}"

    def _choices(self, stake: int) -> str:
        return f"bid {listed((bid.choice for bid in self.offers(stake)), 'or')}, or pass"


class CallAuction(Auction):
    sheet = (
        "Call to be the landlord at a stake of 1, or pass. Each seat that has not passed may then rob once, "
        "doubling the stake: the caller last, and only if robbed. The last to call or rob is the landlord."
    )

    def offers(self, stake: int) -> tuple[Move, ...]:
        return (ROB,) if stake else (CALL,)

    def next_speaker(self, state: LandlordState, last: int) -> int | None:
        if state.said[left_of(last)] is None:
            return left_of(last)
        robbed = (seat for seat in range(SEATS) if state.said[seat] == CALL and seat != state.bidder)
        return next(robbed, None)

    def refusal(self, stake: int, move: Move) -> str:
        return "Someone has already called: rob, or pass." if stake else "Nobody has called: call, or pass."

    def situation(self, view: LandlordView, names: Names) -> str:
        if view.bidder is None:
            return "Call to be landlord, or pass"
        return f"Rob {names[view.bidder]} and double the stake, or pass"


AUCTIONS = {"points": PointsAuction(), "call": CallAuction()}
