import pytest


def test_solve_prints_each_distinct_solution(cardcade):
    assert cardcade("solve", 3, 3, 8, 8).out == "8 / (3 - 8 / 3) = 24\n3 3 8 8 has 1 distinct solution.\n"


def test_solve_says_when_there_is_none(cardcade):
    result = cardcade("solve", "a", "A", 1, 1)
    assert (result.code, result.out) == (0, "1 1 1 1 has no solution.\n")


@pytest.mark.parametrize(
    ("cards", "reason"), [("3 8", "4, 5 or 6 cards"), ("3 3 8 14", '"14" is not a card')]
)
def test_solve_refuses_what_is_not_a_hand(cardcade, cards, reason):
    result = cardcade("solve", *cards.split())
    assert result.code == 2 and reason in result.err
