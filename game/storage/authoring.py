"""Puts what was made in the Workshop into a mod, a file each, and never over anyone's own writing."""

import hashlib
from pathlib import Path

from game.logic.content import ContentError
from game.logic.errors import SetupError
from game.storage import disk
from game.storage.file_names import file_name
from game.storage.mod_files import mod_id
from game.storage.mods import Mod, Mods

_SEAL = "# Made in the Workshop, which will not write over this file once you edit it. Seal:"


def id_for(name: str) -> str:
    """An id for a card or deck: letters, digits and underscores."""
    return mod_id(f"{name} ")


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


def save_into(mods: Mods, mod: str, name: str, text: str) -> None:
    """Write one file of a mod. Raises SetupError, leaving all as it was, if that would do any harm."""
    mods.reload()
    file, known = file_in(mods[mod], name), set(mods[mod].problems)
    try:
        if file.exists() and not is_untouched(file):
            raise SetupError(f"{mod}/{name} was edited by hand, so it is left alone; choose another name")
        before = file.read_bytes() if file.exists() else None
        disk.write(file, _sealed(text).encode())
        mods.reload()
        if caused := set(mods[mod].problems) - known:
            if before is None:
                file.unlink()
            else:
                disk.write(file, before)
            mods.reload()
            raise ContentError(caused)
    except OSError as error:
        raise SetupError(f"could not write {mod}/{name}: {error.strerror}") from None


def _sealed(text: str) -> str:
    return f"{_SEAL} {hashlib.sha256(text.encode()).hexdigest()[:8]}\n{text}"
