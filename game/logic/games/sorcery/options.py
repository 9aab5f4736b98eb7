"""The terms that Sorcery is played on: its fixed numbers, its options and its vocabulary."""

from pydantic import Field

from game.logic.kernel.options import Options

LIFE = 20
MAGIC = 3
MOST_REFILL = 10
FULL_HAND = 5
FULL_BOARD = 5
FATIGUE_TURN = 30
MOST_TURNS = 250
"""For each player. Without fatigue, two who have run out of cards would go on for ever."""
MOST_MOVES = 100
"""In one turn."""
MOST_TRIGGERS = 1000
"""In one chain."""
MOST_REPEATS = 100
"""How often, in one chain, a trigger may be set off by what it did itself."""

TRAITS = ("type", "cost", "attack", "defence", "charges", "upkeep", "keywords")


class SorceryOptions(Options):
    fatigue: bool = True
    second_magic: int = Field(default=0, ge=0, le=10)
    refill: bool = False
    mulligan: bool = False
    testing: bool = False
