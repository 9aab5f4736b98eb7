"""A game's real table with nobody to play at it, for a replay or the demo to update and paint."""

from collections.abc import Iterable
from typing import Protocol

from game.art.picture import Picture
from game.logic.kernel.moves import Move
from game.logic.kernel.view import View
from game.ui.canvas import Canvas


class Watched(Protocol):
    @property
    def note_foot(self) -> int:
        """A note that ends here hides nothing that a move depends on."""

    @property
    def view(self) -> View: ...

    def pictures(self) -> Iterable[Picture]: ...

    def update(self, seconds: float) -> None: ...

    def paint(self, canvas: Canvas) -> None: ...

    def point_out(self, move: Move) -> None:
        """Single out the cards of a move that might have been made."""
