"""A game as a value: what its file says. It travels whole in saves, replays and LAN tables."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Annotated, Self, TypeAlias

from pydantic import Field, PlainSerializer, PlainValidator

from game.logic.kernel.cards import Art, Cards
from game.logic.kernel.options import Value


def _read_seats(written: object) -> range:
    fewest, _, most = str(written).partition("-")
    if not (seats := range(int(fewest), int(most or fewest) + 1)):
        raise ValueError("the smaller number comes first")
    return seats


Seats: TypeAlias = Annotated[
    range, PlainValidator(_read_seats), PlainSerializer(lambda seats: f"{seats[0]}-{seats[-1]}")
]
LONGEST_NAME, LONGEST_SENTENCE = 30, 200
ROOMS = ("palace", "diner", "rooftop", "teahouse", "parlour", "beach", "classroom", "arena")
"""The drawings in assets/art/rooms that a game may be played in."""
_USUAL_ROOMS = {
    "climbing": "palace", "matching": "diner", "landlord": "teahouse", "tricks": "parlour",
    "make24": "classroom", "sorcery": "arena",
}  # fmt: skip
_Id: TypeAlias = Annotated[str, Field(pattern=r"^[\w:]+$", max_length=300)]
_Text: TypeAlias = Annotated[str, Field(pattern=r"^[^\p{Cc}]{1,200}$")]


@dataclass(frozen=True, kw_only=True)
class Game:
    id: _Id
    engine: _Id
    """The code that plays it, in `game/logic/engines.py`."""
    title: _Text
    blurb: _Text
    seats: Seats
    usual_seats: int
    deck: str
    rules: dict[str, Value] = field(default_factory=dict)
    """Where it departs from its engine's defaults."""
    options: tuple[str, ...] = ()
    """The rules that players may switch, in the order that they are offered."""
    based_on: tuple[_Id, ...] = ()
    """The games whose cards' traits it inherits, its parent last."""
    minutes: int = 10
    """About how long a deal takes."""
    colour: Annotated[str, Field(pattern="^#[0-9a-f]{6}$")] = "#ffc83d"
    room: Art = ""
    """One of `ROOMS`, or a picture. Without one that is known, it gets its engine's."""
    menu_place: int = 999
    showcase: Cards = ()
    """The cards on its poster."""
    deal_word: _Text = "deal"
    """What its players call one deal."""
    presets: dict[_Text, dict[str, Value]] = field(default_factory=dict)
    """Named mixes of options, beside the defaults."""
    preset_decks: dict[_Text, str] = field(default_factory=dict)
    """The ids of the decks that some of those name."""
    sandbox: dict[str, Value] = field(default_factory=dict)
    """The options for trying a card out."""

    def __post_init__(self) -> None:
        if isinstance(self.room, str) and self.room not in ROOMS:
            object.__setattr__(self, "room", _USUAL_ROOMS.get(self.engine, ROOMS[0]))

    def __hash__(self) -> int:
        return hash(self.id)

    def without_presets(self, names: Container[str]) -> Self:
        return replace(
            self,
            presets={name: mix for name, mix in self.presets.items() if name not in names},
            preset_decks={name: deck for name, deck in self.preset_decks.items() if name not in names},
        )

    @property
    def is_modded(self) -> bool:
        return ":" in self.id

    @property
    def players(self) -> str:
        fewest, most = self.seats[0], self.seats[-1]
        return f"{fewest}–{most} players" if fewest < most else f"{most} players"
