import pytest

from tests.terminal.playing import ERASE, moves_made, piped, room_with


def three_people():
    return room_with("president", "Mei,Tom,Ann", "3S 9S", "4S 10D", "6C 7C")


def test_a_script_may_have_a_bom_crlf_blank_lines_comments_and_any_case():
    room = three_people()
    shown = piped(room, "\ufeff3s\r\n\r\n# Tom next\r\n  4♠  # the four\r\nPASS")
    assert moves_made(room)[1:] == ["Mei plays a 3", "Tom plays a 4", "Ann passes"]
    assert "Line" not in shown


def test_a_refused_line_is_reported_by_number_and_play_goes_on():
    room = three_people()
    shown = piped(room, b"# opening\n\npass\n\xff\n3S\n")
    assert "Line 3: You lead, so you cannot pass." in shown
    assert "Line 4: " in shown
    assert room.moves_made == 1


def test_a_script_meets_no_cover_even_after_a_draw():
    room = room_with("crazy_eights", "Mei,Tom", "3S", "4H 5S", stock="9H QD KD KC")
    shown = piped(room, "draw\n4H")
    assert room.moves_made == 2
    assert ERASE not in shown
    assert "Enter" not in shown


def test_a_line_may_name_its_player_and_is_refused_out_of_turn():
    room = three_people()
    shown = piped(room, "Tom: 4S\nBob: 3S\nmei: 3S")
    assert "Line 1: It is not your turn." in shown
    assert 'Line 2: Nobody here is called "Bob".' in shown
    assert room.moves_made == 1


@pytest.mark.parametrize(("after", "deal"), [("", 1), ("quit", 1), ("no\nyes", 1), ("next", 2), ("hint", 2)])
def test_a_script_plays_on_into_the_next_deal_unless_it_ends_or_declines(after, deal):
    room = room_with("president", "Mei,Tom,Ann", "3S", "4S", "6C")
    shown = piped(room, f"3\n4\n{after}")
    assert room.series.standings.deal == deal
    assert ("Hint 1" in shown) == (after == "hint")


def test_a_table_of_bots_does_not_deal_for_ever_on_one_line():
    room = room_with("president", "bot,bot,bot", "3S", "4S", "6C")
    assert "Line 1: The deal is over." in piped(room, "pass")
    assert room.series.standings.deal == 1
