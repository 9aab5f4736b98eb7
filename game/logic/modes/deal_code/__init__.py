"""A deal as its game's name and a few letters, from which another computer deals the very same cards.

Nothing is counted by its position, so new games, options and fields of a card spoil no code. An option
that is not at its default travels as a short hash of its name and value, and a deck as a fingerprint.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, product
from typing import Self, TypeVar

from game.logic.content import Content
from game.logic.engines import engine_of
from game.logic.english import plain
from game.logic.errors import SetupError
from game.logic.kernel.cards import Cards, Face
from game.logic.kernel.chance import SEED_BITS
from game.logic.kernel.game import Game
from game.logic.kernel.rules import AnyRules
from game.logic.match import Match, rules_for
from game.logic.modes.deal_code import version1
from game.logic.modes.deal_code.digits import (
    CHECK,
    MISTYPED,
    Digits,
    is_whole,
    letters_of,
    order_digits,
    written,
)
from game.logic.modes.deal_code.fingerprints import (
    FINGERPRINTS,
    faces_in_play,
    find_deck,
    hashed,
    meaning,
    other_cards,
)

T = TypeVar("T")
LONGEST = 120
"""Characters, as typed."""
_LAYOUT, _LAYOUTS = 0, 4
"""The first digit, which leaves room for another way to write the rest."""
_SEATS, _TAGS, _MOST_READINGS = 16, 512, 64
_END, _A_SEAT, _AN_ORDER = _CARRIED = range(3)
"""What one deal can hand on to the next, under a key of its setup."""
_NEWER = "That code is from a newer Cardcade. Update to play it."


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
        """None for cards that were laid out by hand, and for seats with modifiers."""
        rules, game, seats = self.rules, self.rules.game, self.rules.seats
        chosen = ((each, getattr(rules.options, each.key)) for each in engine_of(game).switches(game))
        options = {each.key: value for each, value in chosen if value != each.default}
        digits = [(_LAYOUT, _LAYOUTS), (self.seed, 2**SEED_BITS), (seats, _SEATS)]
        for option in sorted(options.items()):
            digits += [(True, 2), (hashed(option, _TAGS), _TAGS)]
        digits.append((False, 2))
        for key in sorted(self.setup):
            match self.setup[key]:
                case int(seat):
                    digits += [(_A_SEAT, len(_CARRIED)), (hashed(key, _TAGS), _TAGS), (seat, seats)]
                case [*items] if sorted(order := [s for s in items if isinstance(s, int)]) == [*range(seats)]:
                    digits += [(_AN_ORDER, len(_CARRIED)), (hashed(key, _TAGS), _TAGS), *order_digits(order)]
                case _:
                    return None
        digits.append((_END, len(_CARRIED)))
        for deck in rules.pack.decks:
            facts = self.seed, options, dict(self.setup)
            digits.append((_fingerprint(game, facts, deck, faces_in_play(rules.pack, deck)), FINGERPRINTS))
        if rules.options.modifiers or not all(0 <= digit < base for digit, base in digits):
            return None
        name = re.sub(r"[\W_]+", "-", game.id).upper()
        return f"{name}-{written(digits, _remainder(letters_of(name)))}"

    @classmethod
    def from_code(cls, code: str, content: Content) -> Self:
        """Raises SetupError."""
        if len(code) > LONGEST:
            raise SetupError(MISTYPED)
        letters = letters_of(code)
        named = {
            name: game for each, game in content.games.items() if letters.startswith(name := letters_of(each))
        }
        for name, game in named.items():
            if is_whole(rest := letters.removeprefix(name), _remainder(name)):
                return cls._read(game, Digits(rest), content)
        if not is_whole(letters, version1.REMAINDER) or named:
            raise SetupError(_for_another_game(code) or MISTYPED)
        return cls(*version1.read(Digits(letters), content))

    @classmethod
    def _read(cls, game: Game, digits: Digits, content: Content) -> Self:
        if digits.take(_LAYOUTS) != _LAYOUT:
            raise SetupError(_NEWER)
        seed, seats = digits.take(2**SEED_BITS), digits.take(_SEATS)
        if seats not in game.seats:
            raise _unknown_to(game)
        choices = [(each.key, choice) for each in engine_of(game).switches(game) for choice in each.choices]
        chosen, carried = [], []
        while digits.take(2):
            chosen.append(_tagged(game, digits.take(_TAGS), choices))
        while kind := digits.take(len(_CARRIED)):
            keys = _tagged(game, digits.take(_TAGS), engine_of(game).setup_keys)
            value: object = digits.take(seats) if kind == _A_SEAT else digits.take_order(seats)
            carried.append([(key, value) for key in keys])
        fingerprints = [digits.take(FINGERPRINTS) for _ in range(seats if engine_of(game).own_decks else 1)]
        digits.finish()

        def fits(facts: object, fingerprint: int, deck: Cards, faces: list[Face]) -> bool:
            return _fingerprint(game, facts, deck, faces) == fingerprint

        # Two options may share a tag. The fingerprints tell which was meant.
        for options, setup in islice(product(_readings(chosen), _readings(carried)), _MOST_READINGS):
            decks = [
                find_deck(game, content, partial(fits, (seed, options, setup), each)) for each in fingerprints
            ]
            if None not in decks:
                return cls(rules_for(game.id, seats, options, decks, content), seed, setup)
        raise other_cards(game)


def _remainder(name: str) -> int:
    """The check letters cover the game's name too, and never as they do in a code of version 1."""
    return version1.REMAINDER + 1 + hashed(name, CHECK - version1.REMAINDER - 1)


def _fingerprint(game: Game, facts: object, deck: Cards, faces: list[Face]) -> int:
    """A shipped game's id stands for its rules. A mod's may change from one evening to the next."""
    rules = [game.engine, game.rules] if game.is_modded else []
    return hashed([facts, deck, meaning(faces), *rules], FINGERPRINTS)


def _unknown_to(game: Game) -> SetupError:
    return other_cards(game) if game.is_modded else SetupError(_NEWER)


def _tagged(game: Game, tag: int, known: Sequence[T]) -> list[T]:
    if found := [each for each in known if hashed(each, _TAGS) == tag]:
        return found
    raise _unknown_to(game)


def _readings(candidates: Sequence[Sequence[tuple[str, T]]]) -> Iterator[dict[str, T]]:
    return islice(map(dict, product(*candidates)), _MOST_READINGS)


def _for_another_game(code: str) -> str | None:
    words = re.findall(r"[^\W_]+", plain(code))
    for count in range(1, len(words)):
        name = " ".join(words[:count])
        if is_whole(letters_of("".join(words[count:])), _remainder(letters_of(name))):
            return f'That code is for "{name.title()}", which needs its mod or a newer Cardcade.'
    return None
