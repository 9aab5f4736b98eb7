"""An unexpected error, in the real event loop."""

import ctypes

import pyglet
import pytest
from arcade import key

from game.scenes.apology import Apology
from game.scenes.launch import _run
from game.scenes.menu.scene import Menu
from tests.rooms import saved_tables


def broken(*_):
    raise ZeroDivisionError("a fault of the test's making")


def run_until_told(pilot, monkeypatch):
    """The loop must draw the apology by itself, which shows that its clock is going again."""
    paint = Apology.paint
    with monkeypatch.context() as patch:
        patch.setattr(Apology, "paint", lambda *arguments: (paint(*arguments), pyglet.app.exit()))
        _run(pilot.window)


@pytest.mark.parametrize("part", ["update", "paint"])
def test_an_error_leaves_a_log_and_a_game_to_continue(pilot, monkeypatch, part):
    room = pilot.sit("crazy_eights", ["Mei", "Tom"])
    room.play(room.match.turn, "draw")
    monkeypatch.setattr(pilot.scene, part, broken)
    run_until_told(pilot, monkeypatch)

    (log,) = (pilot.window.home.folder / "logs").iterdir()
    assert "in broken" in log.read_text() and "a fault of the test's making" in log.read_text()
    assert str(log).replace(" ", "") in "".join(pilot.shown()).replace(" ", "")
    assert next(saved_tables(pilot.window.home)).series.match.to_json() == room.match.to_json()
    pilot.click("Carry on")
    pilot.click("Continue")
    assert pilot.scene.connection.table.names == room.table.names


def test_with_nowhere_for_a_log_no_save_is_promised(pilot, monkeypatch):
    (pilot.window.home.folder / "logs").write_text("a file in the folder's way")
    monkeypatch.setattr(pilot.scene, "update", broken)
    run_until_told(pilot, monkeypatch)
    assert pilot.sees("No log could be written") and not pilot.find("Show the log")


def test_an_error_in_the_menu_itself_does_not_go_round_for_ever(pilot, monkeypatch):
    monkeypatch.setattr(Menu, "paint", broken)
    with pytest.raises(ZeroDivisionError):
        _run(pilot.window)


@pytest.mark.parametrize(
    ("part", "call_back"),
    [
        ("act", lambda window: window.dispatch_event("on_key_press", key.TAB, 0)),
        ("hover", lambda window: window.dispatch_event("on_mouse_motion", 5, 5, 0, 0)),
        ("act", lambda window: window.controllers.on_button_press(None, "a")),
        ("update", lambda window: window._dispatch_frame(0.01)),
    ],
)
def test_an_error_is_told_though_the_system_called_back_through_ctypes(pilot, monkeypatch, part, call_back):
    """As Windows does for input, and an M1 for frames too."""
    scene, later = pilot.scene, []

    @ctypes.CFUNCTYPE(None)
    def system():
        setattr(scene, part, broken)
        scene.type = later.append
        call_back(pilot.window)
        pilot.window.dispatch_event("on_text", "typed at a broken scene")

    pyglet.clock.schedule_once(lambda _: system(), 0)
    run_until_told(pilot, monkeypatch)
    (log,) = (pilot.window.home.folder / "logs").iterdir()
    assert "a fault of the test's making" in log.read_text() and not later
