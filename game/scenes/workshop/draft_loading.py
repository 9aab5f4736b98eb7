"""Puts a draft's files through the real loader, quickly enough to do so at every key."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from io import BytesIO

from game.logic.content import Content
from game.logic.content.definitions import Deck, Traits
from game.logic.content.layer import read_layer
from game.logic.content.merging import merged
from game.logic.content.sources import File, Source
from game.storage.authoring import Files

DRAFT = "draft"
"""The id of the mod that it is loaded as."""


def load_draft(content: Content, files: Files, decks: Iterable[Deck]) -> Content:
    """Among those decks and the cards that are needed, since to judge 5,000 is slow. Raises ContentError."""
    data = {name: each.encode() if isinstance(each, str) else each for name, each in files.items() if each}
    source = Source(DRAFT, (File(name, len(each), partial(BytesIO, each)) for name, each in data.items()))
    layer = read_layer(source, content.games, DRAFT, shrink=lambda data, size=None: data)  # photos are shrunk
    kept_decks = {deck.id: deck for deck in decks}
    wanted = [
        entry.family for deck in (*kept_decks.values(), *layer.decks.values()) for entry in deck.entries
    ]
    written = [card.traits for card in layer.cards.values()] + [rule.traits for rule in layer.card_rules]
    wanted += (card for traits in written for card in _named(traits))
    kept = {}
    while wanted:
        if (family := content.families.get(wanted.pop().replace("-", "_"))) and family.id not in kept:
            kept[family.id] = family
            wanted += (card for traits in (family.traits, *family.games.values()) for card in _named(traits))
    return merged(replace(content, families=kept, decks=kept_decks), layer)


def _named(traits: Traits) -> Iterator[str]:
    """Every word in them that may be another card's id."""
    yield from traits.get("not_on", ())
    for ability in traits.get("abilities", ()):
        yield from (effect.what for effect in ability.do)
        yield from (card for condition in ability.conditions for card in condition.what)
