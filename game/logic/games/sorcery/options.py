"""The terms that Sorcery is played on: its fixed numbers, its options and its vocabulary."""

from game.logic.kernel.options import Options, option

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
"""From one move."""

TRAITS = ("type", "cost", "attack", "defence", "charges", "upkeep", "keywords")
EFFECTS = (
    "damage", "heal", "gain", "give", "actions", "multiply", "surcharge", "silence", "destroy", "return",
    "disenchant", "take control", "transform", "summon", "revive", "draw", "discard", "magic", "charge",
)  # fmt: skip


class SorceryOptions(Options):
    fatigue: bool = option(
        True, "Fatigue", f"From your {FATIGUE_TURN}th turn, each turn costs more life than the last."
    )
    second_magic: int = option(
        0, "Second player's magic", "Extra starting magic for whoever goes second.", ge=0, le=10
    )
    refill: bool = option(
        False, "Refill", f"Magic refills each turn, to a limit that grows from {MAGIC} to {MOST_REFILL}."
    )
    testing: bool = option(
        False, "Testing", "No shuffle; draw and discard at will, and play what you cannot afford."
    )
