"""Landlord (Dou Dizhu). Start at rules.py; the names here are what interfaces and bots need."""

from game.logic.games.landlord.events import Bid, Doubled, Sprang, TookKitty
from game.logic.games.landlord.rules import Landlord
from game.logic.games.landlord.state import LandlordState, LandlordView

__all__ = ["Bid", "Doubled", "Landlord", "LandlordState", "LandlordView", "Sprang", "TookKitty"]
