"""President's bots."""

from game.bots.president.expert import Expert
from game.bots.president.heuristics import Easy, Normal
from game.bots.strategy import Levels

LEVELS: Levels = {"easy": Easy, "normal": Normal, "expert": Expert}
