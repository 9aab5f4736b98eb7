"""What a deal with action cards holds beyond its cards: the direction of play, and effects still to come."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar

from game.logic.kernel.cards import Card, Cards, Effect
from game.logic.kernel.state import State
from game.logic.kernel.view import Outcome, View


@dataclass(frozen=True, slots=True)
class Step:
    """One effect that has yet to happen. An engine adds steps of its own, such as the end of the turn."""

    seat: int
    """Whom the effect calls "you"."""
    effect: Effect
    card: Card = ""
    """The card that was played, if any."""
    target: int | None = None
    """Whom it reaches, once that is settled."""
    suits: tuple[str, ...] = ()
    """Those that it goes by, if it goes by any."""


@dataclass(frozen=True, slots=True)
class Request:
    """What an effect is waiting for. Whoever it asks has the turn until they have answered."""

    verb: Literal["give", "discard", "done"]
    """The move that answers it. "done" ends a peek."""
    count: int
    """How many more times that move must be made."""
    other: int | None
    """Who is given the cards, or whose hand is being looked at."""
    turn: int | None
    """Where the turn goes back to."""
    seen: Cards = ()
    """What a peek shows. Secret from all but the seat that is asked."""
    steps: tuple[Step, ...] = ()
    """What happens afterwards."""


@dataclass(frozen=True, slots=True)
class Showing:
    """A revealed hand, which lies face up until each of the `audience` has had a turn."""

    seat: int
    audience: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class SheddingState(State):
    """The fields are explained in SheddingView."""

    direction: int = 1
    refills: int = 0
    swept: int = 0
    request: Request | None = None
    missing: tuple[int, ...] = ()
    showings: tuple[Showing, ...] = ()

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def stock_size(self) -> int:
        return len(self.stock)

    def finish(self, outcome: Outcome) -> None:
        self.request, self.missing, self.showings = None, (), ()
        State.finish(self, outcome)


@dataclass(frozen=True, kw_only=True)
class SheddingView(View):
    direction: int
    """1 while play follows `order`, -1 while it runs against it."""
    refills: int
    swept: int = 0
    """How many cards at the bottom of the pile have been cleared or discarded, and so lie out of sight."""
    request: Request | None = None
    missing: tuple[int, ...] = ()
    """The seats that will lose a turn when it comes, once for each turn."""
    showings: tuple[Showing, ...] = ()


StateT = TypeVar("StateT", bound=SheddingState)
ViewT = TypeVar("ViewT", bound=SheddingView)
Public: TypeAlias = SheddingState | SheddingView
"""Either will do for a question that goes by public facts alone."""
