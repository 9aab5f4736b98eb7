"""A typed play whose wild cards have several readings."""

import pytest

from tests.terminal.playing import piped, room_with, typed


def with_a_joker():
    return room_with("daifugo", "Mei,bot,bot", "5H 6H BJ 4D", "6D", "7S")


def first_play(room):
    return next(event for event in room.match.state.history if hasattr(event, "gist")).tell(["Mei"])


@pytest.mark.parametrize(("answer", "run"), [("2", "4 to 6"), ("", "5 to 7")])
def test_a_person_is_asked_and_enter_takes_the_stronger(answer, run):
    shown = typed(room := with_a_joker(), "5 6 BJ", answer)
    assert "Play them as what?" in shown and "A run, 4 to 6" in shown
    assert first_play(room) == f"Mei plays a run from {run}"


def test_any_other_answer_plays_nothing():
    assert "nothing was played" in typed(room := with_a_joker(), "5 6 BJ", "7")
    assert room.moves_made == 0


def test_a_reading_that_is_typed_with_the_cards_is_not_asked_about():
    assert "as what?" not in typed(room := with_a_joker(), "5 6 BJ run-4-6")
    assert first_play(room) == "Mei plays a run from 4 to 6"


def test_a_pipe_is_not_asked():
    assert "as what?" not in piped(room := with_a_joker(), "5 6 BJ")
    assert first_play(room) == "Mei plays a run from 5 to 7"
