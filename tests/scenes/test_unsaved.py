"""A save that fails stays over every scene until it has worked, and quitting asks first."""

import pytest

from game.storage.home import SAVED_AGAIN, Home
from tests.rooms import saved_tables

WARNING = "Could not save the table: No space left on device"


@pytest.fixture
def room(pilot, full_disk):
    room = pilot.sit("crazy_eights", ["Mei", "Tom"], hands=["5S 6S 7S", "9S 3D 4D"], stock="5H QH 10H 2H")
    pilot.wait_for_person()
    full_disk.fill()
    pilot.press("ENTER")
    pilot.wait(0.5)
    pilot.click("5S")
    return room


@pytest.fixture
def quits(pilot, monkeypatch):
    quits = []
    monkeypatch.setattr(pilot.window, "quit_anyway", lambda: quits.append(True))
    return quits


def test_the_warning_outlasts_the_cover_and_the_table_and_goes_when_there_is_room(
    quick_retries, pilot, room, full_disk
):
    pilot.wait(20)
    assert pilot.sees("Pass to Tom") and pilot.sees(WARNING)
    pilot.press("ESCAPE")
    assert pilot.sees(WARNING) and not pilot.sees("is saved") and not pilot.find("Save and leave")
    pilot.click("Leave")
    assert pilot.sees(WARNING)
    pilot.click("Continue")
    pilot.wait_for_person()
    assert pilot.sees("Pass to Tom")
    full_disk.empty()
    while pilot.window.home.trouble:
        pilot.wait(0.1)
    pilot.wait(0.5)
    assert not pilot.sees(WARNING) and pilot.sees(SAVED_AGAIN)
    assert next(saved_tables(Home(pilot.window.home.folder))).series.match.state == room.match.state


def test_quitting_asks_first_and_covers_the_hand(pilot, room, quits):
    pilot.wait_for_person()
    pilot.press("ENTER")
    for _ in range(2):
        pilot.window.on_close()
    assert pilot.sees("Not everything is saved") and "9S" not in pilot.cards()
    pilot.click("Try again")
    pilot.click("Stay")
    assert not quits and not pilot.sees("Not everything is saved")
    pilot.window.on_close()
    pilot.click("Quit anyway")
    assert quits


def test_quitting_saves_without_a_question_once_there_is_room(pilot, room, quits, full_disk):
    full_disk.empty()
    pilot.window.on_close()
    assert quits and next(saved_tables(Home(pilot.window.home.folder))).series.match.state == room.match.state
