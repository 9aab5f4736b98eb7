"""A move, in the one shape that every game and every interface shares."""

from dataclasses import dataclass, field

from game.logic.kernel.cards import Cards
from game.logic.kernel.telling import Gist, Names, in_words

CHOOSING = " choosing"
"""Ends the key of the gist of a move that chooses a player for anything but a swap."""


@dataclass(frozen=True, slots=True)
class Move:
    """A verb and its picks. `str(move)` is its notation: `9S 9H`, `8S clubs`, `give 3S 4D`, `pass`."""

    verb: str
    cards: Cards = ()
    choice: str = ""
    """A named suit or colour, or a bid."""
    target: int | None = None
    """The seat the move is aimed at."""
    gist: Gist | None = field(default=None, compare=False)
    """Every legal move has one, and a typed move has none."""

    @property
    def label(self) -> str:
        """The move in a player's words, fit for a button."""
        return in_words(self, ())

    @property
    def swaps(self) -> bool:
        """Whether all that it does to its target is to swap hands."""
        return self.target is not None and not (self.gist and self.gist.key.endswith(CHOOSING))

    def aimed_at(self, target: int, *, swaps: bool) -> "Move":
        gist = self.gist if swaps or not self.gist else self.gist._replace(key=self.gist.key + CHOOSING)
        return Move(self.verb, self.cards, self.choice, target, gist)

    @property
    def resigns(self) -> bool:
        return self.verb == "forfeit"

    def named(self, names: Names) -> str:
        """Its label, with a name for a seat's number. A typed answer goes by its own words instead."""
        return in_words(self, names) if self.gist and self.verb else str(self)

    def __str__(self) -> str:
        verb = "" if self.verb == "play" and self.cards else self.verb
        target = "" if self.target is None else str(self.target)
        return " ".join(word for word in (verb, *self.cards, self.choice, target) if word)


PASS = Move("pass", gist=Gist("common.pass"))
DRAW = Move("draw", gist=Gist("common.draw"))
