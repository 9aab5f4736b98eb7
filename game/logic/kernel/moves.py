"""A move, in the one shape that every game and every interface shares."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.logic.kernel.cards import Cards


@dataclass(frozen=True, slots=True)
class Move:
    """A verb and its picks. `str(move)` is its notation: `9S 9H`, `8S clubs`, `give 3S 4D`, `pass`."""

    verb: str
    cards: Cards = ()
    choice: str = ""
    """A named suit or colour, or a bid."""
    target: int | None = None
    """The seat the move is aimed at."""
    label: str = field(default="", compare=False)
    """The move in a player's words, fit for a button."""

    def named(self, names: Sequence[str]) -> str:
        """Its label, with a name for a seat's number. A typed answer goes by its own words instead."""
        words = self.label if self.label and (self.verb or self.cards) else str(self)
        return words if self.target is None else words.replace(f"seat {self.target}", names[self.target])

    def __str__(self) -> str:
        verb = "" if self.verb == "play" and self.cards else self.verb
        target = "" if self.target is None else str(self.target)
        return " ".join(word for word in (verb, *self.cards, self.choice, target) if word)


PASS = Move("pass", label="Pass")
DRAW = Move("draw", label="Draw")
DRASTIC = ("forfeit",)
"""The verbs that nobody should make by a slip."""
