"""Reads a typed answer into an expression. Nothing typed is ever run, and nothing is worked out here."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from game.logic.games.make24.arithmetic import BINDING, EXTENDED, TARGET, Expression, Operation
from game.logic.wording import refused

LONGEST_ANSWER = 200
_UNWRITTEN = "unwritten ×"
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20, 0xFE0F: None}
"""NFKC would do more, and read 1² as 12."""
_SPELLINGS = {"−": "-–—", "×": "*X·✕✖⋅∗", "÷": "/∕⁄", "(": "[{【", ")": "]}】"}
_SIGNS = str.maketrans({other: sign for sign, others in _SPELLINGS.items() for other in others})


def as_printed(text: str) -> str:
    """In capitals, with one spelling for each sign."""
    return text.translate(_FULL_WIDTH).upper().translate(_SIGNS).replace("××", "^")


def _tokens(text: str, letters: Mapping[str, int]) -> list[int | str]:
    bare = re.sub(rf"^\s*({TARGET}\s*)?=|=\s*({TARGET}\s*)?$", "", as_printed(text))
    words = re.findall(r"[1-9][0-9]*|\S", bare)
    return [int(word) if word[0] in "0123456789" else letters.get(word, word) for word in words]


def numbers_typed(text: str, letters: Mapping[str, int]) -> list[int]:
    """The numbers in an answer, even one that is only half typed."""
    return [token for token in _tokens(text[:LONGEST_ANSWER], letters) if isinstance(token, int)]


def read(text: str, signs: str = EXTENDED, letters: Mapping[str, int] | None = None) -> Expression:
    """`letters` gives the value of each card that is written as a capital. Raises IllegalMove."""
    if len(text) > LONGEST_ANSWER:
        raise refused("make24.too_long", most=LONGEST_ANSWER)
    tokens = _tokens(text, letters or {})
    if not tokens:
        raise refused("make24.empty")
    for token in tokens:
        if isinstance(token, str) and token not in signs + "()":
            if token in EXTENDED:
                raise refused("make24.extended", sign=token)
            raise refused("make24.character", character=token, printable=token.isprintable())
    unread = list(_with_products(tokens))[::-1]
    expression = _chain(unread, 1)
    if unread:
        raise refused("make24.unopened")
    return expression


def _with_products(tokens: list[int | str]) -> Iterator[int | str]:
    """A bracket multiplies what stands beside it, as in 4(1 + 2 + 3)."""
    yield tokens[0]
    for before, token in pairwise(tokens):
        are_operands = (isinstance(before, int) or before == ")") and (isinstance(token, int) or token == "(")
        if are_operands and (before == ")" or token == "("):
            yield _UNWRITTEN
        yield token


def _chain(unread: list[int | str], binding: int) -> Expression:
    """Operands joined by signs that bind at least this tightly."""
    left, last = _operand(unread), ""
    while unread and (token := unread[-1]) != ")":
        if isinstance(token, int):
            raise refused("make24.no_sign")
        sign = "×" if token == _UNWRITTEN else token
        if BINDING[sign] < binding:
            break
        if token == _UNWRITTEN and last in ("÷", "%"):
            raise refused("make24.two_readings", sign=last)
        unread.pop()
        left, last = Operation(left, sign, _chain(unread, BINDING[sign] + (sign != "^"))), sign
    return left


def _operand(unread: list[int | str]) -> Expression:
    match unread.pop() if unread else None:
        case int(number):
            return number
        case "(":
            inner = _chain(unread, 1)
            if not unread:
                raise refused("make24.unclosed")
            unread.pop()
            return inner
        case None:
            raise refused("make24.ends_early")
        case "−":
            raise refused("make24.minus")
        case sign:
            raise refused("make24.no_number", sign=sign)
