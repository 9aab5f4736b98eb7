"""A rival's way of playing: which it picks of the moves that its level rates about equal."""

from collections.abc import Callable
from typing import Any

from game.bots.banter import setbacks
from game.bots.strategy import Strategy
from game.logic.games.sorcery import SorceryView
from game.logic.games.sorcery.events import MinionDamaged, TurnEnded
from game.logic.games.sorcery.moves import END
from game.logic.games.tricks import TricksView
from game.logic.games.tricks.events import TookTrick
from game.logic.kernel.events import Cleared, Played
from game.logic.kernel.moves import Move
from game.logic.kernel.view import View


def _was_wronged(view: View, seat: int) -> bool:
    """Whether it has been hurt since it last played, or had that play topped and taken by another."""
    for event in reversed(view.history):
        match event:
            case Played(by) | TurnEnded(by) if by == seat:
                return False
            case MinionDamaged(minion) if minion.seat == seat:
                return True
            case Cleared(taker) | TookTrick(taker) if taker != seat:
                return True
        if seat in setbacks([event]):
            return True
    return False


def _is_behind(view: View, seat: int) -> bool:
    if isinstance(view, SorceryView):
        return view.life[seat] < max(view.life)
    if isinstance(view, TricksView):
        takers = [event.seat for event in view.history if isinstance(event, TookTrick)]
        return any(takers.count(other) > takers.count(seat) for other in view.order)
    return any(0 < size < view.hand_sizes[seat] for size in view.hand_sizes)


_LEANINGS: dict[str, Callable[[View, int], int]] = {
    "bold": lambda view, seat: 1,
    "hoarding": lambda view, seat: -1,
    "vengeful": lambda view, seat: int(_was_wronged(view, seat)),
    "dogged": lambda view, seat: 1 if _is_behind(view, seat) else -1,
}
"""Toward the most forceful move, toward the least, or neither way."""
STYLES = (*_LEANINGS, "tricky")


def styled_move(strategy: Strategy[Any, Any], style: str) -> Move:
    best, *others = strategy.about_equal()
    # A duellist who ended the turn on a whim would leave its attacks unmade.
    moves = [best, *(move for move in others if END not in (move, best))]
    if style == "tricky":
        return moves[:2][-1]
    leaning = _LEANINGS[style](strategy.view, strategy.seat)
    return max(moves, key=lambda move: leaning * strategy.force(move))
