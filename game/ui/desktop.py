"""Showing the player one of their files."""

from pathlib import Path

import typer


def show_on_desktop(path: Path) -> None:
    """Open a folder in the file manager, or the folder that holds a file."""
    typer.launch(str(path), locate=path.is_file())
