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
from game.logic.kernel.options import Value
from game.logic.kernel.rules import AnyRules
from game.logic.match import Match, rules_for
from game.logic.modes.deal_code import extras, version1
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
    TAGS,
    faces_in_play,
    find_deck,
    hashed,
    meaning,
    other_cards,
    tagged,
    unknown_to,
)

T = TypeVar("T")
LONGEST = 200
"""Characters, as typed."""
_PLAIN, _WITH_EXTRAS, _LAYOUTS = 0, 1, 4
"""The first digit. A code has extras only if it needs them, so that an older Cardcade can read the rest."""
_SEATS, _MOST_READINGS, _MOD_LETTERS = 16, 256, 16
_MOST_CHOICES = 64
"""An option with more would crowd the tags, so it travels among the extras as a number."""
_END, _A_SEAT, _AN_ORDER = _CARRIED = range(3)
"""What one deal can hand on to the next without extras, under a key of its setup."""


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
        wide = _wide_options(game)
        more: dict[str, extras.Extra] = {
            key: [wide[key].index(options[key])] for key in options.keys() & wide
        }
        digits = [(self.seed, 2**SEED_BITS), (seats, _SEATS)]
        for option in sorted(each for each in options.items() if each[0] not in wide):
            digits += [(True, 2), (hashed(option, TAGS), TAGS)]
        digits.append((False, 2))
        for key in sorted(self.setup):
            match self.setup[key]:
                case int(seat):
                    digits += [(_A_SEAT, len(_CARRIED)), (hashed(key, TAGS), TAGS), (seat, seats)]
                case [*items] if sorted(order := [s for s in items if isinstance(s, int)]) == [*range(seats)]:
                    digits += [(_AN_ORDER, len(_CARRIED)), (hashed(key, TAGS), TAGS), *order_digits(order)]
                case [*items] if (numbers := [n for n in items if isinstance(n, int) and n >= 0]) == items:
                    more[key] = numbers
                case str(word) if word in extras.known_words(game, (f.suit for f in rules.faces.values())):
                    more[key] = word
                case _:
                    return None
        digits.append((_END, len(_CARRIED)))
        for deck in rules.pack.decks:
            facts = self.seed, options, dict(self.setup)
            digits.append((_fingerprint(facts, deck, faces_in_play(rules.pack, deck)), FINGERPRINTS))
        has_extras = bool(more) or game.is_modded
        digits[:0] = (
            [(_WITH_EXTRAS, _LAYOUTS), *extras.write(game, more)] if has_extras else [(_PLAIN, _LAYOUTS)]
        )
        if rules.options.modifiers or not all(0 <= digit < base for digit, base in digits):
            return None
        code = f"{_name(game)}-{written(digits, _remainder(letters_of(_name(game))))}"
        return code if len(code) <= LONGEST else None

    @classmethod
    def from_code(cls, code: str, content: Content) -> Self:
        """Raises SetupError."""
        if len(code) > LONGEST:
            raise SetupError(MISTYPED)
        letters, refusals = letters_of(code), []
        names = ((letters_of(_name(game)), game) for game in content.games.values())
        named = [(name, game) for name, game in names if letters.startswith(name)]
        for name, game in named:  # the games of two mods may have one name
            try:
                if is_whole(rest := letters.removeprefix(name), _remainder(name)):
                    return cls._read(game, Digits(rest), content)
            except SetupError as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
        if not is_whole(letters, version1.REMAINDER) or named:
            raise SetupError(_for_another_game(code) or MISTYPED)
        return cls(*version1.read(Digits(letters), content))

    @classmethod
    def _read(cls, game: Game, digits: Digits, content: Content) -> Self:
        engine, wide = engine_of(game), _wide_options(game)
        carried: list[Sequence[tuple[str, object]]] = []
        if (layout := digits.take(_LAYOUTS)) == _WITH_EXTRAS:
            suits = (suit for family in content.families.values() for suit in family.suits)
            carried += extras.read(game, digits, (*wide, *engine.setup_keys), suits)
        seed, seats = digits.take(2**SEED_BITS), digits.take(_SEATS)
        if layout not in (_PLAIN, _WITH_EXTRAS) or seats not in game.seats:
            raise unknown_to(game)
        narrow = [each for each in engine.switches(game) if each.key not in wide]
        choices, chosen = [(each.key, choice) for each in narrow for choice in each.choices], []
        while digits.take(2):
            chosen.append(tagged(game, digits.take(TAGS), choices))
        while kind := digits.take(len(_CARRIED)):
            keys = tagged(game, digits.take(TAGS), engine.setup_keys)
            value: object = digits.take(seats) if kind == _A_SEAT else digits.take_order(seats)
            carried.append([(key, value) for key in keys])
        fingerprints = [digits.take(FINGERPRINTS) for _ in range(seats if engine.own_decks else 1)]
        digits.finish()

        def fits(facts: object, fingerprint: int, deck: Cards, faces: list[Face]) -> bool:
            return _fingerprint(facts, deck, faces) == fingerprint

        # Two options may share a tag. The fingerprints tell which was meant.
        for switched, rest in islice(product(_readings(chosen), _readings(carried)), _MOST_READINGS):
            options = switched | {key: _choice(wide[key], rest[key]) for key in rest.keys() & wide}
            setup = {key: value for key, value in rest.items() if key not in wide}
            decks = [
                find_deck(game, content, partial(fits, (seed, options, setup), each)) for each in fingerprints
            ]
            if None not in decks:
                return cls(rules_for(game.id, seats, options, decks, content), seed, setup)
        raise other_cards(game)


def _name(game: Game) -> str:
    """A mod's id is cut short, and the extras tell it from another that starts alike."""
    mod, _, own = game.id.rpartition(":")
    return re.sub(r"[\W_]+", "-", f"{mod[:_MOD_LETTERS]}-{own}").strip("-").upper()


def _wide_options(game: Game) -> dict[str, Sequence[Value]]:
    switches = engine_of(game).switches(game)
    return {each.key: each.choices for each in switches if len(each.choices) > _MOST_CHOICES}


def _choice(choices: Sequence[Value], extra: object) -> Value:
    """A wrong reading gives some value all the same, which its fingerprint will not bear out."""
    return choices[sum(extra) % len(choices) if isinstance(extra, list) else 0]


def _remainder(name: str) -> int:
    """The check letters cover the game's name too, and never as they do in a code of version 1."""
    return version1.REMAINDER + 1 + hashed(name, CHECK - version1.REMAINDER - 1)


def _fingerprint(facts: object, deck: Cards, faces: list[Face]) -> int:
    return hashed([facts, deck, meaning(faces)], FINGERPRINTS)


def _readings(candidates: Sequence[Sequence[tuple[str, T]]]) -> Iterator[dict[str, T]]:
    return islice(map(dict, product(*candidates)), _MOST_READINGS)


def _for_another_game(code: str) -> str | None:
    words = re.findall(r"[^\W_]+", plain(code))
    for count in range(1, len(words)):
        name = " ".join(words[:count])
        if is_whole(letters_of("".join(words[count:])), _remainder(letters_of(name))):
            return f'That code is for "{name.title()}", which needs its mod or a newer Cardcade.'
    return None
