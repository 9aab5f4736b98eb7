from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.logic import IllegalMove, Match
from game.logic.games.make24.arithmetic import BASIC, EXTENDED, Operation, spelt, value_of, written
from game.logic.games.make24.parser import read

LETTERS = {"A": 1, "J": 11, "Q": 12, "K": 13}
seeded = settings(derandomize=True, database=None, max_examples=300, deadline=1000)
expressions = st.recursive(
    st.integers(1, 13),
    lambda part: st.builds(Operation, part, st.sampled_from(EXTENDED), part),
    max_leaves=10,
)
scraps = st.lists(st.sampled_from([*"0123456789()[]+-*/^%=x ajqk（）²٣.", "**", "99", "=24"]), max_size=120)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2+3*4", 14),
        ("8-3-2", 3),
        ("8/3", Fraction(8, 3)),
        ("2^3^2", 512),
        ("2**(1-3)", Fraction(1, 4)),
        ("2*7%4", 2),
        ("(1-8)%3", 2),
        ("7%(1-4)", -2),
        ("[k − a] x （６ ÷ 3） = 24", 24),
        ("1^9^13", 1),
    ],
)
def test_an_answer_is_read_as_a_person_means_it(text, value):
    assert value_of(read(text, EXTENDED, LETTERS)) == value


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Type an answer"),
        ("-3+8", "minus needs a number"),
        ("3*-8", "minus needs a number"),
        ("3 8", "Put a sign"),
        ("8/2(1+3)", "two ways"),
        ("1+8%(2)3", "two ways"),
        ("1²+3", "is not a card"),
        ("(3+8", "still open"),
        ("3+8)", "never opened"),
        ("3+", "missing at the end"),
        ("3²", "is not a card"),
        ("3*8=23", "is not a card"),
        ("8/(3-3)", "divides by zero"),
        ("4^(1/2)", "whole exponent"),
        ("(1/2)%3", "whole numbers"),
        ("9^9^13^12", "too large"),
        ("1+" * 100 + "1", "200 characters"),
    ],
)
def test_a_faulty_answer_is_refused_with_its_reason(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        value_of(read(text))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4(1+2+3)", "4*(1+2+3)"),
        ("(1+2+3) 4", "(1+2+3)*4"),
        ("(1+2)(3+5)", "(1+2)*(3+5)"),
        ("1+2(3)^2", "1+2*3^2"),
        ("4(1+2)/3", "4*(1+2)/3"),
        ("(8/2)(1+3)", "8/2*(1+3)"),
        ("24 = 3x8", "3*8"),
        ("=3×8", "3*8"),
        ("２４＝４（１＋２）÷３", "4*(1+2)/3"),
    ],
)
def test_an_answer_may_be_written_as_at_school(typed, meant):
    assert read(typed) == read(meant)


def test_powers_need_the_extended_operators():
    with pytest.raises(IllegalMove, match="extended"):
        read("2^3", BASIC)


@seeded
@given(expressions)
def test_what_is_written_reads_back_as_the_same_steps(expression):
    assert read(written(expression)) == expression


@seeded
@given(st.text(max_size=220) | scraps.map("".join) | expressions.map(written))
@example("(" * 200)
@example("(" * 99 + "9" + ")" * 99)
@example("9^" * 99 + "9")
@example("(" * 30 + "3" + "^999)" * 30)
@example("3^999*" * 33 + "3")
@example("9" * 200)
def test_no_typed_text_crashes_or_hangs(text):
    match = Match.new("make24", 1, 1, {"operators": "extended"}, setup={"puzzles": ["9 9 12 13"]})
    for attempt in (lambda: spelt(value_of(read(text))), lambda: match.play(0, text)):
        try:
            attempt()
        except IllegalMove as refusal:
            assert 0 < len(str(refusal)) < 100
