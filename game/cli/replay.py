"""`replay`: open a replay file in the window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.arguments import Mute, Windowed
from game.cli.window import run_in_window
from game.storage.home import Home
from game.storage.replays import open_replay

if TYPE_CHECKING:
    from game.ui.window import Window


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .replay file.")],
    windowed: Windowed = False,
    mute: Mute = False,
) -> None:
    """Watch a recorded deal."""
    recorded = open_replay(file)

    def begin(window: "Window") -> None:
        from game.scenes.replay.viewer import Viewer

        window.open_scene(Viewer(window, recorded))

    if not run_in_window(Home.of_user(), windowed=windowed, mute=mute, begin=begin):
        raise typer.Exit(1)
