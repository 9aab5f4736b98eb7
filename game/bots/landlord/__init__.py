"""Landlord's bots."""

from game.bots.landlord.expert import Expert
from game.bots.landlord.heuristics import Easy, Normal
from game.bots.strategy import Levels

LEVELS: Levels = {"easy": Easy, "normal": Normal, "expert": Expert}
