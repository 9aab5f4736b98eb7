"""The player's preferences, and the last choices made for each game's table."""

from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from game.logic.codec import dump, load
from game.logic.options import Value
from game.logic.table import Seat
from game.storage.home import Format, Home

Volume = Annotated[int, Field(ge=0, le=10)]
Speed = Literal["1x", "2x", "4x", "instant"]


@dataclass
class TableChoices:
    seats: list[Seat]
    options: dict[str, Value] = field(default_factory=dict)
    wager: str = ""


@dataclass
class Settings:
    full_screen: bool = True
    music: Volume = 6
    effects: Volume = 8
    speed: Speed = "1x"
    reduced_motion: bool = False
    last_game: str = ""
    last_choices: dict[str, TableChoices] = field(default_factory=dict)


SETTINGS = Format[Settings]("settings", dump, partial(load, Settings))


def load_settings(home: Home) -> Settings:
    return home.read("settings.json", SETTINGS) or Settings()


def save_settings(home: Home, settings: Settings) -> None:
    home.write("settings.json", SETTINGS, settings)
