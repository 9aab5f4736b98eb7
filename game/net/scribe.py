"""Saves a hosted table on a thread of its own, so that no guest's update waits for the host's disk."""

import threading
from concurrent.futures import ThreadPoolExecutor

from game.storage.home import Home
from game.storage.tables import SavedTable, save_table

_PAUSE_SECONDS = 0.03
"""Encoding a save holds Python's one lock for milliseconds, so the updates are let out first."""


class Scribe:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._unwritten: dict[str, SavedTable] = {}
        self._finishing = threading.Event()
        self._desk = ThreadPoolExecutor(1)

    def keep(self, saved: SavedTable) -> None:
        """Play goes on changing what it is given, so it keeps a copy. Only a table's latest is written."""
        self._unwritten[saved.table.id] = saved.copy()
        self._desk.submit(self._write, saved.table.id)

    def finish(self) -> None:
        self._finishing.set()
        self._desk.shutdown()

    def _write(self, table_id: str) -> None:
        if table_id in self._unwritten:
            self._finishing.wait(_PAUSE_SECONDS)
            save_table(self._home, self._unwritten.pop(table_id))
