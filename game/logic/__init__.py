"""The rules of every game, with no window, clock, socket or player's file. These names are the public API."""

from game.logic.errors import IllegalMove, SetupError
from game.logic.kernel.moves import Move
from game.logic.kernel.view import Outcome, View
from game.logic.match import Match

__all__ = ["IllegalMove", "Match", "Move", "Outcome", "SetupError", "View"]
