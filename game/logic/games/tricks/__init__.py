"""The engine for games of tricks: each seat plays a card in turn, and the best card takes them all."""

from game.logic.games.tricks.options import TricksOptions
from game.logic.games.tricks.rules import Tricks
from game.logic.games.tricks.state import TricksState, TricksView

__all__ = ["Tricks", "TricksOptions", "TricksState", "TricksView"]
