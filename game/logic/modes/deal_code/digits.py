"""A code's letters: one number in Crockford's base 32, in which each fact is a digit of its own base."""

import math
import unicodedata
from collections.abc import Sequence

from game.logic.errors import SetupError

MISTYPED = "That is not a deal code. Check it for a wrong or missing letter."
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP, _FEWEST = 4, 10
_SMALL, _MOST_NUMBERS = 16, 64
CHECK = 1021
"""A prime that two letters can hold. It catches every wrong letter, and every two that have swapped."""


def letters_of(typed: str) -> str:
    """Without case, accents, spaces, dashes and lookalikes."""
    bare = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", typed).upper())
    return "".join(filter(str.isalnum, bare)).translate(_LOOKALIKES)


def written(digits: Sequence[tuple[int, int]], remainder: int) -> str:
    """From digits with their bases. Two more letters make the number leave that remainder after CHECK."""
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    number *= 32**2
    number += (remainder - number) % CHECK
    letters = "".join(_LETTERS[number >> 5 * at & 31] for at in range(math.ceil(number.bit_length() / 5)))
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))


def is_whole(letters: str, remainder: int) -> bool:
    return len(letters) >= _FEWEST and set(letters) <= set(_LETTERS) and _number(letters) % CHECK == remainder


def _number(letters: str) -> int:
    return sum(_LETTERS.index(letter) << 5 * at for at, letter in enumerate(letters))


class Digits:
    """The digits of letters that are whole, to be taken in the order in which they were written."""

    def __init__(self, letters: str) -> None:
        self._rest = _number(letters) // 32**2

    def take(self, base: int) -> int:
        self._rest, digit = divmod(self._rest, base)
        return digit

    def take_order(self, seats: int) -> list[int]:
        left = list(range(seats))
        return [left.pop(self.take(len(left))) for _ in range(seats)]

    def take_numbers(self) -> list[int]:
        """How many there are, and then each. Raises SetupError."""
        if (count := self._take_number()) > _MOST_NUMBERS:
            raise SetupError(MISTYPED)
        return [self._take_number() for _ in range(count)]

    def _take_number(self) -> int:
        low = self.take(_SMALL)
        return low + _SMALL * self._take_number() if self.take(2) else low

    def finish(self) -> None:
        """Raises SetupError if any are left over."""
        if self._rest:
            raise SetupError(MISTYPED)


def order_digits(order: Sequence[int]) -> list[tuple[int, int]]:
    return [(sorted(order[at:]).index(seat), len(order) - at) for at, seat in enumerate(order)]


def number_digits(number: int) -> list[tuple[int, int]]:
    """For one of any size from 0 up. After each digit comes whether there is another."""
    rest, low = divmod(number, _SMALL)
    return [(low, _SMALL), (bool(rest), 2), *(number_digits(rest) if rest else ())]
