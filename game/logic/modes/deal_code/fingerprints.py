"""Short hashes, by which a code's reader finds a deck or an option among its own."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from typing import TypeVar

from game.logic.content import Content
from game.logic.errors import SetupError
from game.logic.kernel.cards import Cards, Face
from game.logic.kernel.game import Game
from game.logic.kernel.pack import Pack

T = TypeVar("T")
FINGERPRINTS, TAGS = 2**20, 512
_LOOKS = {"name", "text", "art", "backdrop", "scenery", "palette", "flavour", "altered"}
"""The fields of a card that change no deal."""


def hashed(facts: object, base: int) -> int:
    """Of plain data. Unlike a `repr`, JSON in ASCII is spelt the same by every Python."""
    return int.from_bytes(hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).digest()) % base


def tagged(game: Game, tag: int, known: Iterable[T]) -> list[T]:
    """All that a tag may stand for. Raises SetupError."""
    if found := [each for each in known if hashed(each, TAGS) == tag]:
        return found
    raise unknown_to(game)


def meaning(part: object) -> object:
    """What a card does, as plain data. Defaults are left out, so that a new field changes no old card."""
    if isinstance(part, list | tuple):
        return [meaning(each) for each in part]
    if not is_dataclass(part):
        return part
    values = ((each, getattr(part, each.name)) for each in fields(part) if each.name not in _LOOKS)
    return {each.name: meaning(value) for each, value in values if value != each.default}


def faces_in_play(pack: Pack, deck: Cards) -> list[Face]:
    """A deck's cards, and those that they summon."""
    cards = list(dict.fromkeys(deck))
    for card in cards:
        named = (effect.what for ability in pack.faces[card].abilities for effect in ability.do)
        cards += [each for each in dict.fromkeys(named) if each in pack.faces and each not in cards]
    return [pack.faces[card] for card in cards]


def find_deck(game: Game, content: Content, fits: Callable[[Cards, list[Face]], bool]) -> str | None:
    for deck in content.decks_for(game.id):
        pack = content.pack(game.id, (deck,))
        if fits(pack.decks[0], faces_in_play(pack, pack.decks[0])):
            return deck
    return None


def other_cards(game: Game) -> SetupError:
    if game.is_modded:
        return SetupError(
            f"That {game.title} deal used cards or rules that differ from yours. "
            "It needs the same version of its mod. A replay file brings its own."
        )
    return SetupError(
        f"That {game.title} deal used cards that differ from yours. "
        "It needs the same mods and decks, and perhaps a newer Cardcade. A replay file brings its own cards."
    )


def unknown_to(game: Game) -> SetupError:
    """For a whole code that does not fit the game as it is here."""
    if game.is_modded:
        return other_cards(game)
    return SetupError("That code is from a newer Cardcade. Update to play it.")
