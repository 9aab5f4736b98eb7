"""What stays with the player from scene to scene, and goes on whichever of them is on top."""

from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.pane import Pane


class RemotePlay:
    """This one is nobody, for a screen that plays by itself. A room on the network puts its own in place."""

    is_live = False
    """Whether play goes on elsewhere, so that this screen can neither pause nor hurry it."""

    @property
    def has_a_say(self) -> bool:
        """Whether this screen is asked before play moves on."""
        return True

    def controls(self, place: Rect) -> list[Control]:
        """For a scene to list among its own, in a square that it can spare."""
        return []

    def update(self, seconds: float) -> None:
        """Called each frame, after the top scene's."""

    def paint(self, canvas: Canvas, scene: Pane) -> None:
        """Over a scene that has just been painted."""

    def close(self) -> None:
        """The window is closing."""
