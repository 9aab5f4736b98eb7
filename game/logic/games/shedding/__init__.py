"""What the games with action cards share. A card's abilities become steps, which `rules` carries out."""

from game.logic.games.shedding.rules import ACTIONS, SheddingRules
from game.logic.games.shedding.state import SheddingState, SheddingView, ViewT

__all__ = ["ACTIONS", "SheddingRules", "SheddingState", "SheddingView", "ViewT"]
