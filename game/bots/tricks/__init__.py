"""The bots for any game of tricks. They read what to want from the rules' scoring, and name no game."""

from game.bots.strategy import Levels
from game.bots.tricks.expert import Expert
from game.bots.tricks.heuristics import Easy, Normal

LEVELS: Levels = {"easy": Easy, "normal": Normal, "expert": Expert}
