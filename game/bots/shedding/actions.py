"""What an action card would do to a bot's own hand, in any of the games that have them."""

from collections import Counter
from typing import Any, TypeAlias

from game.logic.games.shedding import SheddingRules, SheddingView
from game.logic.kernel.cards import Cards
from game.logic.kernel.moves import Move

AnyShedding: TypeAlias = SheddingRules[Any, Any, Any]


def hand_after(rules: AnyShedding, view: SheddingView, move: Move) -> Cards:
    """Without the cards played, or those that they make it discard."""
    suits = rules.suits_discarded(move)
    left = (Counter(view.hand) - Counter(move.cards)).elements()
    return tuple(card for card in left if rules.faces[card].suit not in suits)


def shed_by_trading(rules: AnyShedding, view: SheddingView, move: Move, left: int) -> int:
    """How many fewer cards than `left` it would hold once hands have moved. Negative if more."""
    source = move.target
    if move.verb == "play" and any(rules.does(card, "pass hands") for card in move.cards):
        source = neighbour(view, -view.direction)
    return left - view.hand_sizes[source] if left and source is not None else 0


def neighbour(view: SheddingView, direction: int) -> int:
    """The nearest seat that way round that holds cards; alone, its own."""
    at, seats = view.order.index(view.seat or 0), len(view.order)
    around = (view.order[(at + step * direction) % seats] for step in range(1, seats + 1))
    return next(seat for seat in around if view.hand_sizes[seat])
