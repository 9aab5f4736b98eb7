"""Where a set's last card lies on top, the terminal keeps the order that it was typed in."""

from tests.terminal.playing import moves_made, room_with, typed


def test_a_set_goes_down_as_typed_and_the_call_is_typed_as_it_is_said():
    room = room_with("switch", "Mei,bot", "5H 5C 5D 9S 9C", "4C 6S 7S", stock="9H 3D 4D 6D")
    printed = typed(room, "5d 5h", "5h 5d 5c", "last card!", "9c 9s")
    assert "The first card must fit: begin with the 5 of hearts." in printed
    assert moves_made(room)[2:] == [
        "Mei plays three 5s with clubs on top",
        "Fox plays the 4 of clubs",
        "Mei calls Last card!",
        "Mei plays two 9s with spades on top",
        "Mei is out and comes 1st",
    ]
