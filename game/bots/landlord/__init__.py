"""Landlord's bots."""

from typing import Any

from game.bots import search
from game.bots.landlord.easy import Easy
from game.bots.landlord.normal import Normal
from game.bots.strategy import Levels, Strategy


class Expert(search.Expert[Any, Any, Any]):
    instinct = Normal


LEVELS: Levels = {"random": Strategy, "easy": Easy, "normal": Normal, "expert": Expert}
