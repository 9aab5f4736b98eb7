"""The decks that a game offers, each with what it holds, kept in step with the files."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property
from time import perf_counter

from game.logic.content import Content
from game.logic.english import counted
from game.logic.kernel.cards import Face
from game.logic.kernel.game import Game
from game.logic.kernel.vocabulary import TYPES
from game.storage.home import Home
from game.storage.mods import Mod, installed_content, mods_of
from game.storage.table_mods import TableMod, table_mods

_SHOWCASE = 3
_LOOK_EVERY = 0.5
_REST_PER_LOOK = 50
"""Times as long as a look took, so that mods with thousands of files do not make the window stutter."""


@dataclass(frozen=True)
class DeckOffer:
    """A deck's cards are looked up only when it comes into sight, since mods may bring hundreds."""

    id: str
    name: str
    game: str
    content: Content

    @cached_property
    def faces(self) -> list[Face]:
        pack = self.content.pack(self.game, (self.id,))
        return [pack.faces[card] for card in pack.cards]

    @cached_property
    def holdings(self) -> list[tuple[Face, int]]:
        """A face for each family and how many there are of it, the cheapest first."""
        counts = Counter(face.family for face in self.faces)
        first = {face.family: face for face in reversed(self.faces)}
        return sorted(((first[family], count) for family, count in counts.items()), key=lambda e: e[0].cost)

    @cached_property
    def showcase(self) -> list[Face]:
        """Its costliest cards, the best last."""
        faces = (face for face, _ in self.holdings)
        return sorted(faces, key=lambda face: (face.cost, face.strength, face.points))[-_SHOWCASE:]

    @cached_property
    def size(self) -> str:
        return counted(len(self.faces), "card")

    @cached_property
    def makeup(self) -> list[str]:
        """Such as "14 minions"; nothing, for cards without types."""
        types = Counter(face.type for face in self.faces)
        return [counted(types[kind], kind) for kind in TYPES if types[kind]]


class OfferedDecks:
    def __init__(self, home: Home, game: Game) -> None:
        self._home, self.game, self._look_in = home, game, _LOOK_EVERY
        self._read()

    def _read(self) -> None:
        """`decks` is by id: the game's own, then those of mods and then the rest, each by name."""
        content = installed_content(self._home)
        self.has_gone = self.game.id not in content.games
        if self.has_gone:
            return
        self.game = game = content.games[self.game.id]
        decks = content.decks_for(game.id).values()
        in_order = sorted(
            decks, key=lambda deck: (deck.id != game.deck, ":" not in deck.id, deck.name.casefold())
        )
        self.decks = {deck.id: DeckOffer(deck.id, deck.name, game.id, content) for deck in in_order}
        self.content, self._mods = content, mods_of(self._home).installed
        self._mods_by_decks: dict[tuple[str, ...], list[TableMod]] = {}

    def mods_at(self, decks: Iterable[str], switched: Container[str]) -> list[TableMod]:
        """Those that bear on a table with these decks, and those `switched`, which may be switched back."""
        if (ids := tuple(decks)) not in self._mods_by_decks:
            pack = self.content.pack(self.game.id, ids)
            self._mods_by_decks[ids] = table_mods(self._mods, self.content, self.game, pack, switched)
        return self._mods_by_decks[ids]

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
            self._read()

    def out_of_date(self, decks: Iterable[str]) -> Mod | None:
        """A mod that has broken, so that one of those decks holds cards from its last good version."""
        chosen = [self.decks[deck] for deck in decks if deck in self.decks]
        ids = {deck.id for deck in chosen} | {face.family for deck in chosen for face in deck.faces}
        for mod in (mod for mod in self._mods if mod.problems and mod.loaded):
            changes = mod.layer.changes if mod.layer else ()
            if ids.intersection(changes) or any(each.startswith(f"{mod.id}:") for each in ids):
                return mod
        return None
