"""Crazy Eights' bots."""

from game.bots.crazy_eights.expert import Expert
from game.bots.crazy_eights.heuristics import Easy, Normal, Random
from game.bots.strategy import Levels

LEVELS: Levels = {"random": Random, "easy": Easy, "normal": Normal, "expert": Expert}
