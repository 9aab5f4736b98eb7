"""Showing the player one of their files."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import typer


def show_on_desktop(path: Path) -> None:
    """Open a folder in the file manager, or the folder that holds a file."""
    path = path.absolute()
    if sys.platform == "win32":
        # typer opens no folder there. Explorer wants quotes round the path alone, which can hold none.
        select = "/select," if path.is_file() else ""
        with suppress(OSError):  # as at a school that forbids Explorer
            subprocess.Popen(f'explorer {select}"{path}"')
    else:
        typer.launch(str(path), locate=path.is_file())
