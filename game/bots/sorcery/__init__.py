"""Sorcery's bots. They try moves and judge what comes of them, so they play cards they have never seen."""

from game.bots.sorcery.expert import Expert
from game.bots.sorcery.heuristics import Easy, Normal
from game.bots.strategy import Levels

LEVELS: Levels = {"easy": Easy, "normal": Normal, "expert": Expert}
