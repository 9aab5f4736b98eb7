"""Lets scratch data folders share the art that has been drawn, which is slow to draw again."""

import sys
from contextlib import suppress
from pathlib import Path


def share_art(data_folder: Path, art: Path) -> None:
    data_folder.mkdir(exist_ok=True)
    if sys.platform == "win32":
        from _winapi import CreateJunction  # which, unlike a symbolic link, needs no Developer Mode

        with suppress(OSError):  # a drive without junctions is only slower
            CreateJunction(str(art), str(data_folder / "cache"))
    else:
        (data_folder / "cache").symlink_to(art, target_is_directory=True)
