"""Landlord's `easy` bot: a beginner who knows the combinations and little else."""

from game.bots.strategy import Strategy
from game.logic.games.landlord import Landlord, LandlordView
from game.logic.games.landlord.combinations import RUN_RANKS
from game.logic.kernel.moves import PASS, Move


class Easy(Strategy[Landlord, LandlordView]):
    """Bids on its top cards alone, and plays low whenever it can, whatever it breaks or whoever it beats."""

    def merit(self, move: Move) -> float:
        if self.view.landlord is None:
            return self._bid_merit(move)
        if move == PASS:
            return -1000
        ranks = self.rules.ladder.ranks(move.cards)
        return len(ranks) / 2 - sum(ranks) / len(ranks) + self.random.uniform(0, 2)

    def _bid_merit(self, move: Move) -> float:
        if move == PASS:
            return 0
        top_cards = sum(rank not in RUN_RANKS for rank in self.rules.ladder.ranks(self.view.hand))
        asked = int(move.choice or self.view.stake + 1)
        return asked if asked < top_cards else -asked
