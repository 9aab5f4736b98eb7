"""Pictures and names to start a card from, so that one can be made without typing."""

import random
import unicodedata
from functools import cache

from game.scenes.workshop.picker import Offer

_BLOCKS = (
    (0x1F400, 0x1F43E), (0x1F980, 0x1F9AE), (0x1F9D9, 0x1F9DF), (0x1F478, 0x1F483), (0x1F525, 0x1F52E),
    (0x1F300, 0x1F320), (0x1F330, 0x1F335), (0x1F337, 0x1F37C), (0x1F380, 0x1F393), (0x1F3A0, 0x1F3C4),
    (0x1F484, 0x1F4B0), (0x1F9E8, 0x1F9FF), (0x1F600, 0x1F637), (0x1F680, 0x1F6A9),
)  # fmt: skip
"""Runs of Unicode in which every character is an emoji, the creatures first."""
_CREATURES = 90
_MOODS = (
    "Grumpy",
    "Royal",
    "Sneaky",
    "Ancient",
    "Dancing",
    "Haunted",
    "Tiny",
    "Thunder",
    "Lucky",
    "Midnight",
)


@cache
def pictures() -> list[Offer[str]]:
    emoji = (chr(code) for first, last in _BLOCKS for code in range(first, last + 1))
    return [Offer(each, name := unicodedata.name(each).title(), each, name) for each in emoji]


def creatures() -> list[Offer[str]]:
    return [each for each in pictures()[:_CREATURES] if each.label.isalpha()]


def idea() -> tuple[str, str]:
    """A name, and the emoji for it."""
    creature = random.choice(creatures())
    return f"{random.choice(_MOODS)} {creature.label}", creature.value
