"""Sorcery's quick levels: `easy` squints one move ahead, and `normal` plans its turn."""

import math
from functools import cached_property

from game.bots.sorcery.lethal import Hunt
from game.bots.sorcery.planning import Planner, at_the_player
from game.bots.strategy import Strategy
from game.logic.games.sorcery import DuelMove, Sorcery, SorceryView
from game.logic.games.sorcery.options import MOST_MOVES
from game.logic.kernel.chance import Dice
from game.logic.kernel.moves import Move

_BLUR = 3
"""How far `easy` misjudges a move, in points of attack or defence."""
_NEVER = -1e9


class Easy(Strategy[Sorcery, SorceryView]):
    def merit(self, move: Move) -> float:
        """What the move gains over attacking the player with whatever is ready, and ending the turn."""
        assert isinstance(move, DuelMove)
        if move.verb == "end":  # a turn must end even at a table that sets no limit
            return math.inf if self.view.moves_made >= MOST_MOVES else self.gains.get(move, 0)
        if move in self.gains:
            return self.gains[move]
        if at_the_player(move) and self.view.boards[self.seat][move.place or 0].attack:
            return 1e-3
        return _NEVER + super().merit(move)

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.rules, self.rules.guess(self.view, Dice(self.random.getrandbits(48))), self.seat)

    @cached_property
    def gains(self) -> dict[DuelMove | None, float]:
        planner = self.planner
        return {
            line.first: planner.worth(line) - planner.standing_pat + self.random.gauss(0, _BLUR)
            for line in planner.first_lines
        }


class Normal(Easy):
    @cached_property
    def gains(self) -> dict[DuelMove | None, float]:
        planner = self.planner
        gains = {move: worth - planner.standing_pat for move, worth in planner.plan().items()}
        if winning := Hunt(planner).lethal():
            gains[winning] = -_NEVER
        return gains
