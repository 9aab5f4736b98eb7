"""Games of tricks as players see them."""

from game.logic.descriptions.tricks.table import TricksDescription

__all__ = ["TricksDescription"]
