"""Saves a hosted table on a thread of its own, so that no guest's update waits for the host's disk."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor

from game.storage.home import Home
from game.storage.tables import SavedTable, save_table

_PAUSE_SECONDS = 0.03
"""Encoding a save holds Python's one lock for milliseconds, so the updates are let out first."""


class Scribe:
    def __init__(self, home: Home, retry_seconds: float) -> None:
        self._home, self._retry_seconds = home, retry_seconds
        self._retry: Future[bool] | None = None
        self._since_retry = 0.0
        self._unwritten: dict[str, SavedTable] = {}
        self._finishing = threading.Event()
        self._desk = ThreadPoolExecutor(1)

    def keep(self, saved: SavedTable) -> None:
        """Play goes on changing what it is given, so it keeps a copy. Only a table's latest is written."""
        self._unwritten[saved.table.id] = saved.copy()
        self._desk.submit(self._write, saved.table.id)

    def tick(self, seconds: float) -> None:
        """A failed save is tried again even if nobody moves."""
        self._since_retry += seconds
        is_idle = self._retry is None or self._retry.done()
        if self._home.trouble and is_idle and self._since_retry >= self._retry_seconds:
            self._retry, self._since_retry = self._desk.submit(self._home.retry), 0

    def finish(self) -> bool:
        """Whether all is saved."""
        self._finishing.set()
        self._desk.shutdown()
        is_saved = self._home.retry()
        self._home.let_go()
        return is_saved

    def _write(self, table_id: str) -> None:
        if table_id in self._unwritten:
            self._finishing.wait(_PAUSE_SECONDS)
            save_table(self._home, self._unwritten.pop(table_id))
