"""Climbing games. Start with `rules`, which reads like the rule sheet; the other modules serve it."""

from game.logic.games.climbing.options import ClimbingOptions
from game.logic.games.climbing.rules import Climbing
from game.logic.games.climbing.state import ClimbingState, ClimbingView

__all__ = ["Climbing", "ClimbingOptions", "ClimbingState", "ClimbingView"]
