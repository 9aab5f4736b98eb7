"""The mods that the Workshop's pages work on, kept in step with the disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from time import thread_time
from typing import TypeVar

from game.progress import part
from game.storage.mod_files import Stamp
from game.storage.mods import Mod, mods_of
from game.ui import theme
from game.ui.window import Window

T = TypeVar("T")
_REST_PER_LOOK = 20
"""Times as long as a look took, so that thousands of pictures do not keep a core busy."""


class LiveMods:
    """It compares the files' stamps. A system's own watch ends with its folder, and misses linked ones."""

    def __init__(self, window: Window) -> None:
        """Raises OSError if the mods folder cannot be made."""
        self.window, self.mods = window, mods_of(window.home)
        self.mods.folder.mkdir(parents=True, exist_ok=True)
        self.checked: tuple[Mod, ...] = ()
        """The installed mods, once their warnings and changes have been sought."""
        self._rest = theme.WATCH_SECONDS
        self._looker = ThreadPoolExecutor(1)
        self._look: Future[dict[Path, Stamp] | None] = self._looker.submit(self._take_a_look)
        self._last_seen: dict[Path, Stamp] | None = None
        self._quiet_for = 0.0

    @property
    def problems(self) -> list[str]:
        """Of content/ and of the mods that are on."""
        shipped = [f"content/{problem}" for problem in self.mods.shipped_problems]
        return shipped + [mod.locate(each) for mod in self.checked if mod.on for each in mod.problems]

    @property
    def warnings(self) -> list[str]:
        """Of the mods that are on."""
        return [mod.locate(each) for mod in self.checked if mod.on for each in mod.warnings]

    def wait_for(self, task: Callable[[], T], then: Callable[[Future[T]], object] = Future.result) -> None:
        """Do something that may change the mods, behind a progress bar if it is slow."""

        def work() -> T:
            with part(0.85):
                result = task()
            self._check()
            return result

        self.window.waiting.add(work, then)

    def _check(self) -> None:
        self.mods.prepare()
        for mod in (installed := self.mods.installed):
            _ = mod.warnings, mod.changes
        self.checked = installed

    def update(self, seconds: float) -> None:
        """Reload once the files have lain still between two looks, since an editor saves in several steps."""
        self._quiet_for += seconds
        if self.checked is not self.mods.installed:
            self.wait_for(lambda: None)
        elif self._quiet_for >= self._rest and self._look.done():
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
