"""The files of a mod, wherever they are kept, behind one door that lets nothing outside them be read."""

import posixpath
import re
import stat
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from game.logic.content.problems import ContentError, Problem

MAX_FILES = 20_000
MAX_FOLDERS = 32
MAX_MOD_BYTES = 200_000_000
MAX_TEXT_BYTES = 4_000_000


@dataclass(frozen=True)
class File:
    name: str
    """Its path within the mod, with forward slashes."""
    size: int
    open: Callable[[], AbstractContextManager[IO[bytes]]]

    def read(self) -> bytes:
        with self.open() as stream:
            return stream.read(self.size)  # no more than was weighed against the limits

    def read_text_file(self) -> bytes:
        if self.size > MAX_TEXT_BYTES:
            raise refusal(self.name, "the file is over the limit of 4 MB")
        return self.read()


class Source:
    def __init__(self, title: str, files: Iterable[File]) -> None:
        """Raises ContentError as soon as the files pass a limit."""
        self.title = readable(title)
        self._files: dict[str, File] = {}
        size = 0
        for count, file in enumerate(files, 1):
            size += file.size
            if count > MAX_FILES or size > MAX_MOD_BYTES:
                limit = f"{MAX_FILES:,} files" if count > MAX_FILES else "200 MB unpacked"
                raise refusal(title, f"over the limit of {limit}")
            if file.name.count("/") > MAX_FOLDERS:
                raise refusal(title, f"over the limit of {MAX_FOLDERS} folders, one inside another")
            if (twin := self._files.setdefault(spelling(file.name), file)) is not file:
                raise refusal(
                    file.name, f'on Windows and macOS this is one file with "{twin.name}"; rename it'
                )

    @property
    def files(self) -> list[File]:
        return [self._files[key] for key in sorted(self._files)]

    def find(self, name: str) -> File | None:
        """In any letter case, so that a mod made on Windows works on Linux."""
        return self._files.get(spelling(posixpath.normpath(name)))


def refusal(file: str, message: str) -> ContentError:
    return ContentError([Problem(readable(file), 1, message)])


@contextmanager
def blamed_on(file: str) -> Iterator[None]:
    """Whatever reading a mod raises becomes a ContentError, since no mod may stop the game."""
    try:
        yield
    except ContentError:
        raise
    except OSError as error:
        raise refusal(Path(error.filename or file).name, error.strerror or str(error)) from error
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        raise refusal(file, f"this could not be read ({readable(cause)})") from error


def readable(name: str) -> str:
    """On Linux a file's name may hold line ends, or bytes that are no text and could not be saved."""
    return re.sub(r"[\x00-\x1f\ud800-\udfff]", "?", name)


def encoding_of(data: bytes, encodings: Sequence[str]) -> str | None:
    """The likeliest of those, or None if the data is not text."""
    import chardet  # it would slow start-up, and most runs read no deck list or zip

    return chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=encodings, no_match_encoding=encodings[0]
    )["encoding"]


def leads_outside(name: str) -> bool:
    return name.startswith(("/", "~/")) or ":" in name or ".." in name.split("/")


def is_litter(name: str) -> bool:
    """Editors' locks, version control, and the shadows that macOS leaves in zips and on other disks."""
    return name.startswith(".") or name == "__MACOSX"


def is_backup(name: str) -> bool:
    """The copy of a file that an editor keeps beside it."""
    return name.endswith(("~", "___jb_tmp___", "___jb_old___")) or name[:1] == name[-1:] == "#"


def source_at(path: Path) -> Source:
    """A folder, or a lone file with the images that it names. Raises ContentError and OSError."""
    if path.exists() and not (path.is_dir() or path.is_file()):
        raise refusal(path.name, "this is a pipe or a device; save its text as a file")
    return Source(path.name, _files_under(path, "")) if path.is_dir() else _LoneFile(path)


class _LoneFile(Source):
    def __init__(self, path: Path) -> None:
        super().__init__(path.name, [_on_disk(path, path.name)])
        self._folder = path.parent

    def find(self, name: str) -> File | None:
        path = self._folder
        for part in posixpath.normpath(name).split("/"):
            entries = path.iterdir() if path.is_dir() else ()
            found = [each for each in entries if spelling(each.name) == spelling(part)]
            if not found or found[0].is_symlink():
                return None
            path = found[0]
        return _on_disk(path, name) if path.is_file() else None


def _files_under(folder: Path, prefix: str) -> Iterator[File]:
    for path in folder.iterdir():
        if is_litter(path.name):
            continue
        name = prefix + path.name
        with suppress(FileNotFoundError):  # editors save by way of files that come and go
            mode = path.lstat().st_mode
            if stat.S_ISDIR(mode):
                yield from _files_under(path, f"{name}/")
            elif not stat.S_ISREG(mode):
                raise refusal(
                    name, "this is a link, which could lead outside the mod; put the file itself here"
                )
            elif not is_backup(path.name):
                yield _on_disk(path, name)


def _on_disk(path: Path, name: str) -> File:
    return File(readable(name), path.stat().st_size, lambda: path.open("rb"))


def spelling(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()  # macOS keeps accents apart from their letters
