"""Reads the deal codes of version 1, which name no game, and which players still hold.

They count games, seats and options by position, and hash the Python `repr` of the cards with their rules
text. All of that is set down here as it was, and must never change.
"""

import hashlib
import json
from collections.abc import Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from game.logic.content import Content
from game.logic.engines import engine_of
from game.logic.errors import SetupError
from game.logic.kernel.cards import Ability, Cards, Condition, Effect, Face
from game.logic.kernel.rules import AnyRules
from game.logic.match import rules_for
from game.logic.modes.deal_code.digits import MISTYPED, Digits
from game.logic.modes.deal_code.fingerprints import FINGERPRINTS, find_deck, hashed, meaning, other_cards
from game.resources import ASSETS

REMAINDER = 1


class _Layout(NamedTuple):
    game: str
    options_class: str
    seats: range
    setup_keys: str
    options: str
    """Switches, but for those in `_CHOICES`."""


_LAYOUTS = (
    _Layout(
        "president", "PresidentOptions", range(3, 9), "hands previous",
        "same_count exchange equal_skips pass_locks revolution eight_clears two_finish_loses whole_deck",
    ),
    _Layout(
        "crazy_eights", "CrazyEightsOptions", range(2, 6), "hands stock",
        "rank_survives draw_until_playable reshuffle action_cards penalty_scoring",
    ),
    _Layout(
        "uno", "UnoOptions", range(1, 11), "hands stock",
        "hand_size challenge calling first_out_wins chains stacking seven_zero jump_in draw_until_playable "
        "open_hands",
    ),
    _Layout(
        "landlord", "LandlordOptions", range(3, 4), "hands kitty first_bidder",
        "bidding spring distinct_kickers",
    ),
    _Layout("make24", "Make24Options", range(1, 5), "puzzles", "cards operators difficulty bonuses"),
    _Layout("sorcery", "SorceryOptions", range(2, 3), "decks first", "fatigue second_magic refill testing"),
)  # fmt: skip
_CHOICES: dict[str, tuple[object, ...]] = {
    "hand_size": tuple(range(1, 22)),
    "bidding": ("points", "call"),
    "cards": (4, 5, 6),
    "operators": ("basic", "extended"),
    "difficulty": ("rising", "easy", "medium", "hard"),
    "second_magic": tuple(range(11)),
}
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
    if (at := digits.take(16)) >= len(_LAYOUTS):
        raise SetupError(MISTYPED)
    layout, seed = _LAYOUTS[at], digits.take(2**48)
    game, seats = content.games[layout.game], layout.seats[digits.take(len(layout.seats))]
    offered = {key: _CHOICES.get(key, (True, False)) for key in layout.options.split()}
    options = {key: choices[digits.take(len(choices))] for key, choices in offered.items()}
    fingerprints = [digits.take(FINGERPRINTS) for _ in range(seats if engine_of(game).own_decks else 1)]
    setup: dict[str, object] = {}
    for key in layout.setup_keys.split():
        if carried := digits.take(3):
            setup[key] = digits.take(seats) if carried == 1 else digits.take_order(seats)
    digits.finish()

    def fits(fingerprint: int, deck: Cards, faces: list[Face]) -> bool:
        chosen = ", ".join(f"{key}={value!r}" for key, value in options.items())
        for wording in (_wording(), {}):  # a mod that renames a card changes the text of those that summon it
            cards = ", ".join(
                _spelt(face, iter(wording.get(wording_key(game.id, face), ()))) for face in faces
            )
            text = f"({seed}, {layout.options_class}({chosen}), {deck!r}, [{cards}])"
            if int.from_bytes(hashlib.sha256(text.encode()).digest()) % FINGERPRINTS == fingerprint:
                return True
        return False

    decks = [find_deck(game, content, partial(fits, fingerprint)) for fingerprint in fingerprints]
    if None in decks:
        raise other_cards(game)
    return rules_for(game.id, seats, options, decks, content), seed, setup


@cache
def _wording() -> dict[str, list[str]]:
    """The text that each shipped card had: its abilities', then its own."""
    wording: dict[str, list[str]] = json.loads((ASSETS / "deal_code_wording.json").read_bytes())
    return wording


def wording_key(game: str, face: Face) -> str:
    return f"{game} {face.card} {hashed(meaning(face), 2**32):08x}"


def _spelt(part: Any, texts: Iterator[str]) -> str:
    if isinstance(part, tuple):
        return f"({', '.join(_spelt(each, texts) for each in part)}{',' if len(part) == 1 else ''})"
    if type(part) not in _CLASSES:
        return repr(part)

    def value(key: str) -> object:
        if key == "text":
            return next(texts, part.text)
        return "" if key == "art" else None if key == "backdrop" else getattr(part, key)

    name, keys = _CLASSES[type(part)]
    return f"{name}({', '.join(f'{key}={_spelt(value(key), texts)}' for key in keys.split())})"
