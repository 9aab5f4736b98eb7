"""What Landlord's two experts share: bidding, doubling and showing by their chance in guessed deals."""

import math
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from game.bots import search
from game.bots.landlord.heuristics import Normal
from game.bots.landlord.reasons import reason_for
from game.bots.reasons import Reason
from game.logic.games.landlord import Landlord, LandlordState, LandlordView
from game.logic.games.landlord.auction import ROB
from game.logic.games.landlord.combinations import RUN_RANKS
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import PASS, Move

RAISE_NEEDS = {"double": 0.62, "redouble": 0.68, "show": 0.8}
"""The chance to win. A peasant who doubled has good cards, and an open hand is easier to beat."""


class StakingExpert(search.Expert[Landlord, LandlordView, LandlordState]):
    baseline = Normal
    AUCTION_GUESSES = 48
    RIVALS_TRIED = 2
    """As landlord, while nobody has bid."""
    SURENESS: float
    """What is kept of the log-odds that looking ahead gives. The shifts are then added to them."""
    LANDLORD_SHIFT: float
    PEASANT_SHIFT: float
    EARLY_SHIFT: float

    # What each expert says.

    def as_landlord(self, guesses: Sequence[LandlordState], seat: int) -> list[float]:
        """The seat's chance in each guess, were it to lead with any kitty that is left."""
        raise NotImplementedError

    def play_merits(self) -> dict[Move, float]:
        """Of the legal moves once the cards are in play, before any search."""
        raise NotImplementedError

    def chances_after(self, guesses: Sequence[LandlordState], moves: Sequence[Move]) -> list[list[float]]:
        """As `look_ahead_in`, once the cards are in play."""
        raise NotImplementedError

    # What is the same for both.

    @property
    def is_staking(self) -> bool:
        return self.view.landlord is None or self.view.asked is not None

    def prospects(self, also: Move | None = None) -> list[search.Prospect]:
        held = len(self.view.hand)
        found = super().prospects(also)
        return [each._replace(chance=1) if len(each.move.cards) == held else each for each in found]

    def calibrated(self, chance: float) -> float:
        """A real landlord chose to bid, and one that is guessed in play did not, so guesses flatter the
        peasants, and most of all early on."""
        view = self.view
        if view.landlord is None or not 0 < chance < 1:
            return chance
        in_hand = sum(view.hand_sizes) / len(self.rules.pack.cards)
        flattery = 0 if view.is_shown or view.asked else self.PEASANT_SHIFT + self.EARLY_SHIFT * in_hand
        shift = self.LANDLORD_SHIFT if view.landlord == self.seat else flattery
        return 1 / (1 + math.exp(-shift) * math.pow(1 / chance - 1, self.SURENESS))

    def reason(self, move: Move) -> Reason:
        return reason_for(Normal(self.rules, self.view, self.random), move)

    @cached_property
    def prior(self) -> list[Move]:
        moves = self.view.legal_moves
        return list(moves) if len(moves) == 1 else sorted(moves, key=lambda move: -self.merits[move])

    def shortlist(self) -> list[Move]:
        is_plain = self.is_staking or len(self.prior[0].cards) == len(self.view.hand)
        return self.prior[: 1 if is_plain else self.WIDTH]

    @cached_property
    def merits(self) -> dict[Move, float]:
        if not self.is_staking:
            return self.play_merits()
        guesses = [self.guess(Dice(self.random.getrandbits(48))) for _ in range(self.AUCTION_GUESSES)]
        if not self.view.asked:
            return self._points_by_bid(guesses)
        margin = self.calibrated(fmean(self._own_chances(guesses))) - RAISE_NEEDS[self.view.asked]
        return {move: 0 if move == PASS else margin for move in self.view.legal_moves}

    def guess(self, dice: Dice) -> LandlordState:
        """The likeliest of a few deals, in which a bidder has top cards."""
        bidder = self.view.bidder
        if bidder is None or bidder == self.seat or self.view.is_shown:
            return self.rules.guess(self.view, dice)
        guesses = (self.rules.guess(self.view, dice) for _ in range(min(4, 1 + self.view.stake)))
        ranks = self.rules.ladder.ranks
        return max(guesses, key=lambda guess: sum(r not in RUN_RANKS for r in ranks(guess.hands[bidder])))

    def look_ahead_in(self, guesses: Sequence[LandlordState], moves: Sequence[Move]) -> list[list[float]]:
        if self.view.asked:
            return [[chance] * len(moves) for chance in self._own_chances(guesses)]
        if self.view.landlord is None:
            sides = zip(*self._chances_by_side(guesses), strict=True)
            return [[peasant if move == PASS else landlord for move in moves] for landlord, peasant in sides]
        return self.chances_after(guesses, moves)

    def _own_chances(self, guesses: Sequence[LandlordState]) -> list[float]:
        assert self.view.landlord is not None
        chances = self.as_landlord(guesses, self.view.landlord)
        return chances if self.seat == self.view.landlord else [1 - chance for chance in chances]

    def _points_by_bid(self, guesses: Sequence[LandlordState]) -> dict[Move, float]:
        """What each word is expected to win, if it is the last that this seat says."""
        as_landlord, as_peasant = (2 * fmean(side) - 1 for side in self._chances_by_side(guesses))
        stake, peasants = self.view.stake, self.rules.seats - 1
        stakes = {move: 2 * stake if move == ROB else int(move.choice or 1) for move in self.view.legal_moves}
        points = {move: peasants * stakes[move] * as_landlord for move in stakes}
        return points | {PASS: (stake or 1) * as_peasant}

    def _chances_by_side(self, guesses: Sequence[LandlordState]) -> tuple[list[float], list[float]]:
        """As landlord, and as a peasant against the bidder or else the best of the other hands."""
        others = [seat for seat in self.view.order if seat != self.seat]
        rivals = [seat for seat in others if seat == self.view.bidder] or others[: self.RIVALS_TRIED]
        theirs = zip(*(self.as_landlord(guesses, seat) for seat in rivals), strict=True)
        return self.as_landlord(guesses, self.seat), [1 - max(each) for each in theirs]
