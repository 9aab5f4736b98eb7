"""Landlord as players see it. Start at description.py."""

from game.logic.descriptions.landlord.description import LandlordDescription

__all__ = ["LandlordDescription"]
