"""Installing, updating, exporting and removing mods. Each raises SetupError, with a message."""

import errno
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unicodedata import normalize

from game.logic.content import ContentError
from game.logic.content.layer import Layer, is_yaml
from game.logic.content.problems import Problem
from game.logic.content.sources import Source, readable
from game.logic.errors import SetupError
from game.progress import part
from game.storage import disk, mod_files
from game.storage.file_names import endings, file_name
from game.storage.mod_files import mod_id, opened, read_source, without_version, writing
from game.storage.mod_loading import lay
from game.storage.mod_updates import RECORD, SET_ASIDE, Update, aside_folder, digests_of, record_in, record_of
from game.storage.mods import MAX_NAME, NEW_MOD, Mod, Mods
from game.storage.photos import without_tags


@dataclass(frozen=True)
class Report:
    """What was done to a mod, in sentences. One that ends in a path has no full stop."""

    mod: Mod
    headline: str
    notes: Sequence[str] = ()
    has_set_aside: bool = False


def install(mods: Mods, path: Path) -> Report:
    """Copy in a zip or folder, or update the mod that it is a version of.

    A new mod may have problems, if it is safe to open. An update that would spoil a mod is refused.
    """
    mods.reload()
    if _is_within(mods.folder, path):
        raise SetupError(
            f"{readable(str(path))} is where all the mods are kept; name one mod's folder or zip"
        )
    for mod in (mod for mod in mods.installed if _is_within(path, mod.path)):
        return Report(mod, f"{mod.name} is already installed, as {mod.path}")
    with opened(path) as source:
        if not any(is_yaml(file.name) or "decks/" in file.name.lower() for file in source.files):
            raise SetupError(f"{readable(path.name)} is not a mod: it holds no .yaml files")
        title = normalize("NFC", source.title)
        if earlier := _earlier_version(mods, source, title):
            return _update(mods, earlier, source, path)
        with part(0.05, f"Unpacking {title}"):
            written = _write(mods, source, _free_id(mods, mod_files.sent_id(title)), path)
    added = mods.put_last(mod_id(written.name))
    return Report(added, f"Installed {added.name} in {added.path}: {added.holds}.")


def export(mods: Mods, mod: Mod) -> Path:
    """Write the mod as a zip in exports/ of the data folder, with no camera's tags. Returns its path."""
    target = mods.home.folder / "exports" / file_name(mod.id, ".zip")
    with opened(mod.path) as source, writing(target), part(1, f"Packing {mod.name}"):
        mod_files.pack(source, file_name(mod.id), target, without_tags)
    return target


def remove(mods: Mods, mod: Mod) -> Report:
    """Nothing is deleted: the mod is moved out of the mods folder."""
    before = mods.installed
    with writing(mod.path, "remove"):
        place = _set_aside(mods, mod.path, "removed")
    mods.reload()
    notes = [f"To get it back, install {place}", *_spoilt(before, mods, f"depended on {mod.name}")]
    return Report(mod, f"Removed {mod.name}. Saved tables and replays still open.", notes, has_set_aside=True)


def _is_within(path: Path, outer: Path) -> bool:
    """A zip that was only saved in a mod's folder is no part of that mod."""
    with suppress(OSError):
        parents = () if path.suffix.lower() in mod_files.ARCHIVES else path.parents
        return any(each.samefile(outer) for each in (path, *parents))
    return False


def _earlier_version(mods: Mods, source: Source, title: str) -> Mod | None:
    sent = mod_id(file_name(mod_files.sent_id(title)))  # a very long one is cut short
    ids = (mod_id(title), sent)
    for mod in sorted(mods.installed, key=lambda mod: mod.id not in ids):
        is_namesake = mod.id in ids or re.sub(r"_\d+$", "", mod.id) == sent
        is_renamed = without_version(mod.id) == without_version(sent)
        if not (is_namesake or is_renamed) or _is_stray_file(source, mod):
            continue
        with suppress(ContentError), part(0):
            new = read_source(source, mod.file, mods.content.games, mods.image_cache)
            if old := mod.layer:
                if _are_versions(old, new) and (
                    is_namesake or old.about.get("name") == new.about.get("name")
                ):
                    return mod
                continue
        if mod.id in ids:  # one of the two cannot be read, so the id is all there is to go by
            return mod
    return None


def _are_versions(old: Layer, new: Layer) -> bool:
    """Two friends may both have left theirs with the Workshop's name for a new mod."""
    was, now = ({*each.games, *each.cards, *each.changes, *each.decks, *each.lists} for each in (old, new))
    names, authors = (
        {each.about[key] for each in (old, new) if key in each.about} for key in ("name", "author")
    )
    is_in_doubt = len(names) > 1 or any(name.startswith(NEW_MOD) for name in names)
    return len(authors) < 2 and not (is_in_doubt and was and now and was.isdisjoint(now))


def _is_stray_file(source: Source, mod: Mod) -> bool:
    """Such as a deck that has the name of the mod that it is for."""
    return is_yaml(source.title) and mod.path.is_dir() and not (mod.path / source.title).exists()


def _free_id(mods: Mods, wanted: str) -> str:
    taken = {mod.id for mod in mods.installed}
    ids = (wanted[:MAX_NAME] + ending if ending else wanted for ending in endings("_{}"))
    return next(each for each in ids if mod_id(file_name(each)) not in taken)


def _write(mods: Mods, source: Source, mod: str, origin: Path) -> Path:
    as_folder = mod_files.can_unpack(source)
    target = mods.folder / file_name(mod, "" if as_folder else ".zip")
    with writing(target):
        mod_files.share_schemas(mods.folder)
        if as_folder:
            # A removed mod that is put back has a record, by which its edits are still the player's.
            was_removed = origin.resolve().is_relative_to((mods.home.folder / SET_ASIDE).resolve())
            record = {RECORD: record_of((was_removed and record_in(origin)) or digests_of(source))}
            disk.write_folder(target, {file.name: file.read() for file in source.files} | record)
        else:
            mod_files.pack(source, mod, target)
    return target


def _update(mods: Mods, mod: Mod, new: Source, origin: Path) -> Report:
    before = mods.installed
    with part(0.5, f"Updating {mod.name}"), writing(mod.path, "update"):
        if mod.path.is_dir() and mod_files.can_unpack(new):
            with opened(mod.path) as mine:
                update = Update(mod.path, mine, new)
                _refuse_mistakes(mod, update.settle(partial(_problems_as, mods, mod)))
                is_news, has_set_aside = update.is_news, bool(update.to_set_aside)
                notes = update.carry_out(mods.home.folder)
        else:
            is_news = has_set_aside = bool(notes := _swap(mods, mod, new, origin))
    with part(0.5):
        mods.reload()
    mod = mods[mod.id]
    headline = f"Updated {mod.name} in {mod.path}: {mod.holds}."
    notes += [] if mod.on else [f"{mod.name} is still off."]
    notes += _spoilt(before, mods, "needs what the old version had")
    return Report(mod, headline if is_news else f"{mod.name} is already up to date.", notes, has_set_aside)


def _swap(mods: Mods, mod: Mod, new: Source, origin: Path) -> list[str]:
    """A zip or a lone file has no files to keep one by one, so all of it is set aside."""
    with suppress(ContentError), opened(mod.path) as old:
        if digests_of(old) == digests_of(new):
            return []
    _refuse_mistakes(mod, _problems_as(mods, mod, new))
    aside = _set_aside(mods, mod.path, "old")
    try:
        _write(mods, new, mod.id, origin)
    except SetupError:
        _move(aside, mod.path)
        raise
    return [f"The version that you had is now {aside}"]


def _problems_as(mods: Mods, mod: Mod, source: Source) -> Sequence[Problem]:
    """Those that the mod would have with these files."""
    base = mod.before or mods.content
    try:
        lay(read_source(source, mod.file, base.games, mods.image_cache), base, mod.file)
    except ContentError as error:
        return error.problems
    return ()


def _refuse_mistakes(mod: Mod, of_new_version: Sequence[Problem]) -> None:
    if of_new_version and not mod.problems:
        refusal = f"{mod.name} is left as it was, since the new version would not load:"
        raise SetupError(f"{refusal} {ContentError(of_new_version)}")


def _set_aside(mods: Mods, path: Path, why: str) -> Path:
    aside = aside_folder(mods.home.folder, why) / path.name
    aside.parent.mkdir(parents=True)
    if path.is_symlink():  # which may be relative, and would then lead nowhere
        aside.symlink_to(path.resolve(), path.is_dir())
        path.unlink()
    else:
        _move(path, aside)
    return aside


def _move(path: Path, to: Path) -> None:
    """Where Windows refuses a rename, `shutil.move` would copy, and then delete only some of the files."""
    try:
        disk.patiently(partial(path.rename, to))
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        shutil.move(path, to)


def _spoilt(before: Sequence[Mod], mods: Mods, why: str) -> list[str]:
    sound = {mod.path for mod in before if not mod.problems}
    spoilt = (mod for mod in mods.installed if mod.problems and mod.path in sound)
    return [f"{mod.name} {why}, and no longer loads: {mod.locate(mod.problems[0])}" for mod in spoilt]
