"""Reading and replacing a file so that neither a kill, a full disk nor a virus scanner spoils it."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from game.storage.file_names import file_name

T = TypeVar("T")
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def previous(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def _draft(path: Path) -> Path:
    return path.with_name(path.name + ".tmp")


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to touch a file while a scanner or a backup has it open, which is seldom for long."""
    for pause in _PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def replace(path: Path, content: bytes) -> None:
    """Whenever the process dies, either the file or its previous copy is whole. Raises OSError."""
    draft = _draft(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            patiently(lambda: path.replace(previous(path)))
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()  # on a full disk, half a file only takes up room
        raise


def add(folder: Path, title: str, content: bytes) -> Path:
    """A text file under the first free number. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    names = (
        file_name(title, suffix) for suffix in chain([".txt"], (f" ({number}).txt" for number in count(2)))
    )
    # Names that differ only in case are one file on Windows and macOS.
    taken = {path.name.casefold(): path for path in folder.iterdir()}
    while earlier := taken.get((name := next(names)).casefold()):
        if earlier.name == name and earlier.read_bytes() == content:
            return earlier  # written just before the game was killed
    replace(folder / name, content)
    return folder / name


def remove(path: Path) -> None:
    """The file, its previous copy and any draft. Raises OSError."""
    for each in (_draft(path), previous(path), path):
        with suppress(FileNotFoundError, NotADirectoryError):
            patiently(each.unlink)
