import pytest

from game.logic import SetupError
from game.logic.kernel.seats import Seat, introduce


def test_unnamed_seats_get_names_and_faces_of_their_own():
    seats = introduce([Seat(), Seat("Player 2"), Seat(), Seat("Fox"), Seat(bot="easy"), Seat(bot="easy")])
    assert [seat.name for seat in seats] == ["Player 1", "Player 2", "Player 3", "Fox", "Owl", "Bear"]
    assert len({seat.avatar for seat in seats}) == 6


def test_experts_have_a_cast_of_their_own_and_a_full_table_of_them_still_differs():
    assert introduce([Seat(bot="normal"), Seat(bot="expert")])[1] == Seat("Shark", "🦈", "expert")
    seats = introduce([Seat(bot="expert")] * 10)
    assert len({seat.name for seat in seats}) == len({seat.avatar for seat in seats}) == 10


def test_a_name_is_one_line_that_a_terminal_would_not_obey():
    assert introduce([Seat("  Mei\n\x1b[2J  Li ")])[0].name == "Mei [2J Li"


@pytest.mark.parametrize("names", [("Mei", " Mei "), ("Zo\u00eb", "Zoe\u0308")])
def test_two_seats_may_not_share_a_name(names):
    with pytest.raises(SetupError, match="two seats are called"):
        introduce([Seat(name) for name in names])


def test_a_name_has_twenty_characters_at_most():
    assert introduce([Seat("美" * 20)])[0].name == "美" * 20
    with pytest.raises(SetupError, match="20 characters at most"):
        introduce([Seat("美" * 21)])
