"""A duel as data: what stands on the table, the whole state, and what one seat may know of it.

Each piece is a frozen, public value that states, views and events all share.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias

from game.logic.games.sorcery.moves import DuelMove, Spot
from game.logic.games.sorcery.options import FULL_HAND, LIFE, SorceryOptions
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.chance import Dice
from game.logic.kernel.state import State
from game.logic.kernel.targets import Kind
from game.logic.kernel.view import View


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
    next_actions: int = 0
    """How many more or fewer than its allowance it will have in its next turn."""
    frozen: bool = False
    """It thaws at the end of a turn in which it had an action to spend."""
    broken_shields: int = 0
    """How many of the cards and effects that give it a shield have had theirs broken."""

    @property
    def damage(self) -> int:
        return self.full_defence - self.defence

    @property
    def usable_actions(self) -> int:
        return 0 if self.frozen else self.actions

    @property
    def attacks_left(self) -> int:
        return 0 if self.frozen or "pacifism" in self.keywords else self.actions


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
Boards: TypeAlias = tuple[tuple[Minion, ...], ...]
PLAYERS = (Duellist(0), Duellist(1))


@dataclass(slots=True, kw_only=True)
class SorceryState(State):
    """Each list has an entry for each seat. The public fields are explained in SorceryView."""

    decks: list[list[Card]]
    """Face down, top card last."""
    life: list[int]
    magic: list[int]
    boards: list[tuple[Minion, ...]]
    rituals: list[Ritual | None]
    graveyards: list[Cards]
    turns: list[int]
    first: int
    moves_made: int = 0
    last_id: int = 0

    @classmethod
    def dealt(cls, dice: Dice, first: int, decks: Sequence[list[Card]], magic: list[int]) -> Self:
        """An empty table, and a hand for each seat from its deck, which is given top first."""
        return cls(
            dice=dice,
            order=(0, 1),
            turn=first,
            first=first,
            hands=[deck[:FULL_HAND] for deck in decks],
            decks=[deck[FULL_HAND:][::-1] for deck in decks],
            life=[LIFE, LIFE],
            magic=magic,
            boards=[(), ()],
            rituals=[None, None],
            graveyards=[(), ()],
            turns=[0, 0],
        )

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.decks = [deck.copy() for deck in self.decks]
        twin.life, twin.magic, twin.turns = self.life.copy(), self.magic.copy(), self.turns.copy()
        twin.boards, twin.rituals = self.boards.copy(), self.rituals.copy()
        twin.graveyards = self.graveyards.copy()
        return twin

    def zones(self) -> list[Sequence[Card]]:
        minions = [(minion.card, *minion.enchantments) for board in self.boards for minion in board]
        rituals = [ritual.card for ritual in self.rituals if ritual]
        return [*State.zones(self), *self.decks, *self.graveyards, *minions, rituals]

    @property
    def minions(self) -> tuple[Minion, ...]:
        """In the order that things happen to them: the active seat's from the left, then the other's."""
        active = self.turn or 0
        return self.boards[active] + self.boards[1 - active]

    def at(self, spot: Spot) -> Target | None:
        if spot.seat not in (0, 1):
            return None
        if spot.kind == "minion":
            board = self.boards[spot.seat]
            return board[spot.place] if 0 <= spot.place < len(board) else None
        return self.rituals[spot.seat] if spot.kind == "ritual" else PLAYERS[spot.seat]

    def now(self, piece: Target | None) -> Target | None:
        """The piece as it stands, or None if it has left play."""
        match piece:
            case Minion():
                return next((minion for minion in self.minions if minion.id == piece.id), None)
            case Ritual():
                ritual = self.rituals[piece.seat]
                return ritual if ritual and ritual.id == piece.id else None
        return piece

    def put(self, changed: Minion) -> Minion:
        """Store a new value for a minion that keeps its place."""
        board = self.boards[changed.seat]
        self.boards[changed.seat] = tuple([changed if each.id == changed.id else each for each in board])
        return changed

    def take(self, minion: Minion) -> None:
        self.boards[minion.seat] = tuple([each for each in self.boards[minion.seat] if each.id != minion.id])

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id


@dataclass(frozen=True, slots=True, kw_only=True)
class SorceryView(View):
    """`hand` is in the order that `play I` counts. `pile` has the spent cards that are not fallen minions."""

    options: SorceryOptions
    legal_moves: tuple[DuelMove, ...]
    life: tuple[int, ...]
    magic: tuple[int, ...]
    deck_sizes: tuple[int, ...]
    boards: Boards
    rituals: tuple[Ritual | None, ...]
    graveyards: tuple[Cards, ...]
    """Each seat's fallen minions, the top one last."""
    turns: tuple[int, ...]
    """How many turns each seat has begun. Before the first, the seats take their mulligans."""
    first: int
    """The seat that started."""
    moves_made: int
    """In this turn."""
    last_id: int


def is_mulligan(table: SorceryState | SorceryView) -> bool:
    """Whether the players are still settling on their opening hands."""
    return not any(table.turns)
