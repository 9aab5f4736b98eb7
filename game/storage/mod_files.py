"""A mod on disk, as a folder or a zip: opening, unpacking and packing it, and starting a new one."""

import hashlib
import io
import re
import stat
import sys
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO
from unicodedata import normalize

import yaml

from game.logic.content.artwork import EDITION, shrunk
from game.logic.content.layer import Layer, read_layer
from game.logic.content.sources import (
    File,
    Source,
    blamed_on,
    encoding_of,
    is_litter,
    leads_outside,
    refusal,
    source_at,
)
from game.logic.english import keyword
from game.logic.kernel.game import Game
from game.resources import ASSETS, CONTENT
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


def read_mod(path: Path, games: Mapping[str, Game], cache: Path) -> Layer:
    """Scaled-down images are kept in `cache`. Raises ContentError, for unreadable files too."""
    with blamed_on(path.name), opened(path) as source:
        return read_layer(source, games, mod_id(path.name), partial(_shrunk_once, cache))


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


def unpack(source: Source, folder: Path) -> None:
    disk.write_folder(folder, {file.name: file.read() for file in source.files})


def can_unpack(source: Source) -> bool:
    """A mod made elsewhere may hold files that Windows cannot, such as aux.png. It can be played as a zip."""
    parts = (part for file in source.files for part in file.name.split("/"))
    return not ON_WINDOWS or all(file_name(part) == part for part in parts)


def pack(source: Source, wrapper: str, target: Path) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in source.files:
            archive.writestr(f"{wrapper}/{file.name}", file.read())
    disk.write(target, packed.getvalue())


def stamp(path: Path) -> object:
    """Changes whenever any file of the mod does."""
    marks = []
    with suppress(OSError, RecursionError):  # reading the mod will then say what is wrong
        for each in chain([path], path.rglob("*")):
            with suppress(OSError):  # editors save by way of files that come and go
                status = each.lstat() if each != path else each.stat()
                marks.append((each, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return sorted(marks)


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


def _shrunk_once(cache: Path, data: bytes) -> bytes:
    file = cache / f"{hashlib.sha256(data).hexdigest()}-{EDITION}"
    with suppress(OSError):
        return file.read_bytes()
    kept = shrunk(data)
    with suppress(OSError):  # without a cache the start is only slower
        disk.write(file, kept)
    return kept


def write_starter(folder: Path, name: str, *, examples: bool) -> None:
    """With `examples` it has a card and a deck that play as they are. Raises OSError."""
    files = {"mod.yaml": yaml.safe_dump({"mod": {"name": name}}, allow_unicode=True)}
    if examples:
        files["cards.yaml"] = (ASSETS / "new_mod" / "cards.yaml").read_text(encoding="utf-8")
        deck = (ASSETS / "new_mod" / "deck.yaml").read_text(encoding="utf-8")
        named = yaml.safe_dump({"name": name}, allow_unicode=True)
        files[f"decks/{folder.name}.yaml"] = deck.replace("name: NAME\n", named)
    disk.write_folder(folder, {file: text.encode() for file, text in files.items()})


def share_schemas(mods: Path) -> None:
    """Mods point editors to these by a relative path, which stays true when a mod is passed on."""
    for schema in CONTENT.glob("schema/*.json"):
        disk.write(mods / ".schema" / schema.name, schema.read_bytes())
