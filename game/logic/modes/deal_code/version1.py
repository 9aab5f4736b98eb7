"""Reads the deal codes of version 1, which name no game, and which players still hold.

They count games, seats and options by position, and hash the Python `repr` of the cards with their rules
text. All of that is set down as it was, here, in `version1_text` and in assets/deal_code_layouts.json,
and must never change.
"""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.logic.content import Content
from game.logic.engines import engine_of
from game.logic.errors import SetupError
from game.logic.kernel.cards import Ability, Cards, Condition, Effect, Face
from game.logic.kernel.rules import AnyRules
from game.logic.match import rules_for
from game.logic.modes.deal_code.digits import MISTYPED, Digits
from game.logic.modes.deal_code.fingerprints import FINGERPRINTS, find_deck, other_cards
from game.logic.modes.deal_code.version1_text import texts_of
from game.resources import ASSETS

REMAINDER = 1
_CLASSES: dict[type, tuple[str, str]] = {
    Face: (
        "Face",
        "card family name rank suit art backdrop strength points value wild trump abilities type cost attack "
        "defence charges upkeep keywords text",
    ),
    Ability: ("Ability", "when do option who conditions cost text"),
    Effect: ("Effect", "verb amount to defence what per"),
    Condition: ("Condition", "count at_least number"),
}


def read(digits: Digits, content: Content) -> tuple[AnyRules, int, dict[str, object]]:
    """The rules, the seed and the setup. Raises SetupError."""
    layouts = json.loads((ASSETS / "deal_code_layouts.json").read_bytes())
    if (at := digits.take(16)) >= len(layouts):
        raise SetupError(MISTYPED)
    layout, seed = layouts[at], digits.take(2**48)
    game, seats = content.games[layout["game"]], layout["seats"][digits.take(len(layout["seats"]))]
    options = {key: choices[digits.take(len(choices))] for key, choices in layout["options"].items()}
    fingerprints = [digits.take(FINGERPRINTS) for _ in range(seats if engine_of(game).own_decks else 1)]
    setup: dict[str, object] = {}
    for key in layout["setup_keys"]:
        if carried := digits.take(3):
            setup[key] = digits.take(seats) if carried == 1 else digits.take_order(seats)
    digits.finish()

    def fits(fingerprint: int, deck: Cards, faces: list[Face]) -> bool:
        # Unless it was quoted, a name such as "Potion #9" lost its number.
        unnumbered = [replace(face, name=face.name.partition(" #")[0]) for face in faces]
        return hashes_to(fingerprint, deck, faces) or (
            unnumbered != faces and hashes_to(fingerprint, deck, unnumbered)
        )

    def hashes_to(fingerprint: int, deck: Cards, faces: list[Face]) -> bool:
        chosen = ", ".join(f"{key}={value!r}" for key, value in options.items())
        names = {face.card: face.name for face in faces}
        try:
            cards = ", ".join(
                _spelt(face, iter(texts_of(face, names) if face.type else ())) for face in faces
            )
        except KeyError:  # a card with a later word
            return False
        text = f"({seed}, {layout['options_class']}({chosen}), {deck!r}, [{cards}])"
        return int.from_bytes(hashlib.sha256(text.encode()).digest()) % FINGERPRINTS == fingerprint

    decks = [find_deck(game, content, partial(fits, fingerprint)) for fingerprint in fingerprints]
    if None in decks:
        raise other_cards(game)
    return rules_for(game.id, seats, options, decks, content), seed, setup


def _spelt(part: Any, texts: Iterator[str]) -> str:
    if isinstance(part, tuple):
        return f"({', '.join(_spelt(each, texts) for each in part)}{',' if len(part) == 1 else ''})"
    if type(part) not in _CLASSES:
        return repr(part)

    def value(key: str) -> object:
        if key == "text":
            return next(texts, "")
        return "" if key == "art" else None if key == "backdrop" else getattr(part, key)

    name, keys = _CLASSES[type(part)]
    return f"{name}({', '.join(f'{key}={_spelt(value(key), texts)}' for key in keys.split())})"
