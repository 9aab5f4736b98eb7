"""Reads one card family, one deck or the slot machine from its YAML, noting each mistake."""

from collections.abc import Mapping

from game.logic.content.abilities import read_ability
from game.logic.content.artwork import ModImages, is_emoji
from game.logic.content.definitions import (
    BY_SUIT,
    DECK_KEYS,
    MAX_DECK,
    NUMBERS,
    SWITCHES,
    TRAITS,
    Deck,
    Entry,
    Family,
)
from game.logic.content.nodes import Fields, Node
from game.logic.content.slots import Symbol
from game.logic.english import keyword, plain
from game.logic.kernel.cards import SCENERIES, Ability
from game.logic.kernel.game import LONGEST_SENTENCE, Game
from game.logic.kernel.vocabulary import KEYWORDS, TYPES

MOST_SYMBOLS = 9
MACHINE_NUMBERS = {"copy_percent": (0, 100), "pays": (2, 1000), "free_spin": (1, 1000)}


def _read_trait(key: str, node: Node, images: ModImages) -> object:
    if key in BY_SUIT and node.is_mapping:
        return {suit: _read_one(key, each, images) for suit, each in node.fields().items()}
    return _read_one(key, node, images)


def _read_one(key: str, node: Node, images: ModImages) -> object:
    match key:
        case "name":
            return node.text()
        case "flavour":
            if len(flavour := node.text()) > LONGEST_SENTENCE:
                node.complain(f"flavour has {LONGEST_SENTENCE} characters at most")
            return flavour
        case "art":
            return images.art(node, key)
        case "face":
            return images.image(node, key)
        case "scenery":
            return node.word(SCENERIES, "scenery")
        case "typed":
            if not (typed := keyword(node.text())).replace("_", "").isalnum():
                node.complain("typed is made of letters, digits and hyphens")
            return typed
        case "not_on":
            return tuple(keyword(each.text()) for each in node.entries())
        case "type":
            return node.word(TYPES, "type")
        case "keywords":
            return tuple(dict.fromkeys(each.word(KEYWORDS, "keyword") for each in node.entries()))
        case "abilities":
            return node.once(_read_abilities)
        case "rank":
            rank = plain(node.text()).upper()
            if rank and not (rank.isalnum() and len(rank) <= 3):
                node.complain(f'a rank is one to three letters or digits, not "{rank}"')
            return rank
        case "suits" | "colours":
            suits = (keyword(each.text()) for each in node.entries())
            return tuple(dict.fromkeys(filter(None, suits)))
    return node.switch(key) if key in SWITCHES else node.number(key, *NUMBERS[key])


def _read_abilities(node: Node) -> tuple[Ability, ...]:
    return tuple(entry.once(read_ability) for entry in node.entries())


def read_traits(fields: Fields, images: ModImages) -> dict[str, object]:
    return {
        "suits" if key == "colours" else key: _read_trait(key, fields[key], images) for key in sorted(fields)
    }


def read_family(family_id: str, node: Node, known_games: Mapping[str, Game], images: ModImages) -> Family:
    node = node.about(family_id)
    fields = node.fields([*TRAITS, "rank", "typed", "suits", "colours", "games"])
    if not family_id.replace("_", "").replace(":", "").isalnum():
        node.complain("a card's id is made of letters, digits and underscores")
    if "suits" in fields and "colours" in fields:
        node.complain("a card has suits or colours, not both")
    games = fields["games"].fields(known_games, "game")
    fields.pop("games", None)
    written = {"": fields} | {known_games[game].id: entry.fields(TRAITS) for game, entry in games.items()}
    traits = {game: read_traits(said, images) for game, said in sorted(written.items())}
    places = {(game, key): at.place for game, said in written.items() for key, at in said.items()}
    return Family(family_id, traits.pop(""), traits, node.place, places)


def read_deck(deck_id: str, node: Node, known_games: Mapping[str, Game]) -> Deck:
    fields = node.fields(DECK_KEYS)
    if "based_on" not in fields:
        node.require("a deck", fields, "cards")
    games = [entry.word(known_games, "game") for entry in fields["game"].entries()]
    if "game" in fields and not games:
        fields["game"].complain("a deck needs at least one game")
    return Deck(
        id=deck_id,
        name=fields["name"].text() or deck_id,
        games=tuple(known_games[game].id for game in games if game),
        entries=tuple(
            Entry(card, entry.number(f"the count of {card}", 0, MAX_DECK), entry.line)
            for card, entry in fields["cards"].fields().items()
        ),
        place=node.place,
        based_on=keyword(fields["based_on"].text()),
    )


def read_machine(node: Node) -> dict[str, object]:
    """The fields of a Machine that are named, since a mod may change just one."""
    said: dict[str, object] = {}
    for key, value in node.about("slot_machine").fields(("symbols", *MACHINE_NUMBERS)).items():
        if key == "symbols":
            said[key] = symbols = tuple(map(_read_symbol, value.entries()))
            if not 2 <= len(symbols) <= MOST_SYMBOLS:
                value.complain(f"a reel has from 2 to {MOST_SYMBOLS} symbols")
        else:
            said[key] = value.number(key, *MACHINE_NUMBERS[key])
    return said


def _read_symbol(node: Node) -> Symbol:
    """An emoji, or `{art: EMOJI, weight: 2}`."""
    fields = node.fields(("art", "weight")) if node.is_mapping else Fields(art=node)
    node.require("a symbol", fields, "art")
    if (art := fields["art"].text()) and not is_emoji(art):
        fields["art"].complain(f'art must be one emoji, such as \N{HAMMER}, not "{art}"')
    return Symbol(art, fields["weight"].number("weight", 1, 100))
