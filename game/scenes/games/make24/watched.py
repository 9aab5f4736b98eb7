"""Make 24's table with nobody to play at it."""

from game.logic.kernel.moves import Move
from game.room.connection import Connection
from game.scenes.games.make24.scene import Make24Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import MIDDLE
from game.ui.window import Window


class WatchedMake24(Make24Scene):
    note_foot = 910

    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(window, connection)
        self.is_live = True  # so that the question shows although another scene is on top

    def controls(self) -> list[Control]:
        return []

    def point_out(self, move: Move) -> None:
        """An answer uses every card, so there is none to single out."""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.view.outcome and not self.spread:
            canvas.text("The round is over", MIDDLE, 480, theme.HEADING)
