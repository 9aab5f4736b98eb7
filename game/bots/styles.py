"""A rival's way of playing: which it picks of the moves that its level rates about equal."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from game.bots.banter import Moment, setbacks, side_of, tricks_taken
from game.bots.strategy import Strategy
from game.logic.games.sorcery import SorceryView
from game.logic.games.sorcery.events import MinionDamaged, TurnEnded
from game.logic.games.sorcery.moves import END
from game.logic.games.tricks import TricksView
from game.logic.games.tricks.events import TookTrick
from game.logic.kernel.events import Cleared, Played
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View


def was_wronged(rules: AnyRules, view: View, seat: int) -> bool:
    """Whether it has been hurt since it last played, or had that play topped and taken by the other side."""
    side = side_of(rules.teams(view), seat)
    for event in reversed(view.history):
        match event:
            case Played(by) | TurnEnded(by) if by == seat:
                return False
            case MinionDamaged(minion) if minion.seat == seat:
                return True
            case TookTrick() if rules.counts_down:
                return (Moment.HIT, seat) in tricks_taken([event], rules)
            case Cleared(taker) | TookTrick(taker) if taker not in side:
                return True
        if seat in setbacks([event]):
            return True
    return False


def is_behind(rules: AnyRules, view: View, seat: int) -> bool:
    """In life, in tricks or in cards still to play."""
    if isinstance(view, SorceryView):
        return view.life[seat] < max(view.life)
    teams = rules.teams(view)
    side = side_of(teams, seat)
    others = [other for other in view.order if other not in side]
    if isinstance(view, TricksView):
        gains = Counter[Sequence[int]]()
        for moment, taker in tricks_taken(view.history, rules):
            gains[side_of(teams, taker)] += 1 if moment is Moment.COUP else -1
        return any(gains[side_of(teams, other)] > gains[side] for other in others)
    return any(0 < view.hand_sizes[other] < view.hand_sizes[seat] for other in others)


_LEANINGS: dict[str, Callable[[AnyRules, View, int], int]] = {
    "bold": lambda *_: 1,
    "hoarding": lambda *_: -1,
    "vengeful": lambda *facts: int(was_wronged(*facts)),
    "dogged": lambda *facts: 1 if is_behind(*facts) else -1,
}
"""Toward the most forceful move, toward the least, or neither way."""
STYLES = (*_LEANINGS, "tricky")


def styled_move(strategy: Strategy[Any, Any], style: str) -> Move:
    best, *others = strategy.about_equal()
    # A search may win all its guesses by another road too, but only going out is sure.
    if len(best.cards) == len(strategy.view.hand) > 0:
        return best
    # To pass on a whim loses deals, and a duellist who ended the turn would leave its attacks unmade.
    moves = [best, *(move for move in others if END not in (move, best) and (move.cards or not best.cards))]
    if style == "tricky":
        return moves[:2][-1]
    leaning = _LEANINGS[style](strategy.rules, strategy.view, strategy.seat)
    return max(moves, key=lambda move: leaning * strategy.force(move))
