"""What happens in a duel, in the order it resolves. Each event carries what it changed, as it then stood."""

from dataclasses import dataclass
from typing import Literal

from game.logic.games.sorcery.moves import Spot
from game.logic.games.sorcery.pieces import Minion, Ritual
from game.logic.kernel.cards import Card
from game.logic.kernel.events import Event


@dataclass(frozen=True, slots=True)
class Aim:
    """What a move was aimed at."""

    spot: Spot
    id: int | None = None
    """The minion's or ritual's; None for a player."""
    name: str = ""


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int
    number: int
    board: tuple[Minion, ...]
    """The seat's minions, with their new actions."""


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    seat: int
    forced: bool = False


@dataclass(frozen=True, slots=True)
class Cast(Event):
    """A card of any type leaves the hand to be played."""

    seat: int
    place: int
    card: Card
    name: str
    aim: Aim | None


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: int
    place: int
    card: Card
    name: str


@dataclass(frozen=True, slots=True)
class MagicChanged(Event):
    seat: int
    amount: int
    magic: int
    paid: bool = False


@dataclass(frozen=True, slots=True)
class PlayerDamaged(Event):
    seat: int
    amount: int
    life: int
    fatigue: bool = False


@dataclass(frozen=True, slots=True)
class PlayerHealed(Event):
    seat: int
    amount: int
    life: int


@dataclass(frozen=True, slots=True)
class MinionEvent(Event):
    """Something happened to a minion. To show the step, draw the one with this id as given here."""

    minion: Minion


@dataclass(frozen=True, slots=True)
class Entered(MinionEvent):
    """It joins the right of its seat's board."""

    how: Literal["played", "summoned", "revived"]


@dataclass(frozen=True, slots=True)
class Left(MinionEvent):
    """It goes to its seat's graveyard, or to the right of its hand. Its enchantments go to the pile."""

    how: Literal["died", "destroyed", "returned"]


@dataclass(frozen=True, slots=True)
class Attacked(MinionEvent):
    aim: Aim


@dataclass(frozen=True, slots=True)
class Used(MinionEvent):
    ability: int
    aim: Aim | None


@dataclass(frozen=True, slots=True)
class MinionDamaged(MinionEvent):
    amount: int


@dataclass(frozen=True, slots=True)
class MinionHealed(MinionEvent):
    amount: int


@dataclass(frozen=True, slots=True)
class MinionChanged(MinionEvent):
    """Its numbers, keywords, actions or abilities changed, other than by damage."""

    attack_change: int
    defence_change: int
    gained: tuple[str, ...]
    lost: tuple[str, ...]
    """Keywords."""
    others: tuple[str, ...]
    """Which of its `actions`, `silenced` and `prices` changed."""


@dataclass(frozen=True, slots=True)
class Enchanted(MinionEvent):
    card: Card
    name: str


@dataclass(frozen=True, slots=True)
class Disenchanted(MinionEvent):
    card: Card
    name: str


@dataclass(frozen=True, slots=True)
class Transformed(MinionEvent):
    """It keeps its id and place. Its old card and its enchantments go to the pile."""

    old_name: str


@dataclass(frozen=True, slots=True)
class ChangedSides(MinionEvent):
    """It leaves the other board for the right of its new seat's."""


@dataclass(frozen=True, slots=True)
class RitualBegan(Event):
    ritual: Ritual


@dataclass(frozen=True, slots=True)
class RitualCharged(Event):
    ritual: Ritual
    amount: int


@dataclass(frozen=True, slots=True)
class RitualEnded(Event):
    ritual: Ritual


@dataclass(frozen=True, slots=True)
class Triggered(Event):
    seat: int
    id: int
    """The minion's or ritual's. A minion may have left already, if that is what set it off."""
    card: Card
    name: str


@dataclass(frozen=True, slots=True)
class TriggersDropped(Event):
    culprits: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Deadlocked(Event):
    """The turns have run out."""


@dataclass(frozen=True, slots=True)
class Defeated(Event):
    seats: tuple[int, ...]
    forfeit: bool = False


SeatEvent = TurnBegan | TurnEnded | Cast | Discarded | MagicChanged | PlayerDamaged | PlayerHealed | Triggered
OtherEvent = RitualBegan | RitualCharged | RitualEnded | TriggersDropped | Deadlocked | Defeated
