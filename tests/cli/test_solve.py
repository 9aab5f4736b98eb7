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


@pytest.mark.parametrize(
    ("cards", "hand"),
    [
        ("3388", "3 3 8 8"),
        ("tjqk", "10 11 12 13"),
        ("10JQK", "10 11 12 13"),
        ("1118", "1 1 1 8"),
        ("３，３，８，８", "3 3 8 8"),
        ("T♠ 2h A♦ 4", "10 2 1 4"),
    ],
)
def test_solve_reads_cards_as_people_type_them(cardcade, cards, hand):
    assert cardcade("solve", *cards.split()).out.splitlines()[-1].startswith(f"{hand} has")


def test_solve_does_not_guess_where_one_card_ends(cardcade):
    result = cardcade("solve", "12345")
    assert result.code == 2 and "1 2 3 4 5 or 12 3 4 5" in result.err
