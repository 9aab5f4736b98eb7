"""Landlord (Dou Dizhu). Start at rules.py; the names here are what interfaces and bots need."""

from game.logic.games.landlord.events import Bid, Doubled, Redealt, Sprang, TookKitty
from game.logic.games.landlord.rules import Landlord
from game.logic.games.landlord.state import LandlordOptions, LandlordState, LandlordView, Play

__all__ = [
    "Bid",
    "Doubled",
    "Landlord",
    "LandlordOptions",
    "LandlordState",
    "LandlordView",
    "Play",
    "Redealt",
    "Sprang",
    "TookKitty",
]
