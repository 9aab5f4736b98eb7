"""Bringing a mod's folder to another version, with nothing lost that the player wrote.

Each file is compared three ways: as it was installed, as it is now, and as the new version has it.
"""

import hashlib
import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from game.logic.content.problems import Problem
from game.logic.content.sources import File, Source, spelling
from game.logic.english import counted, listed
from game.storage import disk

RECORD = ".installed.json"
"""In the mod's folder, so that it moves with the mod. The dot keeps it from being loaded or exported."""
SET_ASIDE = "set-aside"
_MOST_NAMED = 5

Digests = Mapping[str, str]
"""By the `spelling` of each file's name, since some systems take two spellings for one file."""


def digests_of(source: Source) -> dict[str, str]:
    return {spelling(file.name): _digest(file.read()) for file in source.files}


def _digest(data: bytes) -> str:
    """Git and editors change a text file's line ends and byte-order mark unasked, which is no edit."""
    if b"\0" not in data:
        data = b"\n".join(data.removeprefix(b"\xef\xbb\xbf").splitlines())
    return hashlib.sha256(data).hexdigest()[:32]


def record_in(folder: Path) -> Digests | None:
    """What was installed there, if that is known."""
    with suppress(OSError, ValueError, RecursionError):
        match json.loads((folder / RECORD).read_bytes()):
            case {"files": dict(files)}:
                return files
    return None


def record_of(digests: Digests) -> bytes:
    return json.dumps({"files": digests}, indent=1).encode()


def aside_folder(data_folder: Path, why: str) -> Path:
    """A folder that does not exist yet, such as set-aside/removed-1. Nothing there is loaded or deleted."""
    return disk.first_free(data_folder / SET_ASIDE / why)


class Update:
    """Its sets hold the `spelling` of each file's name."""

    def __init__(self, folder: Path, mine: Source, new: Source) -> None:
        self.folder, self.mine, self.new, self._record = folder, mine, new, record_in(folder)
        was, now, self._digests = self._record or {}, digests_of(self.mine), digests_of(self.new)
        self._differing = {key for key in {*now, *self._digests} if now.get(key) != self._digests.get(key)}
        self._edited = {key for key in self._differing if now.get(key) != was.get(key)}
        self._clashing = {key for key in self._edited if self._digests.get(key) != was.get(key)}
        self._kept = {key for key in self._edited if key in now or key not in self._clashing}
        """The files that stay as the player has them, which may be deleted."""
        if self._record is None:  # a file that differs is then most likely just the old version's
            self._kept -= self._clashing
        self._would_not_load: set[str] = set()

    def settle(self, problems_of: Callable[[Source], Sequence[Problem]]) -> Sequence[Problem]:
        """Give up those of the player's files that would stop the mod from loading.

        Returns the new version's own mistakes, if giving up all of them would not help.
        """
        problems = problems_of(self._result()) if self._differing else ()
        if problems and (its_own := problems_of(self.new) if self._kept else problems):
            return its_own
        while problems:
            self._would_not_load |= (suspects := self._suspects(problems))
            self._kept -= suspects
            problems = problems_of(self._result()) if self._kept else ()
        return ()

    def _suspects(self, problems: Sequence[Problem]) -> set[str]:
        """The files that the mistakes name, or else the likeliest kind of edit to have caused them."""
        said = spelling("\n".join(map(str, problems)))
        blamed = self._kept & {spelling(problem.file) for problem in problems}
        named = {key for key in self._kept if f" {key}" in said or f'"{key}"' in said}
        deleted = {key for key in self._kept if not self.mine.find(key)}
        rewritten = {key for key in self._kept if self.new.find(key)}
        return set(blamed or named or self._kept & self._clashing or deleted or rewritten or self._kept)

    @property
    def _taken(self) -> set[str]:
        """The files that become as the new version has them."""
        return self._differing - self._kept

    def _result(self) -> Source:
        taken = self._taken
        staying = (file for file in self.mine.files if spelling(file.name) not in taken)
        return Source(self.new.title, [*staying, *_files(self.new, taken)])

    @property
    def to_set_aside(self) -> list[tuple[str, list[File], str]]:
        """Files that will not be in use, between the name of their folder and the words that tell of them."""
        kinds = (
            ("new", _files(self.new, self._kept & self._clashing), _BOTH_CHANGED),
            ("yours", _files(self.mine, self._would_not_load), _WOULD_NOT_LOAD),
            # Even what was installed may be the player's work, come back in their own or a friend's zip.
            ("old", _files(self.mine, self._taken - self._would_not_load), _GAVE_WAY),
        )
        return [(why, files, words) for why, files, words in kinds if files]

    def carry_out(self, data_folder: Path) -> list[str]:
        """Returns sentences on what was done, and none if all was as it should be. Raises OSError."""
        taken = self._taken
        notes = [*self._summary(taken)]
        for why, files, words in self.to_set_aside:
            aside = aside_folder(data_folder, why) / self.folder.name
            disk.write_folder(aside, {file.name: file.read() for file in files})
            notes.append(words.format(files=_named(files), aside=aside))
        written = {file.name: file.read() for file in _files(self.new, taken)}
        # The player's own export differs in nothing, and must not turn their edits into the author's work.
        if self._differing or self._record is None:
            written[RECORD] = record_of(self._digests)
        disk.change_folder(self.folder, [file.name for file in _files(self.mine, taken)], written)
        return notes

    def _summary(self, taken: Collection[str]) -> Iterator[str]:
        done = {
            "Replaced": [file for file in _files(self.new, taken) if self.mine.find(file.name)],
            "Added": [file for file in _files(self.new, taken) if not self.mine.find(file.name)],
            "Removed": [file for file in _files(self.mine, taken) if not self.new.find(file.name)],
            "Kept your": [
                file
                for file in _files(self.mine, self._kept)
                if spelling(file.name) not in self._clashing or not self.new.find(file.name)
            ],
        }
        yield from (f"{verb} {_named(files)}." for verb, files in done.items() if files)
        if deleted := [file for file in _files(self.new, self._kept) if not self.mine.find(file.name)]:
            yield f"Left out {_named(deleted)}, which you had deleted."

    @property
    def is_news(self) -> bool:
        """Whether the version is another than the one installed."""
        return bool(self._taken or self._clashing)


_BOTH_CHANGED = "You and the new version both changed {files}. Yours is in use, and the new one is in {aside}"
_WOULD_NOT_LOAD = "The new version would not load with your {files}. Yours is now in {aside}"
_GAVE_WAY = "The earlier {files} can still be found in {aside}"


def _files(source: Source, keys: Iterable[str]) -> list[File]:
    return [file for key in sorted(keys) if (file := source.find(key))]


def _named(files: Sequence[File]) -> str:
    names, rest = [file.name for file in files[:_MOST_NAMED]], len(files) - _MOST_NAMED
    return listed([*names, counted(rest, "more file")] if rest > 0 else names)
