"""A save that fails stays on the screen until it has worked, and quitting asks first."""

from game.storage.home import SAVED_AGAIN, Home
from tests.rooms import saved_tables
from tests.terminal.playing import ERASE, TypedAhead, piped, room_with, typed


def two_people(home):
    return room_with("president", "Mei,Tom,Ann", "3S KH QH", "4S 3D", "9C JD AD", home=home)


def test_no_cover_wipes_the_warning(home, full_disk):
    room = two_people(home)
    full_disk.fill()
    _, _, *later, _ = typed(room, "", "3", "", "4", "", home=home).split(ERASE)
    assert len(later) == 4 and all("Could not save the table" in screen for screen in later)


def test_quitting_asks_first_and_no_goes_back_to_the_table(home, full_disk):
    full_disk.fill()
    room = two_people(home)
    shown = typed(room, "", "quit", "", "3", "quit", "y", "", "4", home=home)
    assert shown.count("Quit anyway") == 2 and room.moves_made == 1


def test_the_warning_goes_once_there_is_room_and_no_move_is_lost(home, full_disk, monkeypatch):
    room, ask = two_people(home), TypedAhead.ask

    def make_room_at_quit(self, prompt):
        if (line := ask(self, prompt)).text == "quit":
            full_disk.empty()
        return line

    monkeypatch.setattr(TypedAhead, "ask", make_room_at_quit)
    full_disk.fill()
    shown = typed(room, "", "3", "quit", home=home)
    assert SAVED_AGAIN in shown and "Quit anyway" not in shown
    assert next(saved_tables(Home(home.folder))).series.match.state == room.match.state


def test_a_script_is_warned_and_plays_on(home, full_disk):
    full_disk.fill()
    room = two_people(home)
    assert "Could not save the table" in piped(room, "3\n4\nquit\n9", home)
    assert room.moves_made == 2
