import pytest

from game.scenes.menu import demo
from game.scenes.menu.demo import Demo
from game.scenes.menu.scene import DEMO_GAMES, Menu
from game.ui.geometry import Point
from tests.replays import files_in
from tests.scenes.players import Controller


def idle(pilot, seconds):
    for _ in range(4 * seconds):
        pilot.window.on_update(0.25)
    pilot.wait(0)


def tell(pilot, event):
    pilot.window.dispatch_event(event)
    pilot.window.dispatch_pending_events()


def test_the_demo_waits_for_a_whole_quiet_minute(pilot):
    idle(pilot, 55)
    pilot.press("F5")
    idle(pilot, 55)
    assert isinstance(pilot.scene, Menu)
    idle(pilot, 6)
    assert pilot.sees("Press any key")


def test_any_input_ends_the_demo_and_does_nothing_else(pilot):
    over_a_game = Point(220, 500)
    for stir in (
        lambda: pilot.press("ENTER"),
        lambda: pilot.press("F5"),
        lambda: pilot.hover(over_a_game),
        lambda: pilot.click(over_a_game),
        lambda: pilot.wheel(over_a_game, 1),
        lambda: Controller(pilot).pad.press("back"),
    ):
        idle(pilot, 61)
        assert isinstance(pilot.scene, Demo)
        stir()
        pilot.wait(1)
        assert isinstance(pilot.scene, Menu)


def test_no_demo_runs_in_an_unfocused_window(pilot):
    idle(pilot, 61)
    tell(pilot, "on_deactivate")
    idle(pilot, 130)
    assert isinstance(pilot.scene, Menu)
    tell(pilot, "on_activate")
    idle(pilot, 61)
    assert isinstance(pilot.scene, Demo)


@pytest.mark.parametrize("seconds", [12, pytest.param(demo.EACH_GAME, marks=pytest.mark.full)])
def test_bots_play_several_games_and_leave_nothing_behind(pilot, home, monkeypatch, seconds):
    monkeypatch.setattr(demo, "EACH_GAME", seconds)
    pilot.window.settings.speed = "instant"
    before, tables = files_in(home), {}
    idle(pilot, 60)
    pilot.wait_until(lambda: isinstance(pilot.scene, Demo))
    while isinstance(pilot.scene, Demo):
        tables[pilot.scene.table.connection.rules.game.id] = pilot.scene.table
        pilot.window.paint()
        idle(pilot, 1)
    assert len(tables) == DEMO_GAMES
    assert all(len(table.view.history) > 2 for table in tables.values())
    assert files_in(home) == before
