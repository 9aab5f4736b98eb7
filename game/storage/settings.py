"""The player's preferences. They are read before the first frame, so this loads none of the games."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from game.storage.formats import Format
from game.storage.home import Home
from game.versions import NotUnderstood

LOUDEST = 10
SPEEDS = ("1x", "2x", "4x", "instant")
TEXT_SIZES = ("normal", "large", "largest")
HAND_ORDERS, HAND_DIRECTIONS = ("usual", "rank", "suit"), ("usual", "rising", "falling")
"""The usual is whatever suits each game."""
BACKS = ("neon", "ocean", "forest", "ember", "midnight")
CLOTHS = ("usual", "teal", "green", "blue", "wine", "slate")
MOST_MONITORS = 8


@dataclass
class Settings:
    full_screen: bool = True
    music: int = 6
    effects: int = 8
    speed: str = "1x"
    reduced_motion: bool = False
    slot_machine: bool = True
    bot_reactions: bool = True
    monitor: int = 0
    """Counted from the main one."""
    text_size: str = "normal"
    high_contrast: bool = False
    four_colours: bool = False
    hand_order: str = "usual"
    hand_direction: str = "usual"
    back: str = "neon"
    cloth: str = "usual"


_CHOICES: dict[str, Sequence[object]] = {
    "music": range(LOUDEST + 1),
    "effects": range(LOUDEST + 1),
    "speed": SPEEDS,
    "monitor": range(MOST_MONITORS),
    "text_size": TEXT_SIZES,
    "hand_order": HAND_ORDERS,
    "hand_direction": HAND_DIRECTIONS,
    "back": BACKS,
    "cloth": CLOTHS,
}


def _load(data: dict[str, Any]) -> Settings:
    values = asdict(Settings())
    for unknown in sorted(data.keys() - values.keys()):
        raise NotUnderstood.holding(unknown)
    values |= data
    for key, value in values.items():
        choices = _CHOICES.get(key, (False, True))
        if value not in choices:
            raise ValueError(f"{key} cannot be {value!r}")
        values[key] = choices[choices.index(value)]  # 1.0 equals 1, but cannot count monitors
    return Settings(**values)


SETTINGS = Format[Settings]("settings", asdict, _load)


def load_settings(home: Home) -> Settings:
    return home.read("settings.json", SETTINGS) or Settings()


def save_settings(home: Home, settings: Settings) -> None:
    home.write("settings.json", SETTINGS, settings)
