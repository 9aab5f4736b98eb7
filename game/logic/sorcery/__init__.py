"""Sorcery. Start with `rules`, which reads like the rule sheet; the other modules serve it."""

from game.logic.sorcery.moves import DuelMove, Spot
from game.logic.sorcery.options import SorceryOptions
from game.logic.sorcery.pieces import Activated, Minion, Ritual
from game.logic.sorcery.preview import Preview
from game.logic.sorcery.rules import Sorcery
from game.logic.sorcery.state import SorceryState, SorceryView

__all__ = [
    "Activated",
    "DuelMove",
    "Minion",
    "Preview",
    "Ritual",
    "Sorcery",
    "SorceryOptions",
    "SorceryState",
    "SorceryView",
    "Spot",
]
