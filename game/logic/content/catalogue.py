"""All the games, cards and decks there are, and the pack that a table makes of them."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.logic.content.definitions import Deck, Entry, Family
from game.logic.content.fitness import deck_problems
from game.logic.content.problems import ContentError, Place
from game.logic.content.slots import Machine
from game.logic.engines import engine_of
from game.logic.english import keyword, unknown
from game.logic.errors import SetupError
from game.logic.kernel.card_text import with_text
from game.logic.kernel.cards import Art, Card, Face, Image
from game.logic.kernel.game import Game
from game.logic.kernel.options import Options
from game.logic.kernel.pack import Pack
from game.logic.kernel.suits import Suit

_SPELT_OUT = re.compile(r"(?P<name>.*) =(?P<cards>( [\w:]+\*[0-9]{1,3})+)")


def spelt_out(deck: Deck) -> str:
    """An id for a deck that no Content holds, from which a bot or another machine can rebuild it."""
    return f"{deck.name} =" + "".join(f" {entry.family}*{entry.count}" for entry in deck.entries)


@dataclass(frozen=True)
class ModPreset:
    """One that a mod adds to a game."""

    options: Options
    deck: str
    """Its id, if it names one."""
    place: Place = field(repr=False, compare=False)


@dataclass(frozen=True, eq=False)
class Content:
    games: Mapping[str, Game]
    families: Mapping[str, Family]
    decks: Mapping[str, Deck]
    machine: Machine | None = None
    presets: Mapping[tuple[str, str], ModPreset] = field(default_factory=dict)
    """By game and name."""
    backs: Mapping[str, Art] = field(default_factory=dict)
    """By game."""
    suits: Mapping[str, Suit] = field(default_factory=dict)
    """And colours, by name."""
    _packs: dict[tuple[str, tuple[str, ...]], Pack] = field(default_factory=dict, init=False, repr=False)
    _typed: dict[str, dict[Card, Face]] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def hash(self) -> str:
        """Changes with what the files say, and not with their comments or layout."""
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]

    def game(self, typed: str) -> Game:
        """A mod's game also goes by its short id, unless a shipped or later one has it. Raises SetupError."""
        mod, colon, _ = keyword(typed).partition(":")
        if colon and not any(game.startswith(f"{mod}:") for game in self.games):
            raise SetupError(f'the game "{typed}" needs the mod "{mod}" to be installed and on')
        if keyword(typed) not in self._games_by_name:
            raise SetupError(unknown("game", typed, self._games_by_name))
        return self._games_by_name[keyword(typed)]

    @cached_property
    def _games_by_name(self) -> dict[str, Game]:
        return {key.rpartition(":")[2]: game for key, game in self.games.items()} | dict(self.games)

    @cached_property
    def duels(self) -> list[Game]:
        """The games to which each seat brings a deck."""
        return [game for game in self.games.values() if engine_of(game).own_decks]

    def decks_for(self, game: str) -> dict[str, Deck]:
        return {deck.id: deck for deck in self.decks.values() if self.deals(game, deck)}

    def deals(self, game: str, deck: Deck) -> bool:
        """A game that keeps its parent's deck may be played with its parent's other decks too."""
        about = self.games[game]
        kin = {game, *(parent for parent in about.based_on if self.games[parent].deck == about.deck)}
        return deck.id == about.deck or not kin.isdisjoint(deck.games)

    def games_dealing(self, deck: Deck) -> list[Game]:
        return [game for game in self.games.values() if game.id in deck.games or game.deck == deck.id]

    def usual_pack(self, game: Game) -> Pack:
        return self.pack(game.id, (game.deck,))

    def presets_for(self, game: str) -> dict[str, Options]:
        """The game's own mixes of options, then those of mods."""
        modded = {name: preset.options for (each, name), preset in self.presets.items() if each == game}
        return engine_of(self.games[game]).presets(self.games[game]) | modded

    def preset_decks_for(self, game: str) -> dict[str, str]:
        """The ids of the decks that some of those name."""
        modded = {name: preset.deck for (each, name), preset in self.presets.items() if each == game}
        return {name: deck for name, deck in (self.games[game].preset_decks | modded).items() if deck}

    def pack(self, game: str, deck_ids: tuple[str, ...]) -> Pack:
        if (game, deck_ids) not in self._packs:
            self._packs[game, deck_ids] = self._make_pack(game, deck_ids)
        return self._packs[game, deck_ids]

    def typed_faces(self, game: str) -> dict[Card, Face]:
        """Every card with a type, whether or not a deck holds it, with its rules text."""
        if game not in self._typed:
            self._typed[game] = self._read_typed_faces(game)
        return dict(self._typed[game])

    def _read_typed_faces(self, game: str) -> dict[Card, Face]:
        faces = [
            face for family in self.families.values() for face in family.faces(self.games[game]) if face.type
        ]
        names = {face.card: face.name for face in faces}
        return {face.card: with_text(face, names) for face in faces}

    def faces_in(self, deck: Deck, game: Game) -> list[Face]:
        """Each as often as the deck holds it."""
        held = (entry for entry in deck.entries if entry.family in self.families)
        return [face for entry in held for face in self.families[entry.family].faces(game) * entry.count]

    def knows_deck(self, deck_id: str) -> bool:
        return deck_id in self.decks or keyword(deck_id) in self.decks or bool(_SPELT_OUT.fullmatch(deck_id))

    def _deck(self, game: str, deck_id: str) -> Deck:
        if spelt := _SPELT_OUT.fullmatch(deck_id):
            pairs = (entry.split("*") for entry in spelt["cards"].split())
            entries = tuple(Entry(family, int(count)) for family, count in pairs)
            deck = Deck(deck_id, spelt["name"], (game,), entries, Place(spelt["name"], 1))
            if problems := deck_problems(deck, self.families, self.games):
                raise ContentError(problems)
            return deck
        offered = self.decks_for(game)
        by_short_id = {key.rpartition(":")[2]: deck for key, deck in offered.items()}
        if named := (by_short_id | offered).get(keyword(deck_id)):
            return named
        raise SetupError(unknown("deck", deck_id, offered))

    def _make_pack(self, game: str, deck_ids: tuple[str, ...]) -> Pack:
        decks, about = [self._deck(game, deck_id) for deck_id in deck_ids], self.games[game]
        faces = [self.faces_in(deck, about) for deck in decks]
        dealt = {face.card: face for deck in faces for face in deck}
        return Pack(
            deck_ids=tuple(deck.id for deck in decks),
            decks=tuple(tuple(face.card for face in deck) for deck in faces),
            faces=self.typed_faces(game) if engine_of(about).own_decks else dealt,
            content_hash=self.hash,
            deck_names=tuple(deck.name for deck in decks),
            back=self.backs.get(game, ""),
            room=about.room if isinstance(about.room, Image) else None,
        )
