"""The matching games as players see them."""

from game.logic.descriptions.matching.table import MatchingDescription

__all__ = ["MatchingDescription"]
