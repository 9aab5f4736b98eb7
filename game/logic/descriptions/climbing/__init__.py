"""A climbing game as players see it."""

from game.logic.descriptions.climbing.table import ClimbingDescription

__all__ = ["ClimbingDescription"]
