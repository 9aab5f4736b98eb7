"""Sorcery's bots. They try moves and judge what comes of them, so they play cards they have never seen."""

from typing import Any

from game.bots import search
from game.bots.sorcery.strategies import Easy, Normal, Random
from game.bots.strategy import Levels


class Expert(search.Expert[Any, Any, Any]):
    instinct = Normal


LEVELS: Levels = {"random": Random, "easy": Easy, "normal": Normal, "expert": Expert}
