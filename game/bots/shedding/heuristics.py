"""What the quick levels of every shedding game ask: who is next, and what an action card would do."""

from collections import Counter
from functools import cached_property

from game.bots.shedding.effects import gain, swapped_with
from game.bots.shedding.features import RulesT
from game.bots.strategy import Strategy
from game.logic.games.shedding import ViewT
from game.logic.kernel.cards import Cards
from game.logic.kernel.moves import Move


class SheddingStrategy(Strategy[RulesT, ViewT]):
    def hand_after(self, move: Move) -> Cards:
        """Without the cards played, or those that they make it discard."""
        suits = self.rules.suits_discarded(move)
        left = (Counter(self.view.hand) - Counter(move.cards)).elements()
        return tuple(card for card in left if self.rules.faces[card].suit not in suits)

    def shed_by_trading(self, move: Move, left: int) -> int:
        """How many fewer cards than `left` it would hold once hands have moved. Negative if more."""
        source = swapped_with(self.rules, self.view, self.seat, self.view.hand, move)
        if move.verb == "play" and not self.rules.passes.isdisjoint(move.cards):
            source = self._neighbour(-self.view.direction)
        return left - self.view.hand_sizes[source] if left and source is not None else 0

    def gain(self, move: Move) -> float:
        return gain(self.rules, self.view, self.seat, self.view.hand, move)

    @cached_property
    def next_seat(self) -> int:
        return self._neighbour(self.view.direction)

    def _neighbour(self, direction: int) -> int:
        """The nearest seat that way round that holds cards; alone, its own."""
        order = self.view.order
        at, seats = order.index(self.seat), len(order)
        around = (order[(at + step * direction) % seats] for step in range(1, seats + 1))
        return next(seat for seat in around if self.view.hand_sizes[seat])
