"""Landlord's bots."""

from game.bots.landlord.easy import Easy
from game.bots.landlord.expert import Expert
from game.bots.landlord.normal import Normal
from game.bots.strategy import Levels

LEVELS: Levels = {"easy": Easy, "normal": Normal, "expert": Expert}
