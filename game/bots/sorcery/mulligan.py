"""Which cards of an opening hand a bot swaps: those that it could not afford in its first turn."""

from game.bots.reasons import Reason
from game.logic.games.sorcery import DuelMove, Sorcery, SorceryView
from game.logic.kernel.cards import Cards


def _dear(rules: Sorcery, view: SorceryView, cards: Cards) -> int:
    purse = view.magic[view.seat or 0] + (0 if rules.options.refill else 1)
    return sum(rules.faces[card].cost > purse for card in cards)


def mulligan_merit(rules: Sorcery, view: SorceryView, move: DuelMove) -> float:
    """A point for each dear card that goes, less one for each other."""
    return 2 * _dear(rules, view, move.cards) - len(move.cards)


def mulligan_reason(rules: Sorcery, view: SorceryView, move: DuelMove) -> Reason:
    if not move.cards:
        return Reason("keeps_hand", early=len(view.hand) - _dear(rules, view, view.hand))
    dear = _dear(rules, view, move.cards)
    return Reason("swaps_dear", count=dear) if dear else Reason("swaps", count=len(move.cards))
