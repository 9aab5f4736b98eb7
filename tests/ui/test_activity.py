"""A window that nobody is using stops drawing, and misses nothing."""

import pytest

from game.scenes.table.results import ResultsScene
from game.ui import theme
from scripts.gamepad import Gamepad
from tests.event_loop import Loop


@pytest.fixture
def loop(pilot, monkeypatch):
    monkeypatch.setattr(theme, "REST_AFTER_SECONDS", 3)  # there are fewer frames to sit through
    return Loop(pilot.window)


@pytest.mark.parametrize("game", ["", "uno", "sorcery"])
def test_a_screen_that_waits_for_its_player_comes_to_rest_while_its_clock_goes_on(pilot, loop, game):
    if game:
        pilot.sit(game, ["Mei", "bot:easy"])
        pilot.wait_for_person()
    assert loop.run(theme.REST_AFTER_SECONDS + 3)
    age = pilot.scene.age
    assert loop.run(20) == 0 and loop.ticks == 100
    assert pilot.scene.age - age == pytest.approx(20)


@pytest.mark.parametrize("how", ["key", "mouse", "controller"])
def test_any_input_is_drawn_in_the_very_next_frame(pilot, loop, how):
    pad = Gamepad(pilot)
    loop.run(theme.REST_AFTER_SECONDS + 3)
    assert loop.run(1) == 0
    inputs = {"key": (pilot.press, "F5"), "mouse": (pilot.hover, "UNO"), "controller": (pad.press, "right")}
    send, what = inputs[how]
    send(what)
    assert loop.run(theme.FRAME_SECONDS) == 1 and loop.step == theme.FRAME_SECONDS


def test_a_window_in_the_background_rests_sooner_and_still_shows_news(pilot, loop):
    pilot.window.on_deactivate()
    loop.run(5)
    assert loop.run(5) == 0
    pilot.window.toast("Tom has joined")
    assert 0 < loop.run(1) <= 1 / theme.UNFOCUSED_FRAME_SECONDS


def test_bots_play_on_in_a_minimised_window_which_draws_nothing(pilot, loop):
    room = pilot.sit("president", ["bot:easy"] * 3, hands=["3S 9H", "4S 5H", "6S 7H"])
    pilot.window.on_hide()
    assert loop.run(40) == 0
    assert room.match.outcome and isinstance(pilot.scene, ResultsScene)
    pilot.window.on_show()
    assert loop.run(theme.FRAME_SECONDS) == 1


def test_a_running_clock_keeps_the_window_awake(pilot, loop):
    pilot.sit("make24", ["Mei"])
    loop.run(theme.REST_AFTER_SECONDS + 3)
    assert loop.run(1) == 60
