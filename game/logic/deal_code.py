"""A deal as a few letters and digits, from which another computer deals the very same cards.

A code is one number in Crockford's base 32. Each fact is a digit in a base of its own, so none wastes room.
A deck travels as a fingerprint, by which the reader finds it among its own.
"""

import hashlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from game.logic.cards import Cards, Pack
from game.logic.chance import SEED_BITS
from game.logic.content import Content
from game.logic.errors import SetupError
from game.logic.games import GAMES
from game.logic.match import Match, rules_for
from game.logic.options import Options
from game.logic.rules import AnyRules
from game.logic.wording import plain

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP, LONGEST = 4, 60
_CHECK = 1021
"""A prime that two letters can hold. It catches every wrong letter, and every two that have swapped."""
_GAME_ROOM, _FINGERPRINTS = 16, 2**20
_NOTHING, _A_SEAT, _AN_ORDER = _CARRIED = range(3)
"""What one deal can hand on to the next, under each key of a setup."""
_MISTYPED = "That is not a deal code. Check it for a wrong or missing letter."


@dataclass(frozen=True)
class Deal:
    """All that fixes the cards."""

    rules: AnyRules
    seed: int
    setup: Mapping[str, object]

    def dealt(self) -> Match:
        return Match.dealt(self.rules, self.seed, self.setup)

    @property
    def code(self) -> str | None:
        """None for cards that were laid out by hand."""
        rules, game, seats = self.rules, self.rules.game, self.rules.seats
        digits = [
            (list(GAMES).index(game.id), _GAME_ROOM),
            (self.seed, 2**SEED_BITS),
            (game.seats.index(seats), len(game.seats)),
        ]
        for option in game.options.described():
            digits.append((option.choices.index(getattr(rules.options, option.key)), len(option.choices)))
        for deck in rules.pack.decks:
            digits.append((_fingerprint(rules.pack, deck, rules.options, self.seed), _FINGERPRINTS))
        for key in game.setup_keys:
            match self.setup.get(key):
                case None:
                    digits.append((_NOTHING, len(_CARRIED)))
                case int(seat):
                    digits += [(_A_SEAT, len(_CARRIED)), (seat, seats)]
                case [*items] if (order := [seat for seat in items if isinstance(seat, int)]) == items:
                    digits.append((_AN_ORDER, len(_CARRIED)))
                    digits += [(sorted(order[at:]).index(seat), seats - at) for at, seat in enumerate(order)]
                case _:
                    return None
        return _written(digits) if all(0 <= digit < base for digit, base in digits) else None

    @classmethod
    def from_code(cls, code: str, content: Content) -> Self:
        """Raises SetupError."""
        digits = _Digits(code)
        if (at := digits.take(_GAME_ROOM)) >= len(GAMES):
            raise SetupError("That code is for a game from a newer Cardcade. Update to play it.")
        game, seed = list(GAMES.values())[at].game, digits.take(2**SEED_BITS)
        seats = game.seats[digits.take(len(game.seats))]
        chosen = {each.key: each.choices[digits.take(len(each.choices))] for each in game.options.described()}
        options = game.options.read(chosen)

        def deck_with(fingerprint: int) -> str:
            for deck in content.decks_for(game.id):
                pack = content.pack(game.id, (deck,))
                if _fingerprint(pack, pack.decks[0], options, seed) == fingerprint:
                    return deck
            raise SetupError(
                f"That {game.title} deal used cards that differ from yours. "
                "It needs the same mods, decks and version of Cardcade. A replay file brings its own cards."
            )

        decks = [deck_with(digits.take(_FINGERPRINTS)) for _ in range(seats if game.own_decks else 1)]
        setup: dict[str, object] = {}
        for key in game.setup_keys:
            if (carried := digits.take(len(_CARRIED))) == _A_SEAT:
                setup[key] = digits.take(seats)
            elif carried == _AN_ORDER:
                left = list(range(seats))
                setup[key] = [left.pop(digits.take(len(left))) for _ in range(seats)]
        if digits.rest:
            raise SetupError(_MISTYPED)
        return cls(rules_for(game.id, seats, chosen, decks, content), seed, setup)


def _fingerprint(pack: Pack, deck: Cards, options: Options, seed: int) -> int:
    """Of what a deck's cards do, and those that they summon. Pictures and other decks make no difference."""
    cards = list(dict.fromkeys(deck))
    for card in cards:
        named = (effect.what for ability in pack.faces[card].abilities for effect in ability.do)
        cards += [each for each in dict.fromkeys(named) if each in pack.faces and each not in cards]
    faces = [replace(pack.faces[card], art="", backdrop=None) for card in cards]
    return (
        int.from_bytes(hashlib.sha256(repr((seed, options, deck, faces)).encode()).digest()) % _FINGERPRINTS
    )


def _written(digits: Sequence[tuple[int, int]]) -> str:
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    number *= 32**2
    number += (1 - number) % _CHECK
    letters = "".join(_LETTERS[number >> 5 * at & 31] for at in range(math.ceil(number.bit_length() / 5)))
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))


class _Digits:
    def __init__(self, code: str) -> None:
        """Raises SetupError."""
        letters = "".join(filter(str.isalnum, plain(code))).upper().translate(_LOOKALIKES)
        if len(letters) > LONGEST or not set(letters) <= set(_LETTERS):
            raise SetupError(_MISTYPED)
        number = sum(_LETTERS.index(letter) << 5 * at for at, letter in enumerate(letters))
        if number % _CHECK != 1 or number < 2**SEED_BITS:
            raise SetupError(_MISTYPED)
        self.rest = number // 32**2

    def take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit
