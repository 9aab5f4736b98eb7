"""A room, from a window with only a controller, or with nobody at it."""

from scripts.gamepad import Gamepad
from tests.event_loop import Loop
from tests.net.parties import until
from tests.scenes.lan.visits import sit_with_tom


def test_a_line_of_chat_is_sent_by_controller(pilot, evening):
    _, tom, _ = sit_with_tom(pilot, evening)
    pad = Gamepad(pilot)
    pad.pick_action("Chat")
    pad.press("a")
    pad.spell("Hi!")
    pad.press("righttrigger")
    assert until(lambda: [line.text for line in tom.chat if line.name] == ["Hi!"])


def test_a_window_at_rest_hears_its_table_and_wakes_to_show_it(pilot, evening):
    _, tom, _ = sit_with_tom(pilot, evening, "president")
    loop = Loop(pilot.window)
    pilot.window.on_deactivate()
    until(lambda: not loop.run(3))
    tom.say("Are you there?")
    until(lambda: loop.run(0.2) and pilot.sees("Are you"))
