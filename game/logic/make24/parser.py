"""Reads a typed answer into an expression. Nothing typed is ever run, and nothing is worked out here."""

import re
from collections.abc import Mapping

from game.logic.errors import IllegalMove
from game.logic.make24.arithmetic import BINDING, EXTENDED, TARGET, Expression, Step

LONGEST_ANSWER = 200
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SPELLINGS = {"−": "-–—", "×": "*X·✕", "÷": "/", "(": "[{【", ")": "]}】"}
_SIGNS = str.maketrans({other: sign for sign, others in _SPELLINGS.items() for other in others})


def _tokens(text: str, letters: Mapping[str, int]) -> list[int | str]:
    plain = text.translate(_FULL_WIDTH).upper().replace("**", "^").translate(_SIGNS)
    words = re.findall(r"[1-9][0-9]*|\S", re.sub(rf"=\s*({TARGET}\s*)?$", "", plain))
    return [int(word) if word[0] in "0123456789" else letters.get(word, word) for word in words]


def numbers_typed(text: str, letters: Mapping[str, int]) -> list[int]:
    """The numbers in an answer, even one that is only half typed."""
    return [token for token in _tokens(text[:LONGEST_ANSWER], letters) if isinstance(token, int)]


def read(text: str, signs: str = EXTENDED, letters: Mapping[str, int] | None = None) -> Expression:
    """`letters` gives the value of each card that is written as a capital. Raises IllegalMove."""
    if len(text) > LONGEST_ANSWER:
        raise IllegalMove(f"An answer can have {LONGEST_ANSWER} characters at most.")
    tokens = _tokens(text, letters or {})
    if not tokens:
        raise IllegalMove("Type an answer.")
    for token in tokens:
        if isinstance(token, str) and token not in signs + "()":
            if token in EXTENDED:
                raise IllegalMove(f"{token} needs the extended operators.")
            shown = f'"{token}"' if token.isprintable() else "That character"
            raise IllegalMove(f"{shown} is not a card, a sign or a bracket.")
    unread = tokens[::-1]
    expression = _chain(unread, 1)
    if unread:
        raise IllegalMove("A bracket is closed that was never opened.")
    return expression


def _chain(unread: list[int | str], binding: int) -> Expression:
    """Operands joined by signs that bind at least this tightly."""
    left = _operand(unread)
    while unread and (sign := unread[-1]) != ")":
        if isinstance(sign, int) or sign == "(":
            raise IllegalMove("Put a sign between each two numbers.")
        if BINDING[sign] < binding:
            break
        unread.pop()
        left = Step(left, sign, _chain(unread, BINDING[sign] + (sign != "^")))
    return left


def _operand(unread: list[int | str]) -> Expression:
    match unread.pop() if unread else None:
        case int(number):
            return number
        case "(":
            inner = _chain(unread, 1)
            if not unread:
                raise IllegalMove("A bracket is still open.")
            unread.pop()
            return inner
        case None:
            raise IllegalMove("A number is missing at the end.")
        case "−":
            raise IllegalMove("A minus needs a number before it.")
        case sign:
            raise IllegalMove(f'A number is missing before "{sign}".')
