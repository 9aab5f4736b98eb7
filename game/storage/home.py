"""The player's data folder, and the one careful way that files in it are read and written."""

import errno
import math
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import RLock, Timer
from typing import Any, Generic, Self

from platformdirs import user_data_path

from game.storage import disk
from game.storage.formats import Format, Json, T
from game.storage.locks import InUse, Locks
from game.versions import NotUnderstood

SAVED_AGAIN = "Saving works again, and nothing was lost."
_IMAGES = Format[Json]("card images", dict, dict)
_START_BYTES = 8192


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
    and is tried again every few seconds. Until that works, `trouble` tells of it.
    """

    RETRY_SECONDS = 2.0

    def __init__(self, folder: Path) -> None:
        self.folder, self.cache = folder, folder / "cache"
        self.writes_behind = False
        """Whether `write_soon` leaves the work to a thread, as a window needs."""
        self.load_slowly: Callable[[Callable[[], None]], None] = lambda load: load()
        """Does what may take seconds. A window puts in a way that may return before it is done."""
        self._writer = ThreadPoolExecutor(1)
        self._under_way: Future[None] | None = None
        self._next_retry: Timer | None = None
        self._locks = Locks(folder / "locks")
        self._one_thread = RLock()
        self._unsaved: dict[str, _Write[Any]] = {}
        self._unopened: set[str] = set()
        self._stored: dict[str, object] = {}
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
        written: dict[str, float] = {}
        with self._files():
            for subfolder in subfolders:
                with suppress(OSError), os.scandir(self.folder / subfolder) as entries:
                    files = {entry.name: entry for entry in entries}
                    for file, entry in files.items():
                        name = file.removesuffix(".bak")
                        if name.endswith(".json") and (name == file or name not in files):
                            with suppress(FileNotFoundError):  # another copy is replacing it
                                written[f"{subfolder}/{name}"] = entry.stat(follow_symlinks=False).st_mtime
            unsaved = [name for name in reversed(self._unsaved) if name.partition("/")[0] in subfolders]
        recent = [name for name, at in written.items() if at >= since]
        return list(dict.fromkeys([*unsaved, *sorted(recent, key=written.__getitem__, reverse=True)]))

    def start_of(self, name: str) -> bytes:
        """The first few kilobytes; or none, if `read` would not go by the file as it is."""
        with suppress(OSError), (self.folder / name).open("rb", buffering=0) as file:
            return b"" if name in self._unsaved else file.read(_START_BYTES)
        return b""

    def read(self, name: str, kind: Format[T]) -> T | None:
        """The file's value, or else its spare copy's; None if neither will open."""
        with self._files():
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
        value, images = None, self._read_or_tell(f"{name}.images", _IMAGES) if kind.is_claimed else None
        for candidate in (path, disk.spare(path)):
            try:
                value = kind.decode(kind.fetch(candidate), images)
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
            fallback = " Trying its spare copy." if disk.spare(path).exists() else ""
            self._notices.append(f"A {what} file was damaged, and is set aside as {aside.name}.{fallback}")

    # Writing.

    def write(self, name: str, kind: Format[T], value: T) -> None:
        self.finish_writing()
        self._write(name, kind, kind.dump(value))

    def write_soon(self, name: str, kind: Format[T], value: T) -> None:
        """Like `write`, but it waits only for the write before, so only the latest can ever be lost."""
        self.finish_writing()
        write = self.write_behind if self.writes_behind else self.write
        write(name, kind, value)

    def write_behind(self, name: str, kind: Format[T], value: T) -> None:
        """Like `write`, but it never waits. Whatever else is next asked of the files does."""
        self._under_way = self._writer.submit(self._write, name, kind, kind.dump(value))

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
                kind.store(self.folder / name, kind.dump(changed(self._read(name, kind))))

        with self._files():
            changes = (*self._unsaved[name].changes, change) if name in self._unsaved else (change,)
            return self._try(
                name, _Write(kind.name, attempt, lambda: changed(self._read_or_tell(name, kind)), changes)
            )

    def retry(self) -> bool:
        """Try at once whatever is unsaved, as a last chance, and say whether all is on disk."""
        with self._files():
            if self._next_retry:
                self._next_retry.cancel()
            self._next_retry = None
            for name, write in [*self._unsaved.items()]:
                self._try(name, write)
            return not self._unsaved

    def finish_writing(self) -> None:
        if write := self._under_way:
            try:
                write.result()
            finally:
                if self._under_way is write:
                    self._under_way = None

    @contextmanager
    def _files(self) -> Iterator[None]:
        """Have them as every earlier write left them, and from every other thread."""
        self.finish_writing()
        with self._one_thread:
            yield

    def _write(self, name: str, kind: Format[T], data: Json) -> None:
        def attempt() -> None:
            if kind.is_claimed:
                self._locks.claim(name)
            with nullcontext() if kind.is_claimed else self._locks.turn():
                if name in self._unopened:
                    self._read(name, kind)
                self._stored[name] = kind.store(self.folder / name, data, self._stored.pop(name, None))

        with self._one_thread:
            self._try(name, _Write(kind.name, attempt, lambda: kind.decode(kind.bytes_of(data))))
            if kind.is_claimed:
                self._release(but=name)

    def _try(self, name: str, write: _Write[T]) -> bool:
        try:
            write.attempt()
        except OSError as error:
            write.failure = error.strerror or str(error)
            self._unsaved[name] = write
            if not self._next_retry:
                self._next_retry = Timer(self.RETRY_SECONDS, self.retry)
                self._next_retry.daemon = True
                self._next_retry.start()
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
            with self._files():
                self._try(f"{subfolder}/{title}", _Write(keep_trying, attempt, lambda: text))
        else:
            try:
                attempt()
            except OSError as error:
                self._notices.append(
                    f"Could not write {title} in {self.folder / subfolder}: {error.strerror}."
                )
        return next(iter(written), None)

    def rename(self, name: str, to: str) -> bool:
        """Unless a file has that name, or its spare copy is left. Says whether it was done."""
        target = self.folder / to
        with self._files(), suppress(OSError):
            if not (to in self._unsaved or target.exists() or disk.spare(target).exists()):
                disk.rename(self.folder / name, target)
                self._notices.append(f"{name} has been given back its own name, {to}.")
                return True
        return False

    def delete(self, name: str) -> None:
        with self._files():
            self._unsaved.pop(name, None)
            self._stored.pop(name, None)
            try:
                disk.remove(self.folder / name)
            except OSError as error:
                self._notices.append(f"Could not delete {name}: {error.strerror}.")
            self._locks.release(name, for_good=True)

    # One table or run for each copy of the game.

    def claim(self, name: str) -> bool:
        """Keep the file from other copies, in place of the last one claimed. False if another has it."""
        with self._files():
            try:
                self._locks.claim(name)
            except OSError as error:
                # Where no lock can be made, nothing can be written either, and that is told when it happens.
                return not isinstance(error, InUse)
            self._release(but=name)
        return True

    def let_go(self) -> None:
        """Leave the claimed file to other copies, unless it has yet to be saved."""
        with self._files():
            self._release()

    def _release(self, but: str = "") -> None:
        for name in {*self._locks.claimed} - {but, *self._unsaved}:
            self._locks.release(name)
            self._stored.pop(name, None)
