"""Sorcery's quick levels: `easy` squints one move ahead, and `normal` plans its turn."""

import math
from functools import cached_property

from game.bots.sorcery.evaluation import evaluator
from game.bots.sorcery.mulligan import mulligan_merit
from game.bots.sorcery.turns import WON, TurnPlan, TurnSearch, at_the_player, winning_move
from game.bots.strategy import Strategy
from game.logic.games.sorcery import DuelMove, Sorcery, SorceryView
from game.logic.games.sorcery.options import MOST_MOVES
from game.logic.games.sorcery.state import is_mulligan
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move

_NEVER = -1e9


class Easy(Strategy[Sorcery, SorceryView]):
    BLUR = 0.36
    """How far it misjudges a move, in log-odds: about three points of attack or defence."""
    TOSS_UP = 0.04

    def merit(self, move: Move) -> float:
        """What the move gains over attacking the player with whatever is ready, and ending the turn."""
        assert isinstance(move, DuelMove)
        if is_mulligan(self.view):
            return -math.inf if move.resigns else mulligan_merit(self.rules, self.view, move)
        if move.verb == "end":  # a turn must end even at a table that sets no limit
            return math.inf if self.view.moves_made >= MOST_MOVES else self.gains.get(move, 0)
        if at_the_player(move) and self.view.boards[self.seat][move.place or 0].attack:
            return max(1e-4, self.gains.get(move, 0))
        return self.gains.get(move, _NEVER + super().merit(move))

    def force(self, move: Move) -> float:
        """A card's cost, or an attacker's strength."""
        assert isinstance(move, DuelMove)
        if move.place is None:
            return 0
        if move.verb == "attack":
            return self.view.boards[self.seat][move.place].attack
        return 1 + self.rules.faces[self.view.hand[move.place]].cost if move.verb == "play" else 1

    @cached_property
    def search(self) -> TurnSearch:
        guess = self.rules.guess(self.view, Dice(self.random.getrandbits(48)))
        return TurnSearch(self.rules, evaluator(self.rules).odds, guess)

    @cached_property
    def gains(self) -> dict[DuelMove, float]:
        gains = self._gains_of(self.search.plans(budget=TurnSearch.FIRST_MOVES, width=0))
        return {move: gain + self.random.gauss(0, self.BLUR) for move, gain in gains.items()}

    def _gains_of(self, plans: list[TurnPlan]) -> dict[DuelMove, float]:
        """For each first move, that of the best plan which begins with it."""
        standing = next(plan.odds for plan in plans if not plan.moves)
        return {plan.moves[0]: plan.odds - standing for plan in reversed(plans) if plan.moves}


class Normal(Easy):
    WORK, BEAM, SLACK = 70, 3, 0.8

    @cached_property
    def gains(self) -> dict[DuelMove, float]:
        self.search.plans(budget=TurnSearch.FIRST_MOVES, width=0)
        gains = self._gains_of(self.search.plans(budget=self.WORK, width=self.BEAM, slack=self.SLACK))
        if winning := winning_move(self.rules, self.search.start):
            gains[winning] = 3 * WON
        return gains
