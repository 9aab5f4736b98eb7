"""A player's name for a seat, at the prompt."""

from tests.terminal.playing import moves_made, piped, room_with


def sevens(top, seats="Sam,Mei,Ann Lee"):
    hands = "red-7 red-1 red-2", "red-7 blue-1 blue-2", "green-1 green-2"
    options = {"seven_zero": True, "jump_in": True}
    return room_with("uno", seats, *hands, options=options, stock=f"{top} red-3 red-4")


def test_a_seven_swaps_with_the_player_named():
    room = sevens("red-5")
    assert "Choose Mei or Ann Lee to swap hands with" in piped(room, "r7\nred 7 ann lee\n")
    assert "Sam swaps hands with Ann Lee" in moves_made(room)


def test_a_jump_in_names_its_rival_too():
    room = sevens("red-7")
    piped(room, "MEI：r7 sam\n")
    assert "Mei swaps hands with Sam" in moves_made(room)


def test_a_name_that_is_also_a_seat_number_is_not_guessed_at():
    room = sevens("red-5", "Sam,2,1")
    assert "more than one way" in piped(room, "red-7 2\nred-7 seat 1\n")
    assert "Sam swaps hands with 2" in moves_made(room)
