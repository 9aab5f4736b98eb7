"""Keeps two copies of the game that share a data folder out of each other's files.

The system frees a lock when its process ends, however it ends, so no lock is ever stale.
"""

import errno
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

_TURN_SECONDS = 5
_ONE_THREAD = threading.RLock()
"""A file lock is the whole process's, so its threads take turns among themselves first."""


class InUse(OSError):
    def __init__(self) -> None:
        super().__init__(errno.EBUSY, "another Cardcade has it open")


class Locks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._claimed: dict[str, BaseFileLock] = {}

    @property
    def claimed(self) -> list[str]:
        return list(self._claimed)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait for a turn at the files that all copies share. Raises OSError."""
        with _ONE_THREAD:
            lock = self._acquire("shared", _TURN_SECONDS)
            try:
                yield
            finally:
                lock.release()

    def claim(self, name: str) -> None:
        """Keep a file from every other copy until it is released. Raises InUse, or another OSError."""
        if name not in self._claimed:
            self._claimed[name] = self._acquire(name, 0)

    def release(self, name: str, *, for_good: bool = False) -> None:
        if lock := self._claimed.pop(name, None):
            lock.release()
            if for_good:
                with suppress(OSError):
                    Path(lock.lock_file).unlink()

    def _acquire(self, name: str, seconds: float) -> "BaseFileLock":
        from filelock import FileLock, Timeout  # for start-up time: the menu opens without writing

        path = self._folder / f"{name.replace('/', '-')}.lock"
        lock = FileLock(path, thread_local=False, is_singleton=True)
        try:
            lock.acquire(seconds, poll_interval=0.01)
        except Timeout:
            raise InUse from None
        return lock
