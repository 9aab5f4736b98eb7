"""The one way that files are written, so that neither a kill, a full disk nor a virus scanner spoils one."""

import os
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.storage.file_names import endings, file_name

T = TypeVar("T")
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def spare(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.tmp")  # the dot hides it from whatever watches the folder


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to touch a file while a scanner or a backup has it open, which is seldom for long."""
    for pause in _PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def stamp(path: Path) -> object:
    """Changes whenever the file does."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None


def write(path: Path, content: bytes, *, keep_spare: bool = False) -> None:
    """Whenever the process dies, the old or the new is whole. The old may be kept spare. Raises OSError."""
    draft = _draft(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _put(draft, "wb", content)
        if keep_spare and path.exists():
            patiently(lambda: path.replace(spare(path)))
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()  # on a full disk, half a file only takes up room
        raise


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """A new folder, which appears whole or not at all. Raises OSError."""
    draft = _draft(folder)
    shutil.rmtree(draft, ignore_errors=True)  # a kill may have left one
    try:
        draft.mkdir(parents=True)
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        patiently(lambda: draft.rename(folder))
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def change_folder(folder: Path, removed: Iterable[str], written: Mapping[str, bytes]) -> None:
    """Remove some files and then write others, in order. Raises OSError, with the folder as it was.

    The folder itself stays, since it may be a link, hold a repository, or be open in an editor.
    """
    work, emptied = folder / ".changing", set[Path]()
    shutil.rmtree(work, ignore_errors=True)
    with ExitStack() as undo:
        undo.callback(shutil.rmtree, work, ignore_errors=True)
        write_folder(work / "new", written)  # from here on, a full disk makes no difference
        moves = [(folder / name, work / "old" / name) for name in removed]
        emptied.update(old.parent for old, _ in moves)
        for path, to in [*moves, *((work / "new" / name, folder / name) for name in written)]:
            _move(path, to)
            undo.callback(_move, to, path)
        undo.pop_all()
    shutil.rmtree(work, ignore_errors=True)
    for inner in emptied - {folder}:
        with suppress(OSError):  # unless it is empty
            inner.rmdir()


def _move(path: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    patiently(lambda: path.replace(to))


def first_free(path: Path) -> Path:
    """The path with "-1" after it, or the first higher number that nothing has."""
    numbered = (path.with_name(f"{path.name}-{number}") for number in count(1))
    return next(each for each in numbered if not each.exists())


def insert(path: Path, content: bytes, *, before: bytes) -> None:
    """Add to a file, just before the bytes that end it. A kill may leave part. Raises OSError."""
    size = path.stat().st_size
    try:
        patiently(lambda: _put(path, "r+b", content + before, size - len(before)))
    except OSError:
        with suppress(OSError):
            os.truncate(path, size)
            _put(path, "r+b", before, size - len(before))
        raise


def _put(path: Path, mode: str, content: bytes, at: int = 0) -> None:
    with path.open(mode) as file:
        file.seek(at)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def add(folder: Path, title: str, content: bytes) -> Path:
    """A text file under the first free number. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    names = (file_name(title, f"{ending}.txt") for ending in endings(" ({})"))
    # Names that differ only in case are one file on Windows and macOS.
    taken = {path.name.casefold(): path for path in folder.iterdir()}
    while earlier := taken.get((name := next(names)).casefold()):
        if earlier.name == name and earlier.read_bytes() == content:
            return earlier  # written just before the game was killed
    write(folder / name, content)
    return folder / name


def _with_companions(path: Path) -> list[Path]:
    """Tables and runs of version 1 have their images beside them."""
    files = path.with_name(path.name + ".images"), path
    return [each for file in files for each in (_draft(spare(file)), _draft(file), spare(file), file)]


def rename(path: Path, to: Path) -> None:
    """With its spare copy and all else that goes with it. Raises OSError."""
    for each, new in zip(_with_companions(path), _with_companions(to), strict=True):
        with suppress(FileNotFoundError):
            each.replace(new)


def remove(path: Path) -> None:
    """With its spare copy and all else that goes with it. Raises OSError."""
    for each in _with_companions(path):
        with suppress(FileNotFoundError, NotADirectoryError):
            patiently(each.unlink)
