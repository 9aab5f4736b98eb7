"""The player's mods: which there are, in what order they load, and the Content that they add up to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from threading import RLock

from game.logic.content import Content, ContentError, load_content, shipped_content
from game.logic.content.problems import Problem
from game.logic.content.sources import blamed_on, spelling
from game.logic.english import listed, unknown
from game.logic.errors import SetupError
from game.logic.kernel.codec import dump, load
from game.logic.kernel.game import Game
from game.progress import part
from game.resources import ASSETS, CONTENT
from game.storage import disk, mod_files, mod_starter
from game.storage.file_names import file_name
from game.storage.formats import Format
from game.storage.home import Home
from game.storage.mod_files import Stamp, mod_id, mods_in, read_mod, stamp, writing
from game.storage.mod_loading import Conflict, Loader, Mod

__all__ = ["EXAMPLES", "MAX_NAME", "Conflict", "Mod", "Mods", "installed_content", "mods_of"]

MAX_NAME = 40
NEW_MOD = "My mod"
"""The name that the Workshop suggests."""
EXAMPLES = ASSETS / "mods"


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
        self.home, self.image_cache = home, home.cache / "mods"
        self._choices = home.read("mods.json", CHOICES) or _Choices()
        self._loader = Loader(self.image_cache)
        self._stamps = {CONTENT: stamp(CONTENT)}
        self._one_thread = RLock()
        """A LAN host loads from a thread of its own, and so does the window."""

    def __getitem__(self, mod: str) -> Mod:
        known = {each.id: each for each in reversed(self.installed)}
        if mod not in known:
            raise SetupError(unknown("mod", mod, known))
        return known[mod]

    def named(self, name: str) -> Mod:
        """By the name of its folder or zip, its id, or the name that it gives itself."""
        ways: list[Callable[[Mod], bool]] = [
            lambda mod: name == mod.path.name,
            lambda mod: spelling(name) == mod.id,
            lambda mod: spelling(name) == spelling(mod.name),
            lambda mod: any(map(str.isalnum, name)) and mod_id(name) == mod.id,
        ]
        for found in filter(None, ([*filter(way, self.installed)] for way in ways)):
            if found[1:]:
                raise SetupError(
                    f'"{name}" could mean {listed((mod.file for mod in found), "or")}; say which'
                )
            return found[0]
        raise SetupError(unknown("mod", name, (mod.id for mod in self.installed)))

    def look(self) -> dict[Path, Stamp] | None:
        """How the files of content/ and of each mod stand, if that is not as they were last loaded."""
        stamps = {path: stamp(path) for path in (CONTENT, *mods_in(self.folder))}
        return None if stamps == self._stamps else stamps

    def reload(self) -> bool:
        """Read whatever has changed in the mods folder or in content/, and say whether anything had."""
        with self._one_thread:
            if stamps := self.look():
                self._load(stamps)
        return bool(stamps)

    def prepare(self) -> None:
        """Work out ahead what any table or list of a duel's cards needs, which is slow if there are many."""
        for game in self.content.duels:
            self.content.usual_pack(game)

    def catch_up(self) -> None:
        with part(0.95):
            self.reload()
        self.prepare()

    def switch(self, mod: str, on: bool) -> None:
        known, others = self[mod].id, [other for other in self._choices.off if other != mod]
        self._choices.off = others if on else [*others, known]
        self._keep_choices()

    def reorder(self, mod: str, place: int) -> None:
        """Move a mod to a place in the load order, from 0."""
        self._choices.order = [other.id for other in self.installed if other.id != mod]
        self._choices.order.insert(max(0, place), self[mod].id)
        self._keep_choices()

    def put_last(self, mod: str) -> Mod:
        """For one that has just been written, whatever was chosen for an earlier mod of that id."""
        self._choices.order = [*(other.id for other in self.installed if other.id != mod), mod]
        self._choices.off = [other for other in self._choices.off if other != mod]
        self._keep_choices()
        return self[mod]

    def create(self, name: str, *, examples: bool = True, game: Game | None = None) -> Mod:
        """A new folder with a mod.yaml. Its `examples` are a card and a deck, or a game based on `game`."""
        name = " ".join(name.split())
        if not any(map(str.isalnum, name)) or len(name) > MAX_NAME or not name.isprintable():
            raise SetupError(f"A mod's name needs a letter or digit, and has {MAX_NAME} characters at most.")
        self.reload()
        folder = self.folder / file_name(mod_id(name))
        for twin in (other for other in self.installed if other.id == mod_id(folder.name)):
            raise SetupError(f'There is already a mod "{twin.id}". Choose another name, or remove that mod.')
        files = mod_starter.bare_files(name)
        if game:
            files |= mod_starter.game_files(name, mod_id(folder.name), game, self.content)
        elif examples:
            files |= mod_starter.deck_files(name, folder.name)
        with writing(folder):
            mod_files.share_schemas(self.folder)
            disk.write_folder(folder, {file: text.encode() for file, text in files.items()})
        return self.put_last(mod_id(folder.name))

    def examples(self) -> list[Mod]:
        """The mods that ship with the game and are not installed."""
        installed = {mod.id for mod in self.installed}
        paths = (path for path in mods_in(EXAMPLES) if path.name not in installed)
        read = partial(read_mod, games=self.content.games, cache=self.image_cache)
        return [Mod(path.name, path, False, read(path)) for path in paths]

    def _keep_choices(self) -> None:
        self.home.write("mods.json", CHOICES, self._choices)
        with self._one_thread:
            self._load(self.look() or self._stamps)

    def _load(self, stamps: dict[Path, Stamp]) -> None:
        if stamps[CONTENT] != self._stamps[CONTENT]:
            self._reload_shipped()
        places = {mod: place for place, mod in enumerate(self._choices.order)}
        paths = sorted([*stamps][1:], key=lambda path: places.get(mod_id(path.name), len(places)))
        in_order = {path: stamps[path] for path in paths}
        self.content, self.installed = self._loader.load(self._shipped, in_order, self._choices.off)
        self._stamps = stamps  # last, so that no other thread takes the old Content to be up to date

    def _reload_shipped(self) -> None:
        try:
            with blamed_on(CONTENT.name), part(0):
                self._shipped, self.shipped_problems = load_content(CONTENT, Content({}, {}, {})), ()
        except ContentError as error:
            self.shipped_problems = tuple(error.problems)


_kept = lru_cache(maxsize=4)(Mods)
_ONE_EACH = RLock()


def mods_of(home: Home) -> Mods:
    """The home's one Mods, brought up to date with the disk.

    On a window's thread, a slow load goes on behind a progress bar, and until then the mods are as they were.
    """
    with _ONE_EACH:
        mods = _kept(home)
    if mods.look():
        home.load_slowly(mods.catch_up)
    return mods


def installed_content(home: Home) -> Content:
    """The shipped content with every mod that is on. Each broken one is skipped, and gets one notice."""
    mods = mods_of(home)
    for mod in (mod for mod in mods.installed if mod.on and mod.problems):
        fate = "keeps its last good version" if mod.loaded else "is skipped"
        more = f" (and {len(mod.problems) - 1} more)" if mod.problems[1:] else ""
        home.notify_once(f'The mod "{mod.name}" {fate}: {mod.problems[0]}{more}')
    return mods.content
