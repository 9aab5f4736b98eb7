"""The mods that the Workshop's pages work on, kept in step with the disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from time import thread_time
from typing import TypeVar

from game.job import Job
from game.progress import part
from game.storage.mod_files import Stamp
from game.storage.mods import Mod, mods_of
from game.ui import theme
from game.ui.window import Window

T = TypeVar("T")
_REST_PER_LOOK = 20
"""Times as long as a look took, so that thousands of pictures do not keep a core busy."""


def _checked(mods: tuple[Mod, ...]) -> tuple[Mod, ...]:
    for mod in mods:
        _ = mod.warnings, mod.changes  # which each mod then keeps
    return mods


class LiveMods:
    """It compares the files' stamps. A system's own watch ends with its folder, and misses linked ones."""

    def __init__(self, window: Window) -> None:
        """Raises OSError if the mods folder cannot be made."""
        self.window, self.mods = window, mods_of(window.home)
        self.mods.folder.mkdir(parents=True, exist_ok=True)
        self._checking: Job[tuple[Mod, ...]] | None = None
        self._checked: tuple[Mod, ...] = ()
        self._rest = theme.WATCH_SECONDS
        self._looker = ThreadPoolExecutor(1)
        self._look: Future[dict[Path, Stamp] | None] = self._looker.submit(self._take_a_look)
        self._last_seen: dict[Path, Stamp] | None = None
        self._quiet_for = 0.0

    @property
    def problems(self) -> list[str]:
        """Of content/ and of the mods that are on."""
        shipped = [f"content/{problem}" for problem in self.mods.shipped_problems]
        return shipped + [mod.locate(each) for mod in self.mods.installed if mod.on for each in mod.problems]

    @property
    def is_checked(self) -> bool:
        """Whether each mod's warnings and changes are known. The pages stay in use while they are sought."""
        return self._checked is self.mods.installed

    @property
    def warnings(self) -> list[str]:
        """Of the mods that are on, as far as they are known."""
        mods = self._checked if self.is_checked else ()
        return [mod.locate(each) for mod in mods if mod.on for each in mod.warnings]

    def wait_for(self, task: Callable[[], T], then: Callable[[Future[T]], object] = Future.result) -> None:
        """Do something that may change the mods, behind a progress bar if it is slow."""

        def work() -> T:
            with part(0.95):
                result = task()
            self.mods.prepare()
            return result

        self.window.waiting.add(work, then)

    def _follow_checking(self) -> None:
        if not self._checking and not self.is_checked:
            self._checking = Job(partial(_checked, self.mods.installed), daemon=True)
            self._checking.start()
            self._checking.join(self.window.waiting.patience)
        if self._checking and self._checking.outcome.done():
            self._checked, self._checking = self._checking.outcome.result(), None

    def update(self, seconds: float) -> None:
        """Reload once the files have lain still between two looks, since an editor saves in several steps."""
        self._quiet_for += seconds
        self._follow_checking()
        if self._quiet_for >= self._rest and self._look.done():
            before, self._last_seen = self._last_seen, self._look.result()
            if before and before == self._last_seen:
                self.wait_for(self.mods.reload)
            self._look, self._quiet_for = self._looker.submit(self._take_a_look), 0

    def _take_a_look(self) -> dict[Path, Stamp] | None:
        began, stamps = thread_time(), self.mods.look()
        self._rest = max(theme.WATCH_SECONDS, _REST_PER_LOOK * (thread_time() - began))
        return stamps

    def close(self) -> None:
        self._looker.shutdown(wait=False)
