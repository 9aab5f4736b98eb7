"""The player's preferences. They are read before the first frame, so this loads none of the games."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from game.storage.home import Format, Home

LOUDEST = 10
SPEEDS = ("1x", "2x", "4x", "instant")


@dataclass
class Settings:
    full_screen: bool = True
    music: int = 6
    effects: int = 8
    speed: str = "1x"
    reduced_motion: bool = False
    slot_machine: bool = True
    bot_reactions: bool = True


_CHOICES: dict[str, Sequence[object]] = {
    "music": range(LOUDEST + 1),
    "effects": range(LOUDEST + 1),
    "speed": SPEEDS,
}


def _load(data: dict[str, Any]) -> Settings:
    values = {key: data.get(key, default) for key, default in asdict(Settings()).items()}
    for key, value in values.items():
        if value not in _CHOICES.get(key, (False, True)):
            raise ValueError(f"{key} cannot be {value!r}")
    return Settings(**values)


SETTINGS = Format[Settings]("settings", asdict, _load)


def load_settings(home: Home) -> Settings:
    return home.read("settings.json", SETTINGS) or Settings()


def save_settings(home: Home, settings: Settings) -> None:
    home.write("settings.json", SETTINGS, settings)
