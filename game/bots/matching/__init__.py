"""The bots of the matching games. They know a card only by what it does, so they play any file."""

from game.bots.matching.expert import Expert
from game.bots.matching.heuristics import Easy, Normal, RandomLevel
from game.bots.strategy import Levels

LEVELS: Levels = {"random": RandomLevel, "easy": Easy, "normal": Normal, "expert": Expert}
