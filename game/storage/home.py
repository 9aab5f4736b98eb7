"""The player's data folder, and the one careful way that files in it are read and written."""

import errno
import math
import os
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count, product
from pathlib import Path
from threading import RLock
from typing import Any, Generic, Self

from platformdirs import user_data_path

from game.storage import disk
from game.storage.formats import Format, Json, T
from game.storage.locks import InUse, Locks
from game.versions import NotUnderstood

SAVED_AGAIN = "Saving works again, and nothing was lost."
_IMAGES = Format[Json]("card images", dict, dict)


@dataclass
class _Write(Generic[T]):
    """What a file should hold. It is kept until the disk has taken it."""

    what: str
    attempt: Callable[[], None]
    """Raises OSError."""
    value: Callable[[], T]
    changes: tuple[Callable[[T], object], ...] = ()
    """For a shared file: what is to be done to whatever it holds by then."""
    failure: str = ""


class Home:
    """Trouble with a file never stops play.

    What cannot be read becomes a notice. What cannot be written is kept in memory, where `read` finds it,
    and `trouble` tells of it until a later write or a `retry` has worked.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.writes_behind = False
        """Whether `write_soon` leaves the work to a thread, as a window needs."""
        self._desk = ThreadPoolExecutor(1)
        self._under_way: Future[object] | None = None
        self._locks = Locks(folder / "locks")
        self._one_thread: defaultdict[str, RLock] = defaultdict(RLock)
        self._unsaved: dict[str, _Write[Any]] = {}
        self._unopened: set[str] = set()
        self._images_kept: dict[str, set[str]] = {}
        self._notices: list[str] = []
        self._told: set[str] = set()

    @classmethod
    def of_user(cls) -> Self:
        chosen = os.environ.get("CARDCADE_HOME")
        return cls(Path(chosen).expanduser() if chosen else user_data_path("cardcade", appauthor=False))

    # What the player is told.

    def notify_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        return [self._notices.pop(0) for _ in range(len(self._notices))]  # a thread may be adding one

    @property
    def trouble(self) -> str | None:
        """A sentence, for as long as anything is unsaved."""
        if not (writes := list(self._unsaved.values())):
            return None
        kinds = " or the ".join(dict.fromkeys(write.what for write in writes))
        return f"Could not save the {kinds}: {writes[0].failure} (in {self.folder})."

    # Reading.

    def names_in(self, *subfolders: str, since: float = -math.inf) -> list[str]:
        """The files there that `read` might open, the last written first. `since` is a timestamp."""
        self.finish_writing()
        written: dict[str, int] = {}
        for subfolder, pattern in product(subfolders, ("*.json.bak", "*.json")):
            for path in (self.folder / subfolder).glob(pattern):
                with suppress(FileNotFoundError):  # another copy is replacing it
                    written[f"{subfolder}/{path.name.removesuffix('.bak')}"] = path.lstat().st_mtime_ns
        unsaved = [name for name in reversed([*self._unsaved]) if name.partition("/")[0] in subfolders]
        recent = [name for name, at in written.items() if at >= since * 1e9]
        return list(dict.fromkeys([*unsaved, *sorted(recent, key=written.__getitem__, reverse=True)]))

    def read(self, name: str, kind: Format[T]) -> T | None:
        """The file's value, or else its previous copy's; None if neither will open."""
        self.finish_writing()
        with self._one_thread[name]:
            write: _Write[T] | None = self._unsaved.get(name)
            return write.value() if write else self._read_or_tell(name, kind)

    def _read_or_tell(self, name: str, kind: Format[T]) -> T | None:
        try:
            return self._read(name, kind)
        except OSError as error:
            self.notify_once(f"Could not read {name}: {error.strerror}. It is left as it is.")
            return None

    def _read(self, name: str, kind: Format[T]) -> T | None:
        """Raises OSError for a file that is there, may be sound, and so must not be written over."""
        path = self.folder / name
        self._unopened.add(name)
        value, images = None, partial(self._read_or_tell, f"{name}.images", _IMAGES)
        for candidate in (path, disk.previous(path)):
            try:
                value = kind.decode(disk.patiently(candidate.read_bytes), images)
                break
            except (FileNotFoundError, NotADirectoryError):
                continue
            except NotUnderstood as reason:
                raise OSError(errno.EINVAL, f"the file {reason}") from None
            except (ValueError, RecursionError):
                self._set_aside(candidate, kind.name)
        self._unopened.discard(name)
        return value

    def _set_aside(self, path: Path, what: str) -> None:
        names = (path.with_name(f"{path.name}.damaged{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.replace(aside)
        except OSError as error:
            self.notify_once(f"{path.name} is damaged, and could not be set aside: {error.strerror}.")
        else:
            fallback = " Trying the copy from just before it." if disk.previous(path).exists() else ""
            self._notices.append(f"A {what} file was damaged, and is set aside as {aside.name}.{fallback}")

    # Writing.

    def write(self, name: str, kind: Format[T], value: T) -> None:
        self.finish_writing()
        self._write(name, kind, value)

    def write_soon(self, name: str, kind: Format[T], value: T) -> None:
        """Like `write`, for a value that will not change, and without waiting for the disk.

        Whatever is next asked of the files waits for it, so only the latest write can ever be lost.
        """
        self._soon(partial(self._write, name, kind, value))

    def update(
        self, name: str, kind: Format[T], blank: Callable[[], T], change: Callable[[T], object]
    ) -> bool:
        """Change the value of a file that other copies change too, and say whether that is on disk.

        After a failure `change` is called again, so it must depend on nothing that play moves on.
        """

        def changed(stored: T | None) -> T:
            value = blank() if stored is None else stored
            for each in changes:
                each(value)
            return value

        def attempt() -> None:
            with self._locks.turn():
                disk.replace(self.folder / name, kind.encode(changed(self._read(name, kind))))

        self.finish_writing()
        with self._one_thread[name]:
            changes = (*self._unsaved[name].changes, change) if name in self._unsaved else (change,)
            return self._try(
                name, _Write(kind.name, attempt, lambda: changed(self._read_or_tell(name, kind)), changes)
            )

    def retry(self) -> bool:
        """Try again whatever is unsaved, and say whether all is now on disk."""
        self.finish_writing()
        return self._retry()

    def retry_soon(self) -> None:
        self._soon(self._retry)

    def finish_writing(self) -> None:
        if write := self._under_way:
            try:
                write.result()
            finally:
                if self._under_way is write:
                    self._under_way = None

    def _soon(self, work: Callable[[], object]) -> None:
        self.finish_writing()
        if self.writes_behind:
            self._under_way = self._desk.submit(work)
        else:
            work()

    def _retry(self) -> bool:
        for name in [*self._unsaved]:
            with self._one_thread[name]:
                if write := self._unsaved.get(name):
                    self._try(name, write)
        return not self._unsaved

    def _write(self, name: str, kind: Format[T], value: T) -> None:
        images: Json = {}
        raw, path = kind.encode(value, images.update), self.folder / name

        def replace() -> None:
            if name in self._unopened:
                self._read(name, kind)
            if images and self._images_kept.get(name) != images.keys():
                disk.replace(self.folder / f"{name}.images", _IMAGES.encode(images))
                self._images_kept[name] = set(images)
            disk.replace(path, raw)

        def attempt() -> None:
            if kind.is_claimed:
                self._claim(name)
                replace()
            else:
                with self._locks.turn():
                    replace()

        with self._one_thread[name]:
            self._try(name, _Write(kind.name, attempt, partial(kind.decode, raw, lambda: images)))

    def _try(self, name: str, write: _Write[T]) -> bool:
        try:
            write.attempt()
        except OSError as error:
            write.failure = error.strerror or str(error)
            self._unsaved[name] = write
            return False
        if self._unsaved.pop(name, None) and not self._unsaved:
            self._notices.append(SAVED_AGAIN)
        return True

    def write_new(self, subfolder: str, title: str, text: str, *, keep_trying: str = "") -> Path | None:
        """A text file for the player to keep, under the first free number. None if it cannot be written.

        A failure is a notice, or else `trouble` about what `keep_trying` calls the file.
        """
        written: list[Path] = []

        def attempt() -> None:
            with self._locks.turn():
                written.append(disk.add(self.folder / subfolder, title, text.encode()))

        if keep_trying:
            self._try(f"{subfolder}/{title}", _Write(keep_trying, attempt, lambda: text))
        else:
            try:
                attempt()
            except OSError as error:
                self._notices.append(
                    f"Could not write {title} in {self.folder / subfolder}: {error.strerror}."
                )
        return next(iter(written), None)

    def delete(self, name: str) -> None:
        self.finish_writing()
        with self._one_thread[name]:
            self._unsaved.pop(name, None)
            self._images_kept.pop(name, None)
            try:
                disk.remove(self.folder / name)
                disk.remove(self.folder / f"{name}.images")
            except OSError as error:
                self._notices.append(f"Could not delete {name}: {error.strerror}.")
            self._locks.release(name, for_good=True)

    # One table or run for each copy of the game.

    def claim(self, name: str) -> bool:
        """Keep the file from other copies, in place of the last one claimed. False if another has it."""
        self.finish_writing()
        try:
            self._claim(name)
        except OSError as error:
            # Where no lock can be made, nothing can be written either, and that is told when it happens.
            return not isinstance(error, InUse)
        return True

    def let_go(self) -> None:
        """Leave the claimed file to other copies, unless it has yet to be saved."""
        self.finish_writing()
        self._release(*self._locks.claimed)

    def _claim(self, name: str) -> None:
        self._locks.claim(name)
        self._release(*(other for other in self._locks.claimed if other != name))

    def _release(self, *names: str) -> None:
        for name in names:
            if name not in self._unsaved:
                self._locks.release(name)
                self._images_kept.pop(name, None)
