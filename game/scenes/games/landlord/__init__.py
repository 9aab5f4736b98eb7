"""Landlord in the window."""

from game.scenes.games.landlord.animator import LandlordAnimator
from game.scenes.games.landlord.layout import KITTY

__all__ = ["KITTY", "LandlordAnimator"]
