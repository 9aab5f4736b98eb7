"""The player's data folder, and the one careful way that files in it are read and written."""

import json
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, count, product
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from platformdirs import user_data_path

from game.storage.file_names import file_name

T = TypeVar("T")
Json = dict[str, Any]


@dataclass(frozen=True)
class Format(Generic[T]):
    """A kind of file. To change one, add a function that brings the last version's data up to the new."""

    name: str
    dump: Callable[[T], Json]
    load: Callable[[Json], T]
    """Raises ValueError for data that will not do, or NewerFile."""
    upgrades: tuple[Callable[[Json], Json], ...] = ()
    images: Callable[[Json], list[Json]] = lambda _: []
    """The tables of images within the data of a file that is written often. They are kept beside it."""

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def encode(self, value: T, put_aside: Callable[[Json], None] | None = None) -> bytes:
        data = self.dump(value)
        if put_aside and any(tables := self.images(data)):
            put_aside({key: image for table in tables for key, image in table.items()})
            for table in tables:
                table.update(dict.fromkeys(table, ""))
        document = {"format": f"cardcade {self.name}", "version": self.version, "data": data}
        return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()

    def decode(self, raw: bytes, fetch: Callable[[], Json | None] = dict) -> T:
        """Raises NewerFile, or ValueError if the bytes are damaged."""
        match json.loads(raw):
            case {"version": int(version)} if version > self.version:
                raise NewerFile
            case {"format": name, "version": int(version), "data": dict(data)} if (
                name == f"cardcade {self.name}" and version >= 1
            ):
                for upgrade in self.upgrades[version - 1 :]:
                    data = upgrade(data)
                if any(tables := self.images(data)) and (images := fetch()):
                    for table in tables:
                        table.update(images)
                return self.load(data)
        raise ValueError(f"not a Cardcade {self.name} file")


_IMAGES = Format[Json]("card images", dict, dict)


class NewerFile(Exception):
    """The file was written by a later version of the game."""


class Home:
    """Trouble with a file never stops play: it becomes a notice for the interface to show."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.writes_behind = False
        """Whether `write_soon` leaves the work to a thread, as a window needs."""
        self._desk = ThreadPoolExecutor(1)
        self._under_way: Future[None] | None = None
        self._notices: list[str] = []
        self._told: set[str] = set()
        self._left_alone: set[Path] = set()
        self._failing: set[str] = set()
        self._images_kept: dict[str, set[str]] = {}

    @classmethod
    def of_user(cls) -> Self:
        chosen = os.environ.get("CARDCADE_HOME")
        return cls(Path(chosen).expanduser() if chosen else user_data_path("cardcade", appauthor=False))

    def notify_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        return [self._notices.pop(0) for _ in range(len(self._notices))]  # a thread may be adding one

    def names_in(self, *subfolders: str) -> list[str]:
        """The files there that `read` might open, the last written first."""
        self.finish_writing()
        written: dict[str, int] = {}
        for subfolder, pattern in product(subfolders, ("*.json.bak", "*.json")):
            for path in (self.folder / subfolder).glob(pattern):
                written[f"{subfolder}/{path.name.removesuffix('.bak')}"] = path.lstat().st_mtime_ns
        return sorted(written, key=written.__getitem__, reverse=True)

    def read(self, name: str, kind: Format[T]) -> T | None:
        """The file's value, or else its previous copy's; None if neither will open."""
        self.finish_writing()
        path = self.folder / name
        for candidate in (path, _previous(path)):
            if path in self._left_alone:
                break
            try:
                return kind.decode(candidate.read_bytes(), lambda: self.read(f"{name}.images", _IMAGES))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except NewerFile:
                self._leave_alone(
                    path, f"{name} is from a newer Cardcade. It is left as it is: update to open it."
                )
            except OSError as error:
                self._leave_alone(path, f"Could not read {name}: {error.strerror}. It is left as it is.")
            except (ValueError, RecursionError):
                self._set_aside(candidate, kind.name)
        return None

    def write(self, name: str, kind: Format[T], value: T) -> None:
        """Whenever the process dies, either the file or its previous copy is whole."""
        self.finish_writing()
        self._write(name, kind, value)

    def write_soon(self, name: str, kind: Format[T], value: T) -> None:
        """Like `write`, for a value that will not change, and without waiting for the disk.

        Whatever is next asked of the files waits for it, so only the latest write can ever be lost.
        """
        self.finish_writing()
        if self.writes_behind:
            self._under_way = self._desk.submit(self._write, name, kind, value)
        else:
            self._write(name, kind, value)

    def finish_writing(self) -> None:
        if write := self._under_way:
            try:
                write.result()
            finally:
                if self._under_way is write:
                    self._under_way = None

    def _write(self, name: str, kind: Format[T], value: T) -> None:
        path = self.folder / name
        if path in self._left_alone:
            return
        draft = path.with_name(path.name + ".tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(kind.encode(value, partial(self._keep_images, name)))
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                path.replace(_previous(path))
            draft.replace(path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()  # on a full disk, half a file only takes up room
            if kind.name not in self._failing:  # once, not on every move
                self._notices.append(
                    f"Could not save the {kind.name} in {self.folder}: {error.strerror}. Play goes on."
                )
            self._failing.add(kind.name)
        else:
            self._failing.discard(kind.name)

    def write_new(self, subfolder: str, title: str, text: str) -> Path | None:
        """A text file for the player to keep, under the first free number. None if it cannot be written."""
        folder, content = self.folder / subfolder, text.encode()
        suffixes = chain([".txt"], (f" ({number}).txt" for number in count(2)))
        names = (file_name(title, suffix) for suffix in suffixes)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # Names that differ only in case are one file on Windows and macOS.
            taken = {path.name.casefold(): path for path in folder.iterdir()}
            while earlier := taken.get((name := next(names)).casefold()):
                if earlier.name == name and earlier.read_bytes() == content:
                    return earlier  # written just before the game was killed
            with (folder / name).open("xb") as file:
                file.write(content)
        except OSError as error:
            self._notices.append(f"Could not write {title} in {folder}: {error.strerror}.")
            return None
        return folder / name

    def delete(self, name: str) -> None:
        self.finish_writing()
        path, images = self.folder / name, self.folder / f"{name}.images"
        self._images_kept.pop(name, None)
        try:
            for each in (
                path.with_name(path.name + ".tmp"),
                _previous(path),
                path,
                _previous(images),
                images,
            ):
                each.unlink(missing_ok=True)
        except OSError as error:
            self._notices.append(f"Could not delete {name}: {error.strerror}.")

    def _keep_images(self, name: str, images: Json) -> None:
        if self._images_kept.get(name) != images.keys():
            self._write(f"{name}.images", _IMAGES, images)
            self._images_kept[name] = set() if _IMAGES.name in self._failing else set(images)

    def _leave_alone(self, path: Path, notice: str) -> None:
        self._left_alone.add(path)
        self._notices.append(notice)

    def _set_aside(self, path: Path, what: str) -> None:
        names = (path.with_name(f"{path.name}.damaged{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.replace(aside)
        except OSError as error:
            self._notices.append(f"{path.name} is damaged, and could not be set aside: {error.strerror}.")
        else:
            fallback = " Trying the copy from just before it." if _previous(path).exists() else ""
            self._notices.append(f"A {what} file was damaged, and is set aside as {aside.name}.{fallback}")


def _previous(path: Path) -> Path:
    return path.with_name(path.name + ".bak")
