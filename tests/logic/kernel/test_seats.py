from dataclasses import replace

import pytest

from game.logic import SetupError
from game.logic.kernel.codec import dump, load
from game.logic.kernel.rivals import FACES, RIVALS, RIVALS_BY_NAME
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


def test_no_two_rivals_or_people_share_a_name_or_a_face():
    assert len(RIVALS_BY_NAME) == len(RIVALS) and len(set(FACES)) == len(FACES)
    assert {rival.rank for rival in RIVALS.values()} == {"regular", "expert"}


def test_a_renamed_bot_is_still_its_rival_once_stored():
    fox = replace(introduce([Seat(bot="easy")])[0], name="Owl")
    assert introduce([load(Seat, dump(fox))]) == (Seat("Owl", "🦊", "easy", "fox"),)


@pytest.mark.parametrize(
    ("name", "bot", "rival"),
    [("Owl", "easy", "owl"), ("owl", "easy", ""), ("Bob", "easy", ""), ("Owl", None, "")],
)
def test_a_seat_stored_without_a_rival_is_the_one_of_its_name(name, bot, rival):
    seat = load(Seat, {"name": name, "avatar": "🐼", "bot": bot})
    assert (seat.name, seat.avatar, seat.rival) == (name, "🐼", rival)


def test_a_translated_rival_keeps_its_id(monkeypatch):
    monkeypatch.setitem(RIVALS, "fox", replace(RIVALS["fox"], name="Renard"))
    monkeypatch.setitem(RIVALS_BY_NAME, "Renard", RIVALS["fox"])
    assert introduce([Seat(bot="easy")]) == (Seat("Renard", "🦊", "easy", "fox"),)


def test_a_rival_stays_away_from_a_table_where_a_person_wears_its_face():
    seats = introduce([Seat(bot="easy"), Seat("Mei", RIVALS["fox"].face), Seat(bot="easy")])
    assert [seat.name for seat in seats] == ["Owl", "Mei", "Bear"]
