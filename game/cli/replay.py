"""`replay`: open a replay file in the window."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Mute, Windowed
from game.cli.window import run_in_window
from game.scenes import routes
from game.storage.home import Home
from game.storage.replays import open_replay


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .replay file.")],
    windowed: Windowed = False,
    mute: Mute = False,
) -> None:
    """Watch a recorded deal."""
    route = routes.Replay(open_replay(file))
    if not run_in_window(Home.of_user(), windowed=windowed, mute=mute, route=route):
        raise typer.Exit(1)
