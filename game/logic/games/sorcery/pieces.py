"""What stands on the table. Each is a frozen, public value that states, views and events all share."""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.targets import Kind


@dataclass(frozen=True, slots=True, kw_only=True)
class Minion:
    kind: ClassVar[Kind] = "minion"

    id: int
    """The same for as long as it stays in play, and never used again in the duel."""
    seat: int
    card: Card
    name: str
    attack: int
    defence: int
    full_defence: int
    """Its defence if it were undamaged."""
    printed: tuple[int, int]
    actions: int = 0
    """How many it has left."""
    keywords: tuple[str, ...] = ()
    enchantments: Cards = ()
    """Oldest first."""
    prices: tuple[int, ...] = ()
    """Of its activated abilities, surcharges included, in the order that `use I.N` counts them."""
    silenced: bool = False
    gains: tuple[int, int] = (0, 0)
    given: tuple[str, ...] = ()
    """Keywords that it has gained for good."""
    fresh: bool = True
    """Whether it has yet to see its owner's turn start."""
    allowance: int = 0
    """The actions it is due this turn. When that changes, so does what it has left."""

    @property
    def damage(self) -> int:
        return self.full_defence - self.defence


@dataclass(frozen=True, slots=True)
class Ritual:
    kind: ClassVar[Kind] = "ritual"

    id: int
    seat: int
    card: Card
    name: str
    charges: int


@dataclass(frozen=True, slots=True)
class Duellist:
    kind: ClassVar[Kind] = "player"

    seat: int


Target: TypeAlias = Minion | Ritual | Duellist
PLAYERS = (Duellist(0), Duellist(1))
