"""Landlord in the window."""

from game.scenes.games.landlord.layout import KITTY
from game.scenes.games.landlord.scene import LandlordTable

__all__ = ["KITTY", "LandlordTable"]
