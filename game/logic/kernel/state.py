"""Everything about a deal, secrets included, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self, TypeVar

from game.logic.kernel.cards import Card
from game.logic.kernel.chance import Dice
from game.logic.kernel.history import History, StoredHistory
from game.logic.kernel.view import Outcome

T = TypeVar("T")


@dataclass(slots=True, kw_only=True)
class State:
    """Each card in play is in exactly one of `hands`, `stock`, `pile` and a game's own `zones`.

    A game's own fields are immutable values (tuples, not lists), unless it extends `copy` for them.
    """

    dice: Dice
    order: tuple[int, ...]
    turn: int | None
    hands: list[list[Card]]
    stock: list[Card] = field(default_factory=list)
    """Face down, top card last."""
    pile: list[Card] = field(default_factory=list)
    """Face up, top card last."""
    history: StoredHistory = field(default_factory=History)
    outcome: Outcome | None = None

    def copy(self) -> Self:
        twin = type(self)(**{name: getattr(self, name) for name in self.__dataclass_fields__})
        twin.dice = Dice(self.dice.seed, self.dice.rolls)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.stock, twin.pile = self.stock.copy(), self.pile.copy()
        return twin

    def zones(self) -> list[Sequence[Card]]:
        return [*self.hands, self.stock, self.pile]

    def finish(self, outcome: Outcome) -> None:
        self.turn, self.outcome = None, outcome


def with_entry(by_seat: tuple[T, ...], seat: int, entry: T) -> tuple[T, ...]:
    """For changing one seat's entry in a tuple of the state."""
    entries = list(by_seat)
    entries[seat] = entry
    return tuple(entries)
