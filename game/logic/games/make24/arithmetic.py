"""Exact arithmetic: what each sign does, and expressions as trees that can be worked out and written."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from game.logic.wording import refused

TARGET = 24
BASIC, EXTENDED = "+−×÷", "+−×÷^%"
BINDING = {"+": 1, "−": 1, "×": 2, "÷": 2, "%": 2, "^": 3}
MOST_BITS = 1024
"""The size of the largest power, which is judged before it is worked out."""
_LONGEST_SPELT = 10**9

Number: TypeAlias = int | Fraction
"""A whole number is always an int, which is many times quicker than a Fraction."""


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Expression"
    sign: str
    right: "Expression"


Expression: TypeAlias = int | Operation


def combine(left: Number, sign: str, right: Number) -> Number:
    """Raises IllegalMove where there is no answer."""
    if sign in "÷%" and right == 0:
        raise refused("make24.divides_by_zero")
    result: Number
    match sign:
        case "+":
            result = left + right
        case "−":
            result = left - right
        case "×":
            result = left * right
        case "÷":
            result = Fraction(left, right)
        case "%":
            if left.denominator != 1 or right.denominator != 1:
                raise refused("make24.remainder")
            result = left % right
        case _:
            result = _power(left, right)
    return result.numerator if result.denominator == 1 else result


def _power(base: Number, exponent: Number) -> Fraction:
    if exponent.denominator != 1:
        raise refused("make24.exponent")
    if base == 0 and exponent <= 0:
        raise refused("make24.divides_by_zero" if exponent else "make24.zero_to_zero")
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if bits * abs(exponent.numerator) > MOST_BITS:
        raise refused("make24.large_power")
    return Fraction(base) ** exponent.numerator


def value_of(expression: Expression) -> Number:
    """Raises IllegalMove."""
    if isinstance(expression, int):
        return expression
    return combine(value_of(expression.left), expression.sign, value_of(expression.right))


def numbers_in(expression: Expression) -> list[int]:
    if isinstance(expression, int):
        return [expression]
    return numbers_in(expression.left) + numbers_in(expression.right)


def steps_of(expression: Expression) -> Iterator[Operation]:
    """In an order in which they can be worked."""
    if isinstance(expression, Operation):
        yield from steps_of(expression.left)
        yield from steps_of(expression.right)
        yield expression


def written(expression: Expression) -> str:
    """With just the brackets that it needs to be read back as the same steps."""
    if isinstance(expression, int):
        return str(expression)
    sign = expression.sign
    left = _operand(expression.left, BINDING[sign] + (sign == "^"))
    return f"{left} {sign} {_operand(expression.right, BINDING[sign] + (sign != '^'))}"


def _operand(part: Expression, binding: int) -> str:
    is_loose = isinstance(part, Operation) and BINDING[part.sign] < binding
    return f"({written(part)})" if is_loose else written(part)


def spelt(number: Number) -> str:
    if max(abs(number.numerator), number.denominator) >= _LONGEST_SPELT:
        return "a long number"
    return str(number).replace("-", "−")


def worked(step: Operation) -> str:
    """One step by itself: "3 − (8/3) = 1/3"."""
    sides = value_of(step.left), value_of(step.right)
    left, right = (
        spelt(side) if side >= 0 and side.denominator == 1 else f"({spelt(side)})" for side in sides
    )
    return f"{left} {step.sign} {right} = {spelt(value_of(step))}"
