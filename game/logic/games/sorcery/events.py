"""What happens in a duel, in the order it resolves. Each event carries what it changed, as it then stood."""

from dataclasses import dataclass
from typing import Literal

from game.logic.english import counted, listed, with_article
from game.logic.games.sorcery.moves import Spot
from game.logic.games.sorcery.options import MOST_TRIGGERS, MOST_TURNS
from game.logic.games.sorcery.pieces import Minion, Ritual
from game.logic.kernel.cards import Card
from game.logic.kernel.events import Event, Names


@dataclass(frozen=True, slots=True)
class Aim:
    """What a move was aimed at."""

    spot: Spot
    id: int | None = None
    """The minion's or ritual's; None for a player."""
    name: str = ""

    def tell(self, names: Names) -> str:
        return self.name or names[self.spot.seat]


def _on(aim: Aim | None, names: Names) -> str:
    return f" on {aim.tell(names)}" if aim else ""


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int
    number: int
    board: tuple[Minion, ...]
    """The seat's minions, with their new actions."""

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} begins turn {self.number}"


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    seat: int
    forced: bool = False

    def tell(self, names: Names) -> str:
        name = names[self.seat]
        return f"{name} has no moves left this turn" if self.forced else f"{name} ends the turn"


@dataclass(frozen=True, slots=True)
class Cast(Event):
    """A card of any type leaves the hand to be played."""

    seat: int
    place: int
    card: Card
    name: str
    aim: Aim | None

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} plays {self.name}{_on(self.aim, names)}"


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: int
    place: int
    card: Card
    name: str

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} discards {self.name}"


@dataclass(frozen=True, slots=True)
class MagicChanged(Event):
    seat: int
    amount: int
    magic: int
    paid: bool = False

    def tell(self, names: Names) -> str:
        verb = "pays" if self.paid else "gains" if self.amount > 0 else "loses"
        return f"{names[self.seat]} {verb} {abs(self.amount)} magic"


@dataclass(frozen=True, slots=True)
class PlayerDamaged(Event):
    seat: int
    amount: int
    life: int
    fatigue: bool = False

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} loses {self.amount} life{' to fatigue' * self.fatigue}"


@dataclass(frozen=True, slots=True)
class PlayerHealed(Event):
    seat: int
    amount: int
    life: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} heals {self.amount}"


@dataclass(frozen=True, slots=True)
class MinionEvent(Event):
    """Something happened to a minion. To show the step, draw the one with this id as given here."""

    minion: Minion


@dataclass(frozen=True, slots=True)
class Entered(MinionEvent):
    """It joins the right of its seat's board."""

    how: Literal["played", "summoned", "revived"]

    def tell(self, names: Names) -> str:
        verb = {"played": "enters", "summoned": "is summoned", "revived": "rises"}[self.how]
        return f"{self.minion.name} {verb} for {names[self.minion.seat]}"


@dataclass(frozen=True, slots=True)
class Left(MinionEvent):
    """It goes to its seat's graveyard, or to the right of its hand. Its enchantments go to the pile."""

    how: Literal["died", "destroyed", "returned"]

    def tell(self, names: Names) -> str:
        returns = f"returns to {names[self.minion.seat]}'s hand"
        return f"{self.minion.name} " + {"died": "dies", "destroyed": "is destroyed"}.get(self.how, returns)


@dataclass(frozen=True, slots=True)
class Attacked(MinionEvent):
    aim: Aim

    def tell(self, names: Names) -> str:
        return f"{self.minion.name} attacks {self.aim.tell(names)}"


@dataclass(frozen=True, slots=True)
class Used(MinionEvent):
    ability: int
    aim: Aim | None

    def tell(self, names: Names) -> str:
        return f"{self.minion.name} uses its ability{_on(self.aim, names)}"


@dataclass(frozen=True, slots=True)
class MinionDamaged(MinionEvent):
    amount: int

    def tell(self, names: Names) -> str:
        return f"{self.minion.name} takes {self.amount} damage"


@dataclass(frozen=True, slots=True)
class MinionHealed(MinionEvent):
    amount: int

    def tell(self, names: Names) -> str:
        return f"{self.minion.name} heals {self.amount}"


@dataclass(frozen=True, slots=True)
class MinionChanged(MinionEvent):
    """Its numbers, keywords, actions or abilities changed, other than by damage."""

    attack_change: int
    defence_change: int
    news: str
    """Such as "is now 3/4"."""

    def tell(self, names: Names) -> str:
        return f"{self.minion.name} {self.news}"


@dataclass(frozen=True, slots=True)
class Enchanted(MinionEvent):
    card: Card
    name: str

    def tell(self, names: Names) -> str:
        return f"{self.minion.name} is enchanted with {self.name}"


@dataclass(frozen=True, slots=True)
class Disenchanted(MinionEvent):
    card: Card
    name: str

    def tell(self, names: Names) -> str:
        return f"{self.minion.name} loses {self.name}"


@dataclass(frozen=True, slots=True)
class Transformed(MinionEvent):
    """It keeps its id and place. Its old card and its enchantments go to the pile."""

    old_name: str

    def tell(self, names: Names) -> str:
        return f"{self.old_name} turns into {with_article(self.minion.name)}"


@dataclass(frozen=True, slots=True)
class ChangedSides(MinionEvent):
    """It leaves the other board for the right of its new seat's."""

    def tell(self, names: Names) -> str:
        return f"{names[self.minion.seat]} takes control of {self.minion.name}"


@dataclass(frozen=True, slots=True)
class RitualBegan(Event):
    ritual: Ritual

    def tell(self, names: Names) -> str:
        return f"{self.ritual.name} begins with {counted(self.ritual.charges, 'charge')}"


@dataclass(frozen=True, slots=True)
class RitualCharged(Event):
    ritual: Ritual
    amount: int

    def tell(self, names: Names) -> str:
        verb = "gains" if self.amount > 0 else "loses"
        return f"{self.ritual.name} {verb} {counted(abs(self.amount), 'charge')}"


@dataclass(frozen=True, slots=True)
class RitualEnded(Event):
    ritual: Ritual

    def tell(self, names: Names) -> str:
        return f"{self.ritual.name} ends"


@dataclass(frozen=True, slots=True)
class Triggered(Event):
    seat: int
    id: int
    """The minion's or ritual's. A minion may have left already, if that is what set it off."""
    card: Card
    name: str
    text: str

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s {self.name} triggers"


@dataclass(frozen=True, slots=True)
class TriggersDropped(Event):
    culprits: tuple[str, ...]

    def tell(self, names: Names) -> str:
        return f"After {MOST_TRIGGERS:,} triggers the rest are dropped: {listed(self.culprits)}"


@dataclass(frozen=True, slots=True)
class Deadlocked(Event):
    def tell(self, names: Names) -> str:
        return f"After {MOST_TURNS} turns each, the duel is a draw"


@dataclass(frozen=True, slots=True)
class Defeated(Event):
    seats: tuple[int, ...]
    forfeit: bool = False

    def tell(self, names: Names) -> str:
        if len(self.seats) > 1:
            return "Both players fall: the duel is a draw"
        return f"{names[self.seats[0]]} {'forfeits' if self.forfeit else 'is defeated'}"
