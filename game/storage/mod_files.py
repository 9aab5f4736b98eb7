"""A mod on disk, as a folder or a zip: finding, opening and packing it, and noticing edits."""

import hashlib
import io
import os
import re
import stat
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import filterfalse
from os.path import isdir
from pathlib import Path
from typing import IO, NamedTuple, TypeAlias
from unicodedata import normalize

from game.logic.content.artwork import EDITION, KEPT_SIZE, Size, shrunk
from game.logic.content.layer import Layer, is_yaml, read_layer
from game.logic.content.sources import (
    File,
    Source,
    blamed_on,
    encoding_of,
    is_backup,
    is_litter,
    leads_outside,
    readable,
    refusal,
    source_at,
)
from game.logic.english import keyword
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.progress import steps
from game.resources import CONTENT
from game.storage import disk
from game.storage.file_names import file_name

ARCHIVES = (".zip", ".rar", ".7z")
ON_WINDOWS = sys.platform == "win32"
_UTF_8_FLAG = 0x800
_NAME_ENCODINGS = ["utf-8", "cp850", "cp866", "gb18030", "cp932"]


def mod_id(name: str) -> str:
    """The id of the mod whose folder or zip has this name."""
    stem = re.sub(r"\.(zip|rar|7z|ya?ml)$", "", name, flags=re.IGNORECASE)
    return keyword(re.sub(r"[\W_]+", " ", stem)) or "mod"


def sent_id(title: str) -> str:
    """The id of a mod that may have been renamed on the way, to "pranks (1).zip" or "pranks-main"."""
    return mod_id(re.sub(r"(?<=.)(-main)?( ?\(\d\d?\))*(\.zip)?$", "", title, count=1, flags=re.IGNORECASE))


def without_version(mod: str) -> str:
    """Takes the ending off ids such as pranks_master, pranks_v2 and pranks_1_2, which may be true names."""
    return re.sub(r"_(main|master|v\d+(_\d+)*|\d+(_\d+)+)$", "", mod)


def mods_in(folder: Path) -> list[Path]:
    """Its folders, zips and lone files, by name."""
    with suppress(OSError):
        return sorted(filter(_may_be_mod, folder.iterdir()), key=lambda path: path.name.casefold())
    return []


def _may_be_mod(path: Path) -> bool:
    is_file = path.suffix.lower() in ARCHIVES or is_yaml(path.name.removesuffix(".txt"))
    return not is_litter(path.name) and (is_file or isdir(path))  # noqa: PTH112 (Path.is_dir may raise)


def read_mod(path: Path, games: Mapping[str, Game], cache: Path) -> Layer:
    """Scaled-down images are kept in `cache`. Raises ContentError, for unreadable files too."""
    with opened(path) as source:
        return read_source(source, path.name, games, cache)


def read_source(source: Source, file: str, games: Mapping[str, Game], cache: Path) -> Layer:
    """As `read_mod` would, if the mod's folder or zip were named `file`."""
    with blamed_on(file):
        return read_layer(source, games, mod_id(file), partial(_shrunk_once, cache))


@contextmanager
def opened(path: Path) -> Iterator[Source]:
    """A zip's title is that of its wrapping folder, if it has one. Raises ContentError."""
    with ExitStack() as stack:
        with blamed_on(path.name):
            if path.suffix.lower() in ARCHIVES and not path.is_dir():
                with _unzipping(path):
                    archive = stack.enter_context(_archive(path))
                source = _unwrapped(Source(path.name, _members(archive, path)))
            else:
                source = source_at(path)
        yield source


def can_unpack(source: Source) -> bool:
    """A mod made elsewhere may hold files that Windows cannot, such as aux.png. It can be played as a zip."""
    parts = (part for file in source.files for part in file.name.split("/"))
    return not ON_WINDOWS or all(file_name(part) == part for part in parts)


def pack(source: Source, wrapper: str, target: Path, cleaned: Callable[[bytes], bytes] = bytes) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in steps(source.files):
            archive.writestr(f"{wrapper}/{file.name}", cleaned(file.read()))
    disk.write(target, packed.getvalue())


class FileStamp(NamedTuple):
    path: str
    size: int
    changed_at: tuple[int, int]


Stamp: TypeAlias = frozenset[FileStamp]


def stamp(path: Path) -> Stamp:
    """Changes whenever a file of the mod does, and not for what an editor or git keeps among them."""
    folder, found = os.path.realpath(path), []
    walk = os.walk(folder) if isdir(folder) else [("", [], [folder])]  # noqa: PTH112 (Path.is_dir may raise)
    with suppress(RecursionError):  # reading the mod will then say what is wrong
        for parent, folders, files in walk:
            folders[:] = filterfalse(is_litter, folders)
            for name in (*folders, *(name for name in files if not is_litter(name) and not is_backup(name))):
                with suppress(OSError):  # editors save by way of files that come and go
                    status = os.lstat(file := os.path.join(parent, name))  # noqa: PTH118 (thrice as fast)
                    if stat.S_ISDIR(status.st_mode):  # whose times change with every swap file
                        found.append(FileStamp(file, 0, (status.st_mode, 0)))
                    else:
                        found.append(
                            FileStamp(file, status.st_size, (status.st_mtime_ns, status.st_ctime_ns))
                        )
    return frozenset(found)


@contextmanager
def _unzipping(path: Path) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError):
        raise refusal(path.name, "this is not a whole zip file; zip the mod's folder again") from None


def _archive(path: Path) -> zipfile.ZipFile:
    """macOS and `zip -r` write names in UTF-8 without saying so, and Windows in its old encodings."""
    with zipfile.ZipFile(path, metadata_encoding="latin-1") as archive:
        unmarked = (each.orig_filename for each in archive.infolist() if not each.flag_bits & _UTF_8_FLAG)
        names = "\n".join(unmarked).encode("latin-1")
    return zipfile.ZipFile(path, metadata_encoding=encoding_of(names, _NAME_ENCODINGS))


@contextmanager
def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: Path) -> Iterator[IO[bytes]]:
    with blamed_on(path.name), _unzipping(path), archive.open(member) as stream:
        yield stream


def _members(archive: zipfile.ZipFile, path: Path) -> Iterator[File]:
    for member in archive.infolist():
        name = normalize("NFC", member.filename).replace("\\", "/").removeprefix("./")
        if leads_outside(name):
            raise refusal(name, "this path leads outside the mod")
        if stat.S_ISLNK(member.external_attr >> 16):
            raise refusal(name, "this is a link, which could lead outside the mod; put the file itself here")
        if member.flag_bits & 1:
            raise refusal(name, "this file has a password; zip the mod again without one")
        # Python inflates the other kinds with no bound, whatever size the zip declares.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal(name, 'this file is packed in an unusual way; zip the mod again with "Deflate"')
        if name and not name.endswith("/") and not any(map(is_litter, name.split("/"))):
            yield File(name, member.file_size, partial(_open_member, archive, member, path))


def _unwrapped(source: Source) -> Source:
    tops = {file.name.partition("/")[:2] for file in source.files}
    match list(tops):
        case [(wrapper, "/")] if wrapper.lower() != "decks" or source.find(f"{wrapper}/mod.yaml"):
            inside = (File(file.name.partition("/")[2], file.size, file.open) for file in source.files)
            return _unwrapped(Source(wrapper, inside))
    return source


def _shrunk_once(cache: Path, data: bytes, size: Size = KEPT_SIZE) -> bytes:
    file = cache / f"{hashlib.sha256(data).hexdigest()}-{size[0]}-{EDITION}"
    with suppress(OSError):
        return file.read_bytes()
    kept = shrunk(data, size)
    with suppress(OSError):  # without a cache the start is only slower
        disk.write(file, kept)
    return kept


@contextmanager
def writing(path: Path, verb: str = "write") -> Iterator[None]:
    """Trouble with the disk becomes a SetupError."""
    try:
        yield
    except OSError as error:
        raise SetupError(f"Could not {verb} {readable(str(path))}: {error.strerror or error}.") from None


def share_schemas(mods: Path) -> None:
    """Mods point editors to these by a relative path, which stays true when a mod is passed on."""
    for schema in CONTENT.glob("schema/*.json"):
        disk.write(mods / ".schema" / schema.name, schema.read_bytes())
