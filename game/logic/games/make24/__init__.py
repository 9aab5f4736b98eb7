"""Make 24. Start with `rules`, which reads like the rule sheet; the other modules serve it."""

from game.logic.games.make24.rules import Make24, Make24View

__all__ = ["Make24", "Make24View"]
