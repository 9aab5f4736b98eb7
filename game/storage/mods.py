"""The player's mods: which there are, in what order they load, and the Content that they add up to."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from os.path import isdir
from pathlib import Path
from threading import RLock
from unicodedata import normalize

from game.logic.content import Content, ContentError, load_content, shipped_content
from game.logic.content.layer import Layer, is_yaml
from game.logic.content.merging import claims, merged
from game.logic.content.problems import Problem
from game.logic.content.sources import blamed_on, is_litter, readable
from game.logic.english import counted, listed, unknown
from game.logic.errors import SetupError
from game.logic.kernel.codec import dump, load
from game.logic.kernel.game import Game
from game.resources import ASSETS, CONTENT
from game.storage import mod_files
from game.storage.file_names import file_name
from game.storage.formats import Format
from game.storage.home import Home
from game.storage.mod_files import ARCHIVES, mod_id, opened, read_mod, stamp

MAX_NAME = 40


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


@dataclass
class _Choices:
    order: list[str] = field(default_factory=list)
    off: list[str] = field(default_factory=list)


CHOICES = Format[_Choices]("mod list", dump, partial(load, _Choices))


class Mods:
    """Get one from `mods_of`. Methods that change anything reload, and raise SetupError with a message."""

    def __init__(self, home: Home) -> None:
        self.folder = home.folder / "mods"
        """Where mods go. It may not exist until one is installed or created."""
        self.installed: tuple[Mod, ...] = ()
        """In load order: the player's, then any newcomers by name. The shipped content comes before all."""
        self.content = self._shipped = shipped_content()
        """A new object after each change; one in use is never altered."""
        self.shipped_problems: tuple[Problem, ...] = ()
        """Mistakes made in content/ since the start. Its last good version stays in use."""
        self._home = home
        self._choices = home.read("mods.json", CHOICES) or _Choices()
        self._stamps: dict[Path, object] = {CONTENT: stamp(CONTENT)}
        self._paths: list[Path] = []
        self._read: dict[Path, tuple[Mapping[str, Game], Layer | ContentError]] = {}
        """Each with the games that came before it, since it may name them."""
        self._last_good: dict[Path, tuple[Mapping[str, Game], Layer]] = {}

    def __getitem__(self, mod: str) -> Mod:
        known = {each.id: each for each in reversed(self.installed)}
        if mod not in known:
            raise SetupError(unknown("mod", mod, known))
        return known[mod]

    def reload(self) -> bool:
        """Read whatever has changed in the mods folder or in content/, and say whether anything had."""
        paths = [path for path in _entries(self.folder) if _may_be_mod(path)]
        before, self._stamps = self._stamps, {path: stamp(path) for path in (CONTENT, *paths)}
        if before == self._stamps:
            return False
        if before[CONTENT] != self._stamps[CONTENT]:
            self._reload_shipped()
        self._paths = paths
        self._read = {
            path: read for path, read in self._read.items() if before[path] == self._stamps.get(path)
        }
        self._merge()
        return True

    def switch(self, mod: str, on: bool) -> None:
        known, others = self[mod].id, [other for other in self._choices.off if other != mod]
        self._choices.off = others if on else [*others, known]
        self._keep_choices()

    def reorder(self, mod: str, place: int) -> None:
        """Move a mod to a place in the load order, from 0."""
        self._choices.order = [other.id for other in self.installed if other.id != mod]
        self._choices.order.insert(max(0, place), self[mod].id)
        self._keep_choices()

    def install(self, path: Path) -> Mod:
        """Copy in a zip or folder, such as one of `examples`. It may have problems, if it is safe to open."""
        with opened(path) as source:
            if not any(is_yaml(file.name) or "decks/" in file.name.lower() for file in source.files):
                raise SetupError(f"{path.name} is not a mod: it holds no .yaml files")
            mod = mod_id(normalize("NFC", source.title))
            if mod_files.can_unpack(source):
                return self._add(mod, partial(mod_files.unpack, source))
            return self._add(mod, partial(mod_files.pack, source, mod), ".zip")

    def export(self, mod: str) -> Path:
        """Write the mod as a zip in exports/ of the data folder, and return the zip's path."""
        target = self._home.folder / "exports" / file_name(mod, ".zip")
        with opened(self[mod].path) as source, _writing(target):
            mod_files.pack(source, file_name(mod), target)
        return target

    def create(self, name: str, *, examples: bool = True) -> Mod:
        """A new folder with a mod.yaml and, with `examples`, a card and a deck to start from."""
        name = " ".join(name.split())
        if not any(map(str.isalnum, name)) or len(name) > MAX_NAME or not name.isprintable():
            raise SetupError(f"A mod's name needs a letter or digit, and has {MAX_NAME} characters at most.")
        return self._add(mod_id(name), partial(mod_files.write_starter, name=name, examples=examples))

    def examples(self) -> list[Mod]:
        """The mods that ship with the game and are not installed. Pass one's `path` to `install`."""
        installed = {mod.id for mod in self.installed}
        paths = (path for path in _entries(ASSETS / "mods") if path.name not in installed)
        return [Mod(path.name, path, False, self.read(path)) for path in paths]

    def read(self, path: Path, games: Mapping[str, Game] | None = None) -> Layer:
        """What a mod says, installed or not. Raises ContentError."""
        return read_mod(path, games or self.content.games, self._home.folder / "cache" / "mods")

    def _add(self, mod: str, write: Callable[[Path], None], suffix: str = "") -> Mod:
        self.reload()
        path = self.folder / file_name(mod, suffix)
        mod = mod_id(path.name)  # a very long one is cut short
        for twin in (other for other in self.installed if other.id == mod):
            raise SetupError(f'There is already a mod "{mod}". To replace it, first delete {twin.path}')
        with _writing(path):
            mod_files.share_schemas(self.folder)
            write(path)
        self._choices.order = [*(other.id for other in self.installed), mod]
        self._choices.off = [other for other in self._choices.off if other != mod]
        self._keep_choices()
        return self[mod]

    def _keep_choices(self) -> None:
        self._home.write("mods.json", CHOICES, self._choices)
        if not self.reload():
            self._merge()

    def _reload_shipped(self) -> None:
        try:
            with blamed_on(CONTENT.name):
                self._shipped, self.shipped_problems = load_content(CONTENT, Content({}, {}, {})), ()
        except ContentError as error:
            self.shipped_problems = tuple(error.problems)

    def _try_reading(self, path: Path, games: Mapping[str, Game]) -> Layer | ContentError:
        if path not in self._read or self._read[path][0] != games:
            try:
                self._read[path] = games, self.read(path, games)
            except ContentError as error:
                self._read[path] = games, error
        return self._read[path][1]

    def _merge(self) -> None:
        places = {mod: place for place, mod in enumerate(self._choices.order)}
        content, mods = self._shipped, list[Mod]()
        self._last_good = {path: good for path, good in self._last_good.items() if path in self._paths}
        for path in sorted(self._paths, key=lambda path: places.get(mod_id(path.name), len(places))):
            mod = Mod(mod_id(path.name), path, mod_id(path.name) not in self._choices.off)
            if twin := next((other for other in mods if other.id == mod.id), None):
                message = f'"{twin.file}" is the same mod; delete or rename one of the two'
                mods.append(replace(mod, problems=(Problem(mod.file, 1, message),)))
            else:
                content, mod = self._lay(mod, content)
                mods.append(mod)
        conflicts = list(_conflicts(mods))
        self.content = content
        self.installed = tuple(
            replace(mod, conflicts=tuple(each for each in conflicts if mod.id in (each.winner, each.loser)))
            for mod in mods
        )

    def _lay(self, mod: Mod, base: Content) -> tuple[Content, Mod]:
        """A mod that is off is tried all the same, so that its problems show before it is switched on."""
        read = self._try_reading(mod.path, base.games)
        if isinstance(read, ContentError):
            mod = replace(mod, problems=tuple(read.problems))
        else:
            try:
                with blamed_on(mod.file):
                    content = merged(base, read)
            except ContentError as error:
                mod = replace(mod, layer=read, problems=tuple(error.problems))
            else:
                self._last_good[mod.path] = base.games, read
                return content if mod.on else base, replace(mod, layer=read, loaded=mod.on)
        games, earlier = self._last_good.get(mod.path, ({}, None))
        if mod.on and earlier and games.items() <= base.games.items():  # its own may be based on those
            with suppress(ContentError), blamed_on(mod.file):  # what it needed may have gone since
                return merged(base, earlier), replace(mod, layer=earlier, loaded=True)
        return base, mod


_kept = lru_cache(maxsize=4)(Mods)
_RELOADING = RLock()
"""A LAN host asks from a thread of its own."""


def mods_of(home: Home) -> Mods:
    """The home's one Mods, brought up to date with the disk."""
    with _RELOADING:
        mods = _kept(home)
        mods.reload()
    return mods


def installed_content(home: Home) -> Content:
    """The shipped content with every mod that is on. Each broken one is skipped, and gets one notice."""
    mods = mods_of(home)
    for mod in (mod for mod in mods.installed if mod.on and mod.problems):
        fate = "keeps its last good version" if mod.loaded else "is skipped"
        more = f" (and {len(mod.problems) - 1} more)" if mod.problems[1:] else ""
        home.notify_once(f'The mod "{mod.name}" {fate}: {mod.problems[0]}{more}')
    return mods.content


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.glob("*"), key=lambda path: path.name.casefold())


def _may_be_mod(path: Path) -> bool:
    is_file = path.suffix.lower() in ARCHIVES or is_yaml(path.name.removesuffix(".txt"))
    return not is_litter(path.name) and (is_file or isdir(path))  # noqa: PTH112 (Path.is_dir may raise)


def _conflicts(mods: list[Mod]) -> Iterator[Conflict]:
    said: dict[str, list[tuple[str, object]]] = {}
    for mod in mods:
        for what, value in claims(mod.layer) if mod.loaded and mod.layer else ():
            said.setdefault(what, []).append((mod.id, value))
    for what, (*earlier, (winner, final)) in said.items():
        yield from (Conflict(what, winner, loser) for loser, value in earlier if value != final)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(f"Could not write {path}: {error.strerror}.") from None
