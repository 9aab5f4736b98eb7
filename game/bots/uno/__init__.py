"""UNO's bots."""

from game.bots.strategy import Levels
from game.bots.uno.expert import Expert
from game.bots.uno.heuristics import Easy, Normal, Random

LEVELS: Levels = {"random": Random, "easy": Easy, "normal": Normal, "expert": Expert}
