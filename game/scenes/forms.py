"""What the screens that take choices share: a refusal that stays until the next press, and their buttons."""

from collections.abc import Callable
from functools import partial

from game.logic.english import as_sentence
from game.logic.errors import SetupError
from game.ui import theme
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import Rect
from game.ui.scene import Scene

side_button = partial(Button, colour=theme.LILAC)
"""For any but the way onward."""


class FormScene(Scene):
    trouble = ""

    def refuse(self, reason: SetupError | str) -> None:
        self.trouble = reason if isinstance(reason, str) else as_sentence(reason)
        self.window.audio.play("refuse")

    def activate(self, control: Control) -> None:
        self.trouble = ""
        super().activate(control)


def back_button(scene: Scene, left: float, y: float, label: str = "Back") -> Button:
    return side_button(label, Rect(left + 110, y, 220, 72), scene.back, id="back")


def remove_tile(what: object, row: Rect, press: Callable[[], object], size: float = 0) -> Tile:
    """A cross at the right of the row, and by default as tall."""
    size = size or row.height
    rect = Rect(row.right - size / 2, row.y, size, size)
    return Tile("Remove", rect, press, id=f"remove {what}", mark="cross", colour=theme.PINK)
