"""A panel that stands in for keys. The scene that it serves stays on top of the stack, and goes on."""

from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.window import Window


class Tray(Scene):
    veil = 0.0

    def __init__(self, window: "Window", panel: Rect) -> None:
        super().__init__(window)
        self.panel, self.served = panel, window.scene

    @property
    def is_wanted(self) -> bool:
        return self.window.scene is self.served

    def take_button(self, button: str) -> bool:
        """Use a controller's button that would otherwise become an action."""
        return False

    def back(self) -> None:
        self.window.tray = None

    def paint(self, canvas: Canvas) -> None:
        if self.veil:
            canvas.box(canvas.whole.grown(2), theme.NIGHT.faded(self.veil))
        canvas.box(self.panel.grown(10), theme.NIGHT.faded(0.8), 40, blur=30)
        canvas.panel(self.panel, theme.GOLD, 30, glow=0.4)
        self.paint_controls(canvas)
