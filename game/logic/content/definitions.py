"""What a card file and a deck file may say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.logic.cards import COLOURS, SUITS, Ability, Effect, Face
from game.logic.content.nodes import Node, keyword, plain
from game.logic.games import GAMES
from game.logic.vocabulary import MAX_AMOUNT, TRIGGERS, VERBS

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

    def faces(self, game: str) -> list[Face]:
        name = self.rank or self.id.replace("_", " ").title()
        traits = {"name": name, **self.traits, **self.games.get(game, {})}
        rank = self.rank or self.id.replace("_", "-")
        return [
            Face(card=_notation(rank, suit), family=self.id, rank=rank, suit=suit, **traits)
            for suit in self.suits or [""]
        ]


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    games: tuple[str, ...]
    counts: Mapping[str, int]
    """How many of each card of a family."""
    source: Node = field(repr=False)
    entries: Mapping[str, Node] = field(repr=False)


def _notation(rank: str, suit: str) -> str:
    if suit in SUITS:
        return rank + suit[0].upper()
    return f"{suit}-{rank}" if suit else rank


def _read_effect(node: Node) -> Effect | None:
    """`reverse`, or `{draw: 2, to: next player}`."""
    if not node.is_mapping:
        name = node.word(VERBS, "effect")
        return Effect(name, to=VERBS[name].targets[0]) if name else None
    before = len(node.problems)
    fields = node.fields([*map(keyword, VERBS), "to"], "effect")
    names = [name for name in VERBS if keyword(name) in fields]
    if len(names) != 1:
        if len(node.problems) == before:
            node.complain("each entry under do needs exactly one effect")
        return None
    name = names[0]
    verb, value = VERBS[name], fields[keyword(name)]
    if not verb.counts and value.text().lower() not in ("1", "true", "yes"):
        value.complain(f'"{name}" takes no amount; write it alone, as in do: [{name}]')
    amount = value.number(name, 1, MAX_AMOUNT) if verb.counts else 1
    return Effect(
        name, amount, fields["to"].word(verb.targets, "target") if "to" in fields else verb.targets[0]
    )


def _read_ability(node: Node) -> Ability:
    fields = node.fields(("when", "if", "do"))
    for key in ("when", "do"):
        if node.is_mapping and key not in fields:
            node.complain(f'an ability needs "{key}"')
    condition = fields["if"].fields(("option",), "condition") if "if" in fields else {}
    effects = map(_read_effect, fields["do"].entries() if "do" in fields else [])
    return Ability(
        when=fields["when"].word(TRIGGERS, "trigger") if "when" in fields else "",
        do=tuple(filter(None, effects)),
        option=keyword(condition["option"].text()) if condition else "",
    )


_TRAITS: dict[str, Callable[[Node], object]] = {
    "name": Node.text,
    "art": lambda node: node.emoji("art"),
    "strength": lambda node: node.number("strength", 1, 999),
    "points": lambda node: node.number("points", 0, 999),
    "value": lambda node: node.number("value", 1, 99),
    "wild": lambda node: node.switch("wild"),
    "trump": lambda node: node.switch("trump"),
    "abilities": lambda node: tuple(map(_read_ability, node.entries())),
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
        counts={card: entry.number(f"the count of {card}", 0, MAX_DECK) for card, entry in entries.items()},
        source=node,
        entries=entries,
    )
