"""The decks on offer while a table is being laid, kept in step with the files."""

from collections.abc import Iterable
from time import perf_counter

from game.logic.kernel.game import Game
from game.scenes.setup.decks import offers
from game.storage.home import Home
from game.storage.mods import Mod, installed_content, mods_of

_LOOK_EVERY = 0.5
_REST_PER_LOOK = 50
"""Times as long as a look took, so that mods with thousands of files do not make the window stutter."""


class DeckShelf:
    def __init__(self, home: Home, game: Game) -> None:
        self.content = installed_content(home)
        self.decks = offers(game, self.content)
        self._home, self._game = home, game
        self._mods = mods_of(home).installed
        self._look_in = _LOOK_EVERY

    def update(self, seconds: float) -> None:
        self._look_in -= seconds
        if self._look_in <= 0:
            self.look()

    def look(self) -> None:
        """`decks` becomes a new object if any file has changed."""
        began, mods = perf_counter(), mods_of(self._home)
        if (mods.content, mods.installed) == (self.content, self._mods):
            self._look_in = max(_LOOK_EVERY, _REST_PER_LOOK * (perf_counter() - began))
        else:
            self.content, self._mods = installed_content(self._home), mods.installed
            self.decks = offers(self._game, self.content)

    def out_of_date(self, decks: Iterable[str]) -> Mod | None:
        """A mod that has broken, so that one of those decks holds cards from its last good version."""
        chosen = [self.decks[deck] for deck in decks if deck in self.decks]
        ids = {deck.id for deck in chosen} | {face.family for deck in chosen for face in deck.faces}
        for mod in (mod for mod in self._mods if mod.problems and mod.loaded):
            changes = mod.layer.changes if mod.layer else ()
            if ids.intersection(changes) or any(each.startswith(f"{mod.id}:") for each in ids):
                return mod
        return None
