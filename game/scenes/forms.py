"""What the screens that take choices share: how they tell of a refusal, and their buttons."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from game.art.drawings import Frame
from game.art.svg import part
from game.logic.content import Content
from game.logic.english import as_sentence
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.ui import theme
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.window import Window

BIN = part("setup", Frame(-54, -54, 108, 108), ("bin",), scale=2 / 3)
side_button = partial(Button, colour=theme.LILAC)
"""For any but the way onward."""


@contextmanager
def refusal_toasted(window: Window) -> Iterator[None]:
    try:
        yield
    except SetupError as refusal:
        window.toast(as_sentence(refusal))


class FormScene(Scene):
    trouble = ""
    """Stays until the next press."""

    def refuse(self, reason: str) -> None:
        self.trouble = reason
        self.audio.play("refuse")

    @contextmanager
    def refusal_shown(self) -> Iterator[None]:
        try:
            yield
        except SetupError as refusal:
            self.refuse(as_sentence(refusal))

    def activate(self, control: Control) -> None:
        self.trouble = ""
        super().activate(control)


def check_installed(game: Game, content: Content) -> None:
    """A guest can lead a room whose game comes from a mod that only the host has. Raises SetupError."""
    if game.id not in content.games:
        raise SetupError(f"to change that in {game.title}, this computer needs the host's mod too")


def bin_tile(label: str, rect: Rect, press: Callable[[], object], tile_id: str) -> Tile:
    return Tile(label, rect, press, id=tile_id, picture=BIN, wordless=True, colour=theme.PINK)


def remove_tile(what: object, rect: Rect, press: Callable[[], object]) -> Tile:
    return Tile("Remove", rect, press, id=f"remove {what}", mark="cross", colour=theme.PINK)
