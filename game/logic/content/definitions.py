"""What a card file and a deck file may say."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.logic.cards import COLOURS, SUITS, Face
from game.logic.content.abilities import read_ability
from game.logic.content.nodes import Node
from game.logic.games import GAMES
from game.logic.vocabulary import KEYWORDS, TYPES
from game.logic.wording import plain

MAX_DECK = 500


@dataclass(frozen=True)
class Family:
    """One entry under `cards:`, which makes a card for each of its suits or colours."""

    id: str
    rank: str
    suits: tuple[str, ...]
    traits: Mapping[str, Any]
    games: Mapping[str, Mapping[str, Any]]
    """Traits that replace those above in one game."""
    source: Node = field(repr=False)

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def line(self) -> int:
        return self.source.line

    def faces(self, game: str) -> list[Face]:
        name = self.rank or self.id.replace("_", " ").title()
        traits = {"name": name, **self.traits, **self.games.get(game, {})}
        rank = self.rank or self.id.replace("_", "-")
        return [
            Face(card=_notation(rank, suit), family=self.id, rank=rank, suit=suit, **traits)
            for suit in self.suits or [""]
        ]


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
    file: str = field(default="", repr=False)
    line: int = field(default=1, repr=False)

    @property
    def counts(self) -> Counter[str]:
        counts = Counter[str]()
        for entry in self.entries:
            counts[entry.family] += entry.count
        return +counts


def _notation(rank: str, suit: str) -> str:
    if suit in SUITS:
        return rank + suit[0].upper()
    return f"{suit}-{rank}" if suit else rank


_TRAITS: dict[str, Callable[[Node], object]] = {
    "name": Node.text,
    "art": lambda node: node.emoji("art"),
    "strength": lambda node: node.number("strength", 1, 999),
    "points": lambda node: node.number("points", 0, 999),
    "value": lambda node: node.number("value", 1, 99),
    "wild": lambda node: node.switch("wild"),
    "trump": lambda node: node.switch("trump"),
    "abilities": lambda node: tuple(map(read_ability, node.entries())),
    "type": lambda node: node.word(TYPES, "type"),
    "cost": lambda node: node.number("cost", 0, 99),
    "attack": lambda node: node.number("attack", 0, 99),
    "defence": lambda node: node.number("defence", 1, 99),
    "charges": lambda node: node.number("charges", 1, 99),
    "upkeep": lambda node: node.number("upkeep", 0, 99),
    "keywords": lambda node: tuple(dict.fromkeys(each.word(KEYWORDS, "keyword") for each in node.entries())),
}


def _read_traits(fields: Mapping[str, Node]) -> dict[str, object]:
    return {key: read(fields[key]) for key, read in _TRAITS.items() if key in fields}


def read_family(family_id: str, node: Node) -> Family:
    node = node.about(family_id)
    fields = node.fields([*_TRAITS, "rank", "suits", "colours", "games"])
    rank = plain(fields["rank"].text()).upper() if "rank" in fields else ""
    if rank and not (rank.isalnum() and len(rank) <= 3):
        fields["rank"].complain(f'a rank is one to three letters or digits, not "{rank}"')
    if not family_id.replace("_", "").isalnum():
        node.complain("a card's id is made of letters, digits and underscores")
    if "suits" in fields and "colours" in fields:
        node.complain("a card has suits or colours, not both")
    suits = [
        entry.word(known, key[:-1])
        for key, known in (("suits", SUITS), ("colours", COLOURS))
        for entry in (fields[key].entries() if key in fields else [])
    ]
    games = fields["games"].fields(GAMES, "game") if "games" in fields else {}
    per_game = {game: _read_traits(entry.fields(_TRAITS)) for game, entry in games.items()}
    return Family(
        family_id, rank, tuple(dict.fromkeys(filter(None, suits))), _read_traits(fields), per_game, node
    )


def read_deck(deck_id: str, node: Node) -> Deck:
    fields = node.fields(("name", "game", "cards"))
    for key in ("game", "cards"):
        if node.is_mapping and key not in fields:
            node.complain(f'a deck needs "{key}"')
    entries = fields["cards"].fields() if "cards" in fields else {}
    games = [entry.word(GAMES, "game") for entry in fields["game"].entries()] if "game" in fields else []
    return Deck(
        id=deck_id,
        name=fields["name"].text() if "name" in fields else deck_id,
        games=tuple(filter(None, games)),
        entries=tuple(
            Entry(card, entry.number(f"the count of {card}", 0, MAX_DECK), entry.line)
            for card, entry in entries.items()
        ),
        file=node.file,
        line=node.line,
    )
