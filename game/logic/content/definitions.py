"""Card families and decks as the files define them, and the faces that a family has in each game."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeAlias

from game.logic.content.problems import Place
from game.logic.engines import engine_of
from game.logic.english import unknown
from game.logic.kernel.alterations import altered_in
from game.logic.kernel.cards import Ability, Face
from game.logic.kernel.game import Game
from game.logic.kernel.suits import Suit
from game.logic.kernel.vocabulary import TRAIT_WORDS, ability_words

MAX_DECK = 500
NUMBERS = {
    "strength": (1, 999), "points": (0, 999), "value": (1, 99), "cost": (0, 99),
    "attack": (0, 99), "defence": (1, 99), "charges": (1, 99), "upkeep": (0, 99), "trick_points": (-99, 99),
}  # fmt: skip
SWITCHES = ("wild", "trump", "not_last", "beats_joker", "leads")
PICTURES = ("art", "face")
TRAITS = (
    "name", "flavour", *PICTURES, "scenery", *SWITCHES, "not_on", "type", *NUMBERS, "keywords", "abilities",
)  # fmt: skip
"""The keys that may differ from game to game."""
BY_SUIT = (*PICTURES, "strength", "points", "value", "trick_points")
"""The keys that may differ from suit to suit."""
OTHER_SUITS = "others"
DECK_KEYS = ("name", "game", "based_on", "cards")
Traits: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Family:
    """One entry under `cards:`, which makes a card for each of its suits or colours; or under `change:`."""

    id: str
    traits: Traits
    games: Mapping[str, Traits]
    """Traits that replace those above in one game, by its id, or by its id and one suit: "hearts spades"."""
    place: Place = field(repr=False)
    places: Mapping[tuple[str, str], Place] = field(repr=False)
    """Where each trait is written, by its game ("" at the top level) and key."""
    ambiguous: bool = False
    """Whether an earlier card has the same short id, so that this one must be typed in full."""
    firm: tuple[str, ...] = ()
    """The games whose own files give it traits that a change at the top level leaves alone."""
    palette: tuple[Suit, ...] = field(default=(), repr=False)
    """The suits or colours that it comes in, in full. Merging looks them up."""
    earlier: "Family | None" = field(default=None, repr=False, compare=False)
    """As it was before a mod changed it."""
    _faces: dict[Game, list[Face]] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def short_id(self) -> str:
        return self.id.rpartition(":")[2]

    @property
    def suits(self) -> tuple[str, ...]:
        return tuple(suit.name for suit in self.palette)

    @property
    def as_shipped(self) -> "Family":
        """Before any mod changed it."""
        return self.earlier.as_shipped if self.earlier else self

    def says(self, key: str) -> bool:
        """Whether the key is written, for any game."""
        return any(key in traits for traits in (self.traits, *self.games.values()))

    def faces(self, game: Game) -> list[Face]:
        """With the traits that this game can use."""
        if game not in self._faces:
            self._faces[game] = self._read_faces(game)
        return [*self._faces[game]]

    def _read_faces(self, game: Game) -> list[Face]:
        usable = _usable(self.traits, game)
        faces = [self._face(game, suit, usable) for suit in self.palette or [None]]
        return [self.marked(face, game) for face in faces] if self.earlier or ":" in self.id else faces

    def marked(self, face: Face, game: Game) -> Face:
        """With what a player would not expect of it. A duel's card says all in its text."""
        if self.says("type"):
            return face
        return replace(face, altered=altered_in(face, self._as_expected(face, game), engine_of(game).words))

    def _as_expected(self, face: Face, game: Game) -> Face:
        """By a player who knows the shipped card or, if it is new, who goes by its rank."""
        if ":" in self.id:
            value = int(face.rank) if face.rank.isdecimal() else 0
            return Face(
                card="", family="", name="", rank="", strength=face.strength, points=face.points, value=value
            )
        twins = self.as_shipped.faces(game)
        return next((twin for twin in twins if twin.suit == face.suit), twins[0])

    def _face(self, game: Game, own_suit: Suit | None, usable: Traits) -> Face:
        suit = own_suit.name if own_suit else ""
        traits = _in_suit(usable, suit)
        for each in (*game.based_on, game.id):
            traits |= _in_suit({**self.games.get(each, {}), **self.games.get(f"{each} {suit}", {})}, suit)
        written, typed = traits.pop("rank", ""), traits.pop("typed", "")
        traits.pop("suits", None)
        traits.setdefault("name", written or (typed or self.short_id).replace("_", " ").title())
        # A card with a type is played by its place in the hand, and summoned by its id.
        stem = self.id if traits.get("type") else typed or (self.id if self.ambiguous else self.short_id)
        rank = written or stem.replace("_", "-")
        card, palette = (own_suit.card(rank), (own_suit,)) if own_suit else (rank, ())
        return Face(card=card, family=self.id, rank=rank, suit=suit, palette=palette, **traits)

    def changed_by(self, change: "Family") -> Self:
        """A trait changed at the top level is changed in every game, or else it may seem to be ignored."""

        def is_kept(under: str, key: str) -> bool:
            game = under.partition(" ")[0]
            return key not in change.games.get(game, {}) and (game in self.firm or key not in change.traits)

        games = {
            under: {key: value for key, value in traits.items() if is_kept(under, key)}
            for under, traits in self.games.items()
        }
        games |= {game: {**games.get(game, {}), **traits} for game, traits in change.games.items()}
        traits, places = {**self.traits, **change.traits}, {**self.places, **change.places}
        return replace(self, traits=traits, games=games, place=change.place, places=places, earlier=self)


@dataclass(frozen=True)
class Entry:
    family: str
    count: int
    """How many of each card of the family."""
    line: int = field(default=1, repr=False)


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    games: tuple[str, ...]
    entries: tuple[Entry, ...]
    """In the order written, which is the order drawn at a table that does not shuffle."""
    place: Place = field(default=Place("", 1), repr=False)
    based_on: str = field(default="", repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)
    """Of a list: sentences on what was left out, or might have been meant otherwise."""

    @property
    def counts(self) -> Counter[str]:
        counts = Counter[str]()
        for entry in self.entries:
            counts[entry.family] += entry.count
        return +counts


def foreign_to(game: Game, key: str, value: object) -> str:
    """Why the game cannot use a trait, or one ability; "" if it can."""
    words = ability_words(value) if isinstance(value, Ability) else {key}.intersection(TRAIT_WORDS)
    engine = engine_of(game)
    for word in words if value else ():
        if word not in engine.words:
            return f'{game.title} cannot use "{word}"'
    if isinstance(value, Ability) and value.option and value.option not in engine.options_type.described():
        return unknown(f"{game.title} option", value.option, game.options)
    return ""


def _usable(traits: Traits, game: Game) -> dict[str, Any]:
    usable = {key: value for key, value in traits.items() if not foreign_to(game, key, value)}
    if "abilities" in usable:
        usable["abilities"] = tuple(each for each in usable["abilities"] if not foreign_to(game, "", each))
    return usable


def _in_suit(traits: Traits, suit: str) -> dict[str, Any]:
    """A picture or a number may be given for each suit."""
    chosen = {
        key: value.get(suit, value.get(OTHER_SUITS)) if isinstance(value, dict) else value
        for key, value in traits.items()
    }
    return {"backdrop" if key == "face" else key: value for key, value in chosen.items() if value is not None}
