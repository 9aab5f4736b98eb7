"""A game controller, and the on-screen keyboard."""

import pytest
from pyglet.input.base import ControllerManager

from game.scenes.lesson.coach import Farewell
from game.scenes.menu.scene import Menu
from game.scenes.table.close_look import CloseLook
from game.scenes.table.pause import Pause
from game.ui.actions import BUTTONS, Action
from game.ui.geometry import Point
from game.ui.keyboard import Keyboard
from scripts.gamepad import Gamepad


@pytest.fixture
def pad(pilot):
    return Gamepad(pilot)


@pytest.fixture
def heard(pilot):
    """The actions that reach the scene."""
    actions = []
    pilot.scene.act = actions.append
    return actions


def president(pilot):
    room = pilot.sit("president", ["Mei", "bot:easy", "bot:easy"], hands=["3S 9H 9D KC", "4S 5H", "6S 7H"])
    pilot.wait_for_person()
    return room


def test_every_button_that_has_an_action_is_heard_by_pyglets_name_for_it(pad, heard):
    pad.press(*BUTTONS)
    assert heard == [actions[-1] for actions in BUTTONS.values()]


def test_a_stick_ignores_drift_and_presses_once_however_the_thumb_trembles(pad, heard):
    for travel in (0.2, -0.3, 0.5, 0.7, 0.55, 0.9, 0.4, 0.7):
        pad.set("leftx", travel)
    pad.set("lefty", -0.8)  # onto the diagonal
    assert heard == [Action.RIGHT]
    pad.set("leftx", 0)
    assert heard == [Action.RIGHT, Action.UP]


def test_a_held_direction_repeats_until_the_pad_is_unplugged_and_another_can_take_over(pilot, pad, heard):
    pad.set("hat_x", 1)
    pilot.wait(1)
    assert len(heard) > 4 and set(heard) == {Action.RIGHT}
    pad.unplug()
    heard.clear()
    pilot.wait(1)
    pad.press("a")
    Gamepad(pilot).press("b")
    assert heard == [Action.BACK]


def test_a_held_a_chooses_once(pilot, pad, heard):
    pad.set("a", 1)
    pilot.wait(2)
    assert heard == [Action.CONFIRM]


def test_a_window_in_the_background_leaves_the_controller_to_other_programs(pilot, pad, heard):
    pilot.window.on_deactivate()
    pad.press("a")
    pilot.window.on_activate()
    pad.press("b")
    assert heard == [Action.BACK]


def test_shortcuts_are_shown_for_whichever_was_pressed_last(pilot, pad):
    president(pilot)
    pad.press("right")
    assert "Y" in pilot.shown() and "H" not in pilot.shown()
    pilot.press("RIGHT")
    assert "H" in pilot.shown() and "Y" not in pilot.shown()


def test_the_list_offers_what_has_no_button_and_only_what_would_do_something(pilot, pad):
    president(pilot)
    hand = pilot.scene.shown.hand
    pad.press("back")
    assert {each.label for each in pilot.window.key_panel.controls()} == {
        "Hint",
        "Sort",
        "Log",
        "Rules",
        "Scores",
        "Full screen",
    }
    pad.press("b", "right", "x")
    assert hand.picked
    pad.pick_action("Put cards back")
    assert not hand.picked
    pad.pick_action("Sort")
    assert hand.cards == ["3S", "9H", "KC", "9D"]
    pad.go_to("card 0")
    pad.press("flick right")
    assert hand.cards[:2] == ["9H", "3S"]
    pad.press("start")
    assert isinstance(pilot.scene, Pause)


def test_a_name_is_spelt_and_mended_by_controller(pilot, pad):
    pad.use("President")
    pad.use("name 0")
    pad.spell("Zox")
    pad.press("x", "y")
    pad.spell("B2")
    pad.press("leftshoulder", "x", "righttrigger")
    assert pilot.find("name 0").text == "Zo 2" and not pilot.window.key_panel
    pad.press("b")
    assert isinstance(pilot.scene, Menu)


def test_a_name_with_an_accent_is_spelt_by_mouse_alone(pilot):
    pilot.click("President")
    pilot.click(Point(*pilot.find("name 0").keys_button[:2]))
    for label in ("Z", "o", "é @ #", "ë", "Done"):
        pilot.click(next(key for key in pilot.window.key_panel.controls() if key.label == label))
    assert pilot.find("name 0").text == "Zoë" and not pilot.window.key_panel


def test_the_keyboard_never_covers_its_field_and_gives_way_to_real_keys(pilot, pad):
    pad.use("President")
    for name in ("name 0", "table name"):
        pad.use(name)
        keyboard, field = pilot.window.key_panel, pilot.find(name).rect
        assert isinstance(keyboard, Keyboard)
        assert field.bottom < keyboard.panel.top or field.top > keyboard.panel.bottom
        pilot.press("O", "K")
        assert pilot.find(name).text == "ok" and not pilot.window.key_panel


def test_a_message_waits_while_the_keyboard_lies_where_it_would_drop(pilot, pad):
    pad.use("President")
    pad.use("table name")
    pilot.wait(30, frame=1)
    assert not pilot.sees("A chooses")
    pad.press("b")
    assert pilot.sees("A chooses")


def test_a_card_in_a_duel_is_inspected_by_a_button_or_from_the_list(pilot, pad):
    pilot.sit("sorcery", ["Mei", "bot:easy"])
    pilot.wait_for_person()
    pad.go_to("card 0")
    for inspect in (lambda: pad.press("rightstick"), lambda: pad.pick_action("Inspect")):
        inspect()
        assert isinstance(pilot.scene, CloseLook)
        pad.press("b")


@pytest.mark.parametrize(
    "door", ["President", "Settings", "Slot machine", "LAN party", "Arcade Run", "Records"]
)
def test_the_direction_pad_alone_reaches_every_control(pilot, pad, door):
    pad.use(door)
    scene = pilot.scene
    pad.press("down")
    reached, unexplored = {scene.focus}, [scene.focus]
    while unexplored:
        start = unexplored.pop()
        for way in ("left", "right", "up", "down"):
            scene.focus = start
            pad.press(way)
            unexplored += {scene.focus} - reached
            reached.add(scene.focus)
    assert reached >= {control.id for control in scene.controls() if control.takes_keys}


def test_pads_are_taken_up_once_whether_there_at_the_start_or_plugged_in_later(pilot, heard, monkeypatch):
    early, late, made = Gamepad(pilot, plugged_in=False), Gamepad(pilot, plugged_in=False), []

    class Ports(ControllerManager):
        def get_controllers(self):
            made.append(self)
            return [early.controller]

    monkeypatch.setattr("game.ui.controllers._Ports", Ports)
    pilot.window.controllers.listen()
    pilot.window.controllers.listen()
    (ports,) = made
    early.press("a")
    late.press("x")
    ports.dispatch_event("on_connect", late.controller)
    ports.dispatch_event("on_disconnect", early.controller)
    early.press("y")
    late.press("b")
    assert heard == [Action.CONFIRM, Action.BACK]


@pytest.mark.parametrize(("game", "action"), [("Sorcery", Action.END_TURN), ("President", Action.PASS)])
def test_in_a_lesson_a_button_means_what_it_does_at_that_table(pilot, pad, game, action):
    pad.use(game)
    pad.use("Lesson")
    table, heard = pilot.scene.table, []
    pilot.wait_until(lambda: table.control("hint") and not table.dealing)
    table.act = heard.append
    pad.press("righttrigger")
    pad.pick_action("Rules")
    assert heard == [action, Action.RULES]


@pytest.mark.parametrize("game", ["UNO", "Sorcery"])
def test_a_lesson_is_completed_by_controller_with_the_largest_text_and_hands_reversed(pilot, pad, game):
    settings = pilot.window.settings
    settings.speed, settings.text_size, settings.hand_direction = "instant", "largest", "falling"
    pad.use(game)
    pad.use("Lesson")
    for _ in range(100):
        if not isinstance(pilot.scene, Farewell):
            pad.press("y", "a")
            pilot.wait(0.4)
    assert isinstance(pilot.scene, Farewell)
