"""Puts what was made in the Workshop into a mod, and never over anyone's own writing."""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from game.logic.content import ContentError
from game.logic.errors import SetupError
from game.storage import disk
from game.storage.file_names import file_name
from game.storage.mod_files import mod_id
from game.storage.mods import Mod, Mods

Files: TypeAlias = Mapping[str, str | bytes | None]
"""By their names within a mod: YAML, a picture, or None to take away what the Workshop once wrote there."""
_SEAL = "# Made in the Workshop, which will not write over this file once you edit it. Seal:"


def id_for(name: str) -> str:
    """An id for a card, deck or game: letters, digits and underscores."""
    return mod_id(re.sub("['’]", "", name) + " ")


def file_in(mod: Mod, name: str) -> Path:
    """Where a file such as "decks/nul.yaml" is or, under a name that every system accepts, would go."""
    path = mod.path / name
    return path if path in path.parent.glob("*") else path.with_name(file_name(path.stem, path.suffix))


def is_untouched(file: Path) -> bool:
    """Whether the file is just as `save_into` left it, give or take its line ends."""
    if not file.is_file():
        return False
    text = file.read_text(encoding="utf-8", errors="replace")
    return text == _sealed(text.partition("\n")[2])


def save_into(mods: Mods, mod: str, files: Files) -> None:
    """Write all of the files or none. Raises SetupError, leaving all as it was, if that would do any harm."""
    mods.reload()
    known, before = set(mods[mod].problems), dict[Path, bytes | None]()
    try:
        for name, content in files.items():
            try:
                file = file_in(mods[mod], name)
                if not file.resolve().is_relative_to(mods[mod].path.resolve()):
                    raise SetupError(f"{mod}/{name} would lie outside the mod, by way of a link")
                old = file.read_bytes() if file.exists() else None
                if old is None or is_untouched(file):
                    _put(file, _sealed(content).encode() if isinstance(content, str) else content)
                    before[file] = old
                elif isinstance(content, str):
                    raise SetupError(
                        f"{mod}/{name} was edited by hand, so it is left alone; choose another name"
                    )
                elif content not in (None, old):
                    raise SetupError(f"there is already another {mod}/{name}")
            except OSError as error:
                raise SetupError(f"could not write {mod}/{name}: {error.strerror}") from None
        mods.reload()
        if caused := set(mods[mod].problems) - known:
            raise ContentError(caused)
    except SetupError:
        for file, old in before.items():
            with suppress(OSError):  # the first failure is the one to tell of
                _put(file, old)
        mods.reload()
        raise


def _put(file: Path, content: bytes | None) -> None:
    if content is None:
        file.unlink(missing_ok=True)
    else:
        disk.write(file, content)


def _sealed(text: str) -> str:
    return f"{_SEAL} {hashlib.sha256(text.encode()).hexdigest()[:8]}\n{text}"
