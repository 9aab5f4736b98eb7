"""What goes by turns from one deal of tricks to the next: the way that cards are passed, and trumps."""

from collections.abc import Sequence
from typing import TypeVar, get_args

from game.logic.errors import SetupError
from game.logic.games.tricks.deck import TrickDeck
from game.logic.games.tricks.options import Direction, TricksOptions
from game.logic.kernel.setups import Setup

T = TypeVar("T")
_NO_TRUMPS = "none"


def _after(one: T, ring: Sequence[T]) -> T:
    return ring[(ring.index(one) + 1) % len(ring)] if one in ring else ring[0]


class Rotation:
    """The passing and the trumps of each deal, where the rules name them before a card is seen."""

    def __init__(self, deck: TrickDeck, seats: int, options: TricksOptions) -> None:
        self._seats, self._suits = seats, deck.suits
        self.directions: tuple[Direction, ...]
        if options.passing != "rotating":
            self.directions = (self._possible(options.passing),)
        elif seats == 2:
            self.directions = ("left", "none")
        else:
            self.directions = ("left", "right", "none") if seats % 2 else ("left", "right", "across", "none")

        self.trumps: tuple[str, ...]
        """Empty where a card is turned up."""
        if options.trumps in ("last_card", "top_card"):
            self.trumps = ()
        elif options.trumps == "rotating":
            self.trumps = (*deck.suits, _NO_TRUMPS)
        elif options.trumps in (*deck.suits, _NO_TRUMPS):
            self.trumps = (options.trumps,)
        else:
            raise SetupError(f'trumps are {options.trumps}, and the deck has none; change "trumps"')

    def _possible(self, direction: Direction) -> Direction:
        if direction == "across" and self._seats % 2:
            raise SetupError(f"nobody sits across at {self._seats} seats; pass left, right or rotating")
        return direction

    def passing_in(self, setup: Setup) -> Direction:
        if "passing" not in setup:
            return self.directions[0]
        direction: Direction = setup.word("passing", get_args(Direction))
        return self._possible(direction)

    def trumps_in(self, setup: Setup) -> str | None:
        """A suit, or empty for no trumps. None if a card is to be turned up."""
        if "trumps" not in setup and not self.trumps:
            return None
        named = setup.word("trumps", (*self._suits, _NO_TRUMPS)) if "trumps" in setup else self.trumps[0]
        return "" if named == _NO_TRUMPS else named

    def after(self, passing: Direction, trumps: str) -> dict[str, object]:
        """The part of the next deal's setup that goes by turns."""
        turns = {"passing": (passing, self.directions), "trumps": (trumps or _NO_TRUMPS, self.trumps)}
        return {key: _after(now, ring) for key, (now, ring) in turns.items() if len(ring) > 1}

    def receiver(self, seat: int, passing: Direction) -> int:
        """Left is the next seat to play."""
        return (seat + {"none": 0, "left": 1, "right": -1, "across": self._seats // 2}[passing]) % self._seats

    def giver(self, seat: int, passing: Direction) -> int:
        return (seat - self.receiver(0, passing)) % self._seats
