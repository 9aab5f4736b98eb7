"""Cards that ask players to pick and to look, at a shared terminal."""

from tests.action_cards import party_rules
from tests.terminal.playing import ERASE, room_with, typed


def two_people(folder, hand):
    return room_with(party_rules(folder, 2), "Mei,Tom", hand, "green-4 blue-6", stock="red-9 red-8 red-8")


def test_a_peek_is_on_the_screen_of_the_one_who_looks_and_on_no_other(tmp_path):
    room = two_people(tmp_path, "red-spy yellow-1 yellow-2")
    screens = typed(room, "", "red spy Tom", "done", "", "").split(ERASE)
    [peek] = [screen for screen in screens if "Tom holds" in screen]
    assert "green-4" in peek and "Type done" in peek and "Pass to" not in peek
    assert not any("yellow-1" in screen and "green-4" in screen for screen in screens if screen != peek)
    assert room.match.turn == 1


def test_the_screen_goes_to_whoever_must_pick_a_card_to_give(tmp_path):
    room = two_people(tmp_path, "red-beggar yellow-1 yellow-2")
    screens = typed(room, "", "red beggar", "", "give blue 6").split(ERASE)
    assert any("Give a card to Mei" in screen and "yellow-1" not in screen for screen in screens)
    assert "blue-6" in room.match.view(0).hand
