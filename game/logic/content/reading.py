"""Reads one card family or one deck from its YAML, noting each mistake."""

from collections.abc import Callable, Collection

from game.logic.content.abilities import read_ability
from game.logic.content.artwork import Album
from game.logic.content.definitions import DECK_KEYS, MAX_DECK, NUMBERS, SWITCHES, TRAITS, Deck, Entry, Family
from game.logic.content.nodes import Node
from game.logic.english import keyword, plain
from game.logic.kernel.cards import COLOURS, SUITS
from game.logic.kernel.vocabulary import KEYWORDS, TYPES


def _read_trait(key: str, node: Node, album: Album) -> object:
    match key:
        case "name":
            return node.text()
        case "art" | "face":
            read: Callable[[Node, str], object] = album.art if key == "art" else album.image
            if not node.is_mapping:
                return read(node, key)
            return {suit: read(each, key) for suit, each in node.fields(SUITS + COLOURS, "suit").items()}
        case "type":
            return node.word(TYPES, "type")
        case "keywords":
            return tuple(dict.fromkeys(each.word(KEYWORDS, "keyword") for each in node.entries()))
        case "abilities":
            return tuple(map(read_ability, node.entries()))
        case "rank":
            rank = plain(node.text()).upper()
            if rank and not (rank.isalnum() and len(rank) <= 3):
                node.complain(f'a rank is one to three letters or digits, not "{rank}"')
            return rank
        case "suits" | "colours":
            suits = (each.word(SUITS if key == "suits" else COLOURS, key[:-1]) for each in node.entries())
            return tuple(dict.fromkeys(filter(None, suits)))
    return node.switch(key) if key in SWITCHES else node.number(key, *NUMBERS[key])


def read_family(family_id: str, node: Node, known_games: Collection[str], album: Album) -> Family:
    node = node.about(family_id)
    fields = node.fields([*TRAITS, "rank", "suits", "colours", "games"])
    if not family_id.replace("_", "").replace(":", "").isalnum():
        node.complain("a card's id is made of letters, digits and underscores")
    if "suits" in fields and "colours" in fields:
        node.complain("a card has suits or colours, not both")
    games = fields.pop("games").fields(known_games, "game") if "games" in fields else {}
    written = {"": fields} | {game: entry.fields(TRAITS) for game, entry in games.items()}
    traits = {
        game: {
            "suits" if key == "colours" else key: _read_trait(key, said[key], album) for key in sorted(said)
        }
        for game, said in sorted(written.items())
    }
    places = {(game, key): at.place for game, said in written.items() for key, at in said.items()}
    return Family(family_id, traits.pop(""), traits, node.place, places)


def read_deck(deck_id: str, node: Node, known_games: Collection[str]) -> Deck:
    fields = node.fields(DECK_KEYS)
    for key in ("game", "cards"):
        if node.is_mapping and key not in fields and "based_on" not in fields:
            node.complain(f'a deck needs "{key}"')
    entries = fields["cards"].fields() if "cards" in fields else {}
    games = (
        [entry.word(known_games, "game") for entry in fields["game"].entries()] if "game" in fields else []
    )
    if "game" in fields and not games:
        fields["game"].complain("a deck needs at least one game")
    return Deck(
        id=deck_id,
        name=fields["name"].text() if "name" in fields else deck_id,
        games=tuple(filter(None, games)),
        entries=tuple(
            Entry(card, entry.number(f"the count of {card}", 0, MAX_DECK), entry.line)
            for card, entry in entries.items()
        ),
        place=node.place,
        based_on=keyword(fields["based_on"].text()) if "based_on" in fields else "",
    )
