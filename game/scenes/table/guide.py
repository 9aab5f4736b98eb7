"""How a lesson finds its way round a kind of table: where things lie, and what to press next for a move."""

from abc import ABC, abstractmethod

from game.logic.kernel.moves import Move
from game.scenes.table.scene import TableScene
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Rect


class Guide(ABC):
    table: TableScene
    clearing: Rect
    """Where the coach stands."""

    @property
    @abstractmethod
    def is_still(self) -> bool:
        """Whether the last move has been shown."""

    @abstractmethod
    def sight(self, name: str) -> list[Rect]:
        """Where one of a step's sights is; nowhere, if this table has none."""

    @abstractmethod
    def to_press(self, move: Move) -> list[str]:
        """The ids of the controls that bring the move nearer, from where the learner has got to."""

    def hint(self, move: Move) -> None:
        self.table.focus = next(iter(self.to_press(move)), "")

    @abstractmethod
    def put_back(self) -> None:
        """Let go of whatever was picked for a move that was not made."""

    def drop_refusal(self) -> None:
        """A step has begun, so a word about the last one no longer holds."""
        return

    def is_stray(self, control: Control) -> bool:
        """Whether a control that is to be pressed is a card to put back."""
        return False

    def paint_banners(self, canvas: Canvas) -> None:
        """Again, for a table whose banners fly where the coach stands."""
        return


def around(rects: list[Rect]) -> list[Rect]:
    if not rects:
        return []
    left, top = min(rect.left for rect in rects), min(rect.top for rect in rects)
    return [Rect.between(left, top, max(rect.right for rect in rects), max(rect.bottom for rect in rects))]
