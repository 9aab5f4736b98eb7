"""Mods laid one over another, with nothing read or merged again unless what it rests on has changed."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Generic, TypeVar
from unicodedata import normalize

from game.logic.content import Content, ContentError
from game.logic.content.changes import Change, changes_of
from game.logic.content.layer import Layer
from game.logic.content.merging import claims, merged
from game.logic.content.problems import Problem
from game.logic.content.sources import blamed_on, readable
from game.logic.content.warnings import warnings_of
from game.logic.english import counted, listed
from game.logic.kernel.game import Game
from game.progress import part, steps
from game.storage.mod_files import Stamp, mod_id, read_mod

T = TypeVar("T")
READING = 0.8
"""The share of a mod's loading that goes on reading it. The rest goes on merging."""


@dataclass(frozen=True)
class Conflict:
    """Two mods set one thing differently, and the later in the load order won."""

    what: str
    winner: str
    loser: str

    def __str__(self) -> str:
        return (
            f"{self.what} is set by both {self.loser} and {self.winner}; {self.winner} loads later, and wins"
        )


@dataclass(frozen=True)
class Mod:
    id: str
    """From the name of its folder or zip. Its own cards and decks are `id:card` in the Content."""
    path: Path
    on: bool
    layer: Layer | None = None
    """What it says: `cards`, `changes`, `decks`, `presets` and so on. None if it has never been readable."""
    problems: tuple[Problem, ...] = ()
    """Each has a `file` within the mod, a `line` and a `message`."""
    loaded: bool = False
    """Whether it is in the Content. If so despite its problems, that is its last good version."""
    conflicts: tuple[Conflict, ...] = ()
    """Those it won and those it lost."""
    before: Content | None = field(default=None, repr=False)
    """The Content that it is laid over."""
    after: Content | None = field(default=None, repr=False)
    """What it makes of that, or would if it were on. None if it cannot be laid."""
    in_force: Content | None = field(default=None, repr=False)
    """What all the mods add up to."""

    @property
    def name(self) -> str:
        given = self.layer and self.layer.about.get("name")
        return given or mod_id(normalize("NFC", self.path.name)).replace("_", " ").title()

    @property
    def file(self) -> str:
        """The name of its folder or zip, to be shown."""
        return readable(self.path.name)

    @property
    def about(self) -> str:
        return self.layer.about.get("about", "") if self.layer else ""

    @property
    def state(self) -> str:
        return "on" if self.loaded else "skipped" if self.on else "off"

    @property
    def holds(self) -> str:
        """Such as "3 cards, 1 deck and a card back"."""
        layer = self.layer or Layer(self.id)
        counts = {"game": len(layer.games)}
        counts |= Counter("colour" if suit.is_colour else "suit" for suit in layer.suits)
        counts |= {"card": len(layer.cards), "change": len(layer.changes)}
        counts |= {"deck": len(layer.decks) + len(layer.lists), "preset": len(layer.presets)}
        parts = [counted(count, noun) for noun, count in counts.items() if count]
        extras = {"a card back": layer.backs, "a slot machine": layer.machine}
        return listed([*parts, *(what for what, has in extras.items() if has)]) or "nothing"

    @cached_property
    def warnings(self) -> tuple[Problem, ...]:
        """It loads, but these cards cannot work. They are sought when first asked for, which takes time."""
        # A later mod's deck may deal its cards.
        content = self.in_force if self.loaded else self.after
        return tuple(warnings_of(self.layer, content)) if self.layer and content else ()

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        """The games that each entry under `change:` touches, and what it replaces there."""
        return tuple(changes_of(self.layer, self.after)) if self.layer and self.after else ()

    def locate(self, problem: Problem) -> str:
        """One of its problems or warnings, with the file's path from the mods folder."""
        return str(problem) if problem.file == self.file else f"{self.file}/{problem}"


class _Recent(Generic[T]):
    """The last two results of a slow step, so that switching a mod off and on again costs it once."""

    def __init__(self) -> None:
        self._results = deque[tuple[object, T | ContentError]](maxlen=2)

    def get(self, given: object, work: Callable[[], T]) -> T | ContentError:
        for earlier, result in self._results:
            if earlier == given:
                return result
        try:
            result = work()
        except ContentError as error:
            result = ContentError(error.problems)  # without the traceback, which holds all that was parsed
        self._results.append((given, result))
        return result


@dataclass
class _Version:
    """A mod's files as they are at one time, and what has been worked out from them."""

    stamp: Stamp
    last_good: tuple[Mapping[str, Game], Layer] | None = None
    """With the games that came before it, since it may name them."""
    layers: _Recent[Layer] = field(default_factory=_Recent)
    contents: _Recent[Content] = field(default_factory=_Recent)


class Loader:
    def __init__(self, image_cache: Path) -> None:
        self._image_cache = image_cache
        self._versions: dict[Path, _Version] = {}

    def load(
        self, shipped: Content, stamps: Mapping[Path, Stamp], off: Collection[str]
    ) -> tuple[Content, tuple[Mod, ...]]:
        """`stamps` has each mod's folder or zip, in load order."""
        earlier = self._versions
        edited = {path for path in stamps if path not in earlier or earlier[path].stamp != stamps[path]}
        self._versions = {path: earlier[path] for path in stamps if path not in edited}
        for path in edited:
            self._versions[path] = _Version(
                stamps[path], earlier[path].last_good if path in earlier else None
            )

        def work(path: Path) -> float:
            return sum(file.size for file in stamps[path]) * (1 if path in edited else 1 - READING)

        content, mods = shipped, list[Mod]()
        for path in steps(stamps, weigh=work):
            mod = Mod(mod_id(path.name), path, mod_id(path.name) not in off, before=content)
            if twin := next((other for other in mods if other.id == mod.id), None):
                message = f'"{twin.file}" is the same mod; delete or rename one of the two'
                mod = replace(mod, problems=(Problem(mod.file, 1, message),))
            else:
                mod = self._lay(mod, content, self._versions[path])
            content = mod.after if mod.loaded and mod.after else content
            mods.append(mod)
        conflicts = list(_conflicts(mods))
        return content, tuple(
            replace(
                mod,
                in_force=content,
                conflicts=tuple(each for each in conflicts if mod.id in (each.winner, each.loser)),
            )
            for mod in mods
        )

    def _lay(self, mod: Mod, base: Content, version: _Version) -> Mod:
        """A mod that is off is tried all the same, so that its problems show before it is switched on."""

        def laid(layer: Layer) -> Content | ContentError:
            return version.contents.get((base, layer), partial(lay, layer, base, mod.file))

        with part(READING, f"Loading {mod.name}"):
            read = version.layers.get(base.games, partial(read_mod, mod.path, base.games, self._image_cache))
        if isinstance(read, ContentError):
            mod = replace(mod, problems=tuple(read.problems))
        elif isinstance(content := laid(read), ContentError):
            mod = replace(mod, layer=read, problems=tuple(content.problems))
        else:
            version.last_good = base.games, read
            return replace(mod, layer=read, loaded=mod.on, after=content)
        if mod.on and version.last_good:
            games, earlier = version.last_good
            # The games that its own are based on, or the cards that it names, may have gone since.
            if games.items() <= base.games.items() and isinstance(content := laid(earlier), Content):
                return replace(mod, layer=earlier, loaded=True, after=content)
        return mod


def lay(layer: Layer, base: Content, file: str) -> Content:
    """Raises ContentError, and nothing else."""
    with blamed_on(file):
        return merged(base, layer)


def _conflicts(mods: Sequence[Mod]) -> Iterator[Conflict]:
    said: dict[str, list[tuple[str, object]]] = {}
    for mod in mods:
        for what, value in claims(mod.layer) if mod.loaded and mod.layer else ():
            said.setdefault(what, []).append((mod.id, value))
    for what, (*earlier, (winner, final)) in said.items():
        yield from (Conflict(what, winner, loser) for loser, value in earlier if value != final)
