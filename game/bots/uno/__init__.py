"""UNO's bots."""

from game.bots.strategy import Levels
from game.bots.uno.expert import Expert
from game.bots.uno.heuristics import Easy, Normal, RandomLevel

LEVELS: Levels = {"random": RandomLevel, "easy": Easy, "normal": Normal, "expert": Expert}
