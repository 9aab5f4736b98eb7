"""The order of a hand: what suits its game, less whatever the player has chosen otherwise."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.logic.kernel.cards import Card, Face
from game.storage.settings import Settings

Rank = tuple[int | str, ...]
Key = Callable[[Face], Rank]


class Sorting(NamedTuple):
    by_suit: bool = False
    high_first: bool = False
    as_drawn: bool = False
    """Whether the cards are left unsorted."""

    def as_set(self, settings: Settings) -> "Sorting":
        order, direction = settings.hand_order, settings.hand_direction
        return Sorting(
            {"rank": False, "suit": True}.get(order, self.by_suit),
            {"rising": False, "falling": True}.get(direction, self.high_first),
            self.as_drawn and order == direction == "usual",
        )

    def applied(self, faces: Iterable[Face], rank_of: Key, suit_of: Key) -> list[Card]:
        if not self.as_drawn:
            faces = sorted(faces, key=rank_of, reverse=self.high_first)
            faces = sorted(faces, key=suit_of) if self.by_suit else faces
        return [face.card for face in faces]
