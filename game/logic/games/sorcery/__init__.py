"""Sorcery. Start with `rules`, which reads like the rule sheet; the other modules serve it."""

from game.logic.games.sorcery.moves import DuelMove, Spot
from game.logic.games.sorcery.preview import Preview
from game.logic.games.sorcery.rules import Sorcery
from game.logic.games.sorcery.state import Minion, Ritual, SorceryState, SorceryView

__all__ = ["DuelMove", "Minion", "Preview", "Ritual", "Sorcery", "SorceryState", "SorceryView", "Spot"]
