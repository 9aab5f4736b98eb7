"""What happens in a duel, in the order it resolves. Each event carries what it changed, as it then stood."""

from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from game.logic.games.sorcery.moves import Spot
from game.logic.games.sorcery.options import MOST_TRIGGERS
from game.logic.games.sorcery.state import Minion, Ritual
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.events import Event

WayOut: TypeAlias = Literal["died", "destroyed", "returned", "exiled"]


@dataclass(frozen=True, slots=True)
class Aim:
    """What a move was aimed at."""

    spot: Spot
    id: int | None = None
    """The minion's or ritual's; None for a player."""
    name: str = ""


class DuelEvent(Event):
    """Any of Sorcery's own."""


class Swapped(DuelEvent):
    """The seat has taken its mulligan. These cards go back into its deck, once it has drawn as many."""

    seat: int
    count: int
    cards: Cards

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())


class TurnBegan(DuelEvent):
    seat: int
    number: int
    board: tuple[Minion, ...]
    """The seat's minions, with their new actions."""


class TurnEnded(DuelEvent):
    seat: int
    forced: bool = False


class Cast(DuelEvent):
    """A card of any type leaves the hand to be played."""

    seat: int
    place: int
    card: Card
    name: str
    aim: Aim | None


class Discarded(DuelEvent):
    seat: int
    place: int
    card: Card
    name: str


class MagicChanged(DuelEvent):
    seat: int
    amount: int
    magic: int
    paid: bool = False


class PlayerDamaged(DuelEvent):
    seat: int
    amount: int
    life: int
    fatigue: bool = False


class PlayerHealed(DuelEvent):
    seat: int
    amount: int
    life: int


class MinionEvent(DuelEvent):
    """Something happened to a minion. To show the step, draw the one with this id as given here."""

    minion: Minion


class Entered(MinionEvent):
    """It joins its seat's board."""

    how: Literal["played", "summoned", "revived"]
    left_of: int | None = None
    """A minion's id, unless it goes on the right of them all."""


class Left(MinionEvent):
    """It goes to its seat's graveyard, or to the right of its hand. Its enchantments go to the pile.

    So does its card, if it is exiled.
    """

    how: WayOut


class Reclaimed(DuelEvent):
    """A minion that has just fallen goes from its graveyard to the right of its seat's hand."""

    seat: int
    card: Card
    name: str


class Attacked(MinionEvent):
    aim: Aim


class Used(MinionEvent):
    ability: int
    aim: Aim | None


class MinionDamaged(MinionEvent):
    amount: int


class Shielded(MinionEvent):
    """It has lost its shield in place of taking damage."""


class MinionHealed(MinionEvent):
    amount: int


class MinionChanged(MinionEvent):
    """Its numbers, keywords, actions or abilities changed, other than by damage."""

    attack_change: int
    defence_change: int
    gained: tuple[str, ...]
    lost: tuple[str, ...]
    """Keywords."""
    others: tuple[str, ...]
    """Which of its `actions`, `next_actions`, `frozen`, `silenced` and `prices` changed."""


class Enchanted(MinionEvent):
    card: Card
    name: str


class Disenchanted(MinionEvent):
    card: Card
    name: str


class Transformed(MinionEvent):
    """It keeps its id and place. Its old card and its enchantments go to the pile."""

    old_name: str


class ChangedSides(MinionEvent):
    """It leaves the other board for the right of its new seat's."""


class RitualBegan(DuelEvent):
    ritual: Ritual


class RitualCharged(DuelEvent):
    ritual: Ritual
    amount: int


class RitualEnded(DuelEvent):
    ritual: Ritual


class Triggered(DuelEvent):
    seat: int
    id: int
    """The minion's or ritual's. A minion may have left already, if that is what set it off."""
    card: Card
    name: str


class TriggersDropped(DuelEvent):
    culprits: tuple[str, ...]
    fired: int = MOST_TRIGGERS


class Deadlocked(DuelEvent):
    """The turns have run out."""


class Defeated(DuelEvent):
    seats: tuple[int, ...]
    forfeit: bool = False
