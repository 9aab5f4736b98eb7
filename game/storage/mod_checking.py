"""Any mod, card file or deck on the disk, loaded as it would be if it were installed."""

from pathlib import Path

from game.logic.content import ContentError
from game.logic.content.layer import is_yaml
from game.storage.mod_files import ARCHIVES, mod_id, read_mod
from game.storage.mod_loading import Mod, lay
from game.storage.mods import Mods


def tried(path: Path, mods: Mods) -> Mod:
    """A file is read with the rest of its mod, whose cards it may name. Raises ContentError."""
    if folder := _folder_around(path, mods):
        try:
            return _laid(folder, mods)
        except ContentError as error:
            name = path.relative_to(folder).as_posix()
            is_at_fault = any(each.file == name for each in error.problems)
            # Without a mod.yaml, the files around it may be nothing to do with it.
            if is_at_fault or (folder / "mod.yaml").exists():
                raise
    return _laid(path, mods)


def _folder_around(file: Path, mods: Mods) -> Path | None:
    if not file.is_file() or file.suffix.lower() in ARCHIVES:
        return None
    installed = {mod.path.resolve() for mod in mods.installed}
    for depth, folder in enumerate(file.parents):
        if folder in installed or (depth < 2 and (folder / "mod.yaml").exists()):
            return folder
    above = file.parent.parent
    has_cards = (above / "cards").is_dir() or any(is_yaml(each.name) for each in above.glob("*"))
    return above if file.parent.name.lower() == "decks" and has_cards else None


def _laid(path: Path, mods: Mods) -> Mod:
    """On top of the installed mods, or in the place of one that has its id."""
    for mod in (mod for mod in mods.installed if mod.path.resolve() == path):
        if mod.problems:
            raise ContentError(mod.problems)
        return mod
    twins = (mod.before for mod in mods.installed if mod.id == mod_id(path.name))
    base = next(twins, None) or mods.content
    layer = read_mod(path, base.games, mods.image_cache)
    return Mod(layer.id, path, True, layer, before=base, after=lay(layer, base, path.name))
