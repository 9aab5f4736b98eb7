"""UNO's bots."""

from game.bots.uno.expert import Expert
from game.bots.uno.habits import Easy, Normal, Random
from game.bots.strategy import Levels

LEVELS: Levels = {"random": Random, "easy": Easy, "normal": Normal, "expert": Expert}
