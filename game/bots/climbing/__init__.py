"""The bots of the climbing games. Where only sets are played they have a network, and elsewhere they plan."""

from game.bots.climbing.heuristics import Easy
from game.bots.climbing.sets import SetsNormal
from game.bots.climbing.trained import TrainedExpert
from game.bots.strategy import Levels

LEVELS: Levels = {"easy": Easy, "normal": SetsNormal, "expert": TrainedExpert}
