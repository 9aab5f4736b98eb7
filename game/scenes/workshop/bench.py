"""What every page works on: the player's mods, kept in step with the disk, and the printer."""

from collections.abc import Generator

from watchfiles import watch

from game.logic.content import Content
from game.resources import CONTENT
from game.scenes.workshop.printer import Printer
from game.storage.home import Home
from game.storage.mods import mods_of
from game.ui import theme


class Bench:
    def __init__(self, home: Home) -> None:
        """Raises OSError if the mods folder cannot be made."""
        self.mods, self.printer = mods_of(home), Printer()
        self.last_mod = ""
        """The one that something was last saved into."""
        self.mods.folder.mkdir(parents=True, exist_ok=True)
        self._saves = self._watch()
        self._saw_a_save()  # which begins the watch
        self._quiet_for, self._is_stale = 0.0, False

    @property
    def content(self) -> Content:
        return self.mods.content

    @property
    def problems(self) -> list[str]:
        """Of content/ and of the mods that are on."""
        shipped = [f"content/{problem}" for problem in self.mods.shipped_problems]
        mods = (mod for mod in self.mods.installed if mod.on)
        return shipped + [f"{mod.file}/{problem}" for mod in mods for problem in mod.problems]

    def update(self, seconds: float) -> None:
        """Reload once the files have lain still for one look, since an editor saves in several steps."""
        self.printer.update()
        self._quiet_for += seconds
        if self._quiet_for >= theme.WATCH_SECONDS:
            was_stale, self._is_stale, self._quiet_for = self._is_stale, self._saw_a_save(), 0
            if was_stale and not self._is_stale:
                self.mods.reload()

    def _watch(self) -> Generator[object, None, None]:
        # With these timings each `next` returns within 2 ms, so the frame can ask and no thread is needed.
        folders = self.mods.folder, CONTENT
        return watch(*folders, step=1, rust_timeout=1, yield_on_timeout=True, ignore_permission_denied=True)

    def _saw_a_save(self) -> bool:
        try:
            return bool(next(self._saves))
        except (RuntimeError, OSError):  # the watch ends at a file whose name is no text, among other things
            self._saves = self._watch()
            self.mods.reload()
            return False

    def close(self) -> None:
        self._saves.close()
        self.printer.close()
