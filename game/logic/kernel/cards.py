"""Cards as a match sees them: a card is its notation, and its Face says what it is and does."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Self, TypeAlias

from pydantic import Field

from game.logic.english import is_plural, plural
from game.logic.kernel.suits import Suit

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

JOKERS = ("BJ", "RJ")
SCENERIES = ("arcane", "carnival", "crypt", "forge", "glacier", "grove", "meadow", "reef", "sky", "volcano")
"""What may be drawn behind the art of a card with a type."""


Generated: TypeAlias = Annotated[str, Field(exclude=True)]
"""Words that are never stored. A Pack makes them again from what its cards do."""
Base64: TypeAlias = Annotated[str, Field(pattern="^[A-Za-z0-9+/=]*$")]


@dataclass(frozen=True, slots=True)
class Image:
    """A PNG or JPEG for a card or a room. Its JSON is only its key: a Pack holds the data, once for all."""

    key: str
    data: Annotated[Base64, Field(exclude=True)] = field(default="", repr=False)


Art: TypeAlias = str | Image
"""An emoji or an image; "" for neither."""


@dataclass(frozen=True, slots=True)
class Effect:
    verb: str
    amount: int = 1
    to: str = "you"
    defence: int = 0
    """The second number of a pair such as +1/+2, whose first is `amount`."""
    what: str = ""
    """The card that is summoned or turned into, or the keyword that is given."""
    per: str = ""
    """What is counted to multiply the numbers, if anything."""


@dataclass(frozen=True, slots=True)
class Condition:
    count: str
    """One of the vocabulary's counts, or where to look for `what`: "on" or "holding"."""
    at_least: bool
    """Otherwise at most."""
    number: int
    what: tuple[str, ...] = ()
    """Suits or cards, any of which counts. There is then at least 1 of them, or at most 0."""

    def is_met_by(self, found: int) -> bool:
        return found >= self.number if self.at_least else found <= self.number


@dataclass(frozen=True, slots=True)
class Ability:
    when: str
    do: tuple[Effect, ...]
    option: str = ""
    """The table option that must be on for the ability to count, if any."""
    who: str = ""
    """Whose entering, leaving or turn it waits for."""
    conditions: tuple[Condition, ...] = ()
    cost: int = 0
    """Magic for an activated ability; charges for a ritual's."""
    text: Generated = ""
    """What it does, in generated words, without the `when`."""


def card_title(name: str, suit: str) -> str:
    """By grammar alone, since an event is told without its pack: "Queen of hearts", but "red Skip"."""
    return f"{name} of {suit}" if is_plural(suit) else f"{suit} {name}".strip()


@dataclass(frozen=True, slots=True, kw_only=True)
class Face:
    """One card as one game reads it."""

    card: Card
    family: str
    """The id in the YAML, which the card shares with its twins of other suits."""
    name: str
    rank: str
    suit: str = ""
    """A suit or a colour; empty for a card with neither."""
    palette: tuple[Suit, ...] = field(default=(), repr=False)
    """That suit in full or, for a wild with none, all those that it is dealt among."""
    art: Art = ""
    backdrop: Image | None = None
    """The YAML's `face`: a picture over the whole card."""
    flavour: str = ""
    """A line for players to enjoy, which changes nothing."""
    altered: tuple[str, ...] = ()
    """What a mod has made of it that its rank does not tell: keys such as "points", "higher" or "lower"."""
    strength: int = 0
    points: int = 0
    value: int = 0
    wild: bool = False
    trump: bool = False
    not_on: tuple[str, ...] = ()
    """The families that it may not be played on."""
    not_last: bool = False
    """Whether nobody may go out with it."""
    beats_joker: bool = False
    leads: bool = False
    """Whether its holder leads the first trick, with it."""
    trick_points: int = 0
    """For whoever takes it in a trick."""
    abilities: tuple[Ability, ...] = ()
    type: str = ""
    """Minion, spell, enchantment or ritual. Only a card with a type has the fields below."""
    scenery: str = ""
    """One of SCENERIES, or "" to have one picked."""
    cost: int = 0
    attack: int = 0
    defence: int = 0
    charges: int = 0
    upkeep: int = 0
    keywords: tuple[str, ...] = ()
    text: Generated = ""
    """The rules text, generated from the rest."""

    def among(self, suits: Iterable[Suit]) -> Self:
        """A wild that has no suit shows those that it may name."""
        return replace(self, palette=tuple(suits)) if self.wild and not self.palette else self

    @property
    def title(self) -> str:
        """The card in a sentence: "Queen of hearts", "red Skip"."""
        return card_title(self.name, self.suit)

    @property
    def quoted_flavour(self) -> str:
        return f"“{self.flavour}”" if self.flavour[:1] not in '"“' else self.flavour

    @property
    def own_suit(self) -> Suit | None:
        return self.palette[0] if self.suit and self.palette else None

    @property
    def suit_place(self) -> int:
        """Where its suit comes in a sorted hand; -1 if it has none."""
        return self.own_suit.place if self.own_suit else -1

    @property
    def short(self) -> str:
        """The card in a line of text: "9♥", "red-skip"."""
        signs = self.own_suit.signs if self.own_suit else ()
        return self.rank + signs[0] if signs else self.card

    @property
    def has_own_rank(self) -> bool:
        """Whether the YAML gave it a rank, which is kept in capitals. Otherwise its id stands in."""
        return len(self.rank) <= 3 and not self.rank.islower()

    @property
    def plural(self) -> str:
        return plural(self.name)
