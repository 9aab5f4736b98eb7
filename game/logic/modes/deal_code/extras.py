"""What a code may add: the game's rules, and words and numbers under their keys."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from game.logic.engines import engine_of
from game.logic.kernel.game import Game
from game.logic.kernel.options import MATCH_LENGTH
from game.logic.modes.deal_code.digits import Digits, number_digits
from game.logic.modes.deal_code.fingerprints import FINGERPRINTS, TAGS, hashed, tagged, unknown_to

Extra: TypeAlias = str | Sequence[int]
_END, _A_WORD, _NUMBERS = _KINDS = range(3)


def known_words(game: Game, suits: Iterable[str]) -> list[str]:
    """Those that one deal can hand on to the next."""
    options = engine_of(game).options_type.described().values()
    choices = (choice for each in options if isinstance(each.default, str) for choice in each.choices)
    return [*dict.fromkeys(map(str, (*choices, *suits)))]


def _rules_fingerprint(game: Game) -> int:
    """Without defaults, so that a new rule spoils no code, nor the match's length: a code is one deal."""
    known = engine_of(game).options_type.described()
    rules = {key: value for key, value in game.rules.items() if value != known[key].default}
    own = {key: value for key, value in rules.items() if key not in MATCH_LENGTH}
    return hashed([game.id, game.engine, own], FINGERPRINTS)


def write(game: Game, extras: Mapping[str, Extra]) -> list[tuple[int, int]]:
    digits = [(_rules_fingerprint(game), FINGERPRINTS)]
    for key, extra in sorted(extras.items()):
        digits += [(_A_WORD if isinstance(extra, str) else _NUMBERS, len(_KINDS)), (hashed(key, TAGS), TAGS)]
        if isinstance(extra, str):
            digits.append((hashed(extra, TAGS), TAGS))
        else:
            digits += [digit for number in (len(extra), *extra) for digit in number_digits(number)]
    return [*digits, (_END, len(_KINDS))]


def read(
    game: Game, digits: Digits, keys: Sequence[str], suits: Iterable[str]
) -> list[list[tuple[str, Extra]]]:
    """For each extra, all that its tags may stand for. Raises SetupError."""
    if digits.take(FINGERPRINTS) != _rules_fingerprint(game):
        raise unknown_to(game)
    words = known_words(game, suits)
    extras = []
    while kind := digits.take(len(_KINDS)):
        meant = tagged(game, digits.take(TAGS), keys)
        values: Sequence[Extra] = (
            tagged(game, digits.take(TAGS), words) if kind == _A_WORD else [digits.take_numbers()]
        )
        extras.append([(key, value) for key in meant for value in values])
    return extras
