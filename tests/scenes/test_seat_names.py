"""Typing the names of a table's seats."""

import pytest
from arcade import key


def name_seat(pilot, name):
    for step in ("President", "name 1"):
        pilot.click(step)
    pilot.type(name)


def switch_seat(pilot, kind):
    pilot.click("kind 1")
    pilot.click(kind)
    return pilot.find("name 1").text


@pytest.mark.parametrize("name", ["Mei", "Wolf"])
def test_a_typed_name_stays_whoever_takes_the_seat(pilot, name):
    name_seat(pilot, name)
    assert [switch_seat(pilot, kind) for kind in ("Person", "Easy bot", "Person")] == [name] * 3


def test_a_name_that_nobody_typed_gives_way(pilot):
    pilot.click("President")
    assert [switch_seat(pilot, kind) for kind in ("Person", "Easy bot")] == ["Player 2", "Fox"]


@pytest.mark.parametrize("pasted", [False, True])
def test_a_name_that_does_not_fit_is_told_the_limit(pilot, pasted):
    name = "Bartholomew Montgomery III"
    name_seat(pilot, "" if pasted else name)
    if pasted:
        pilot.window.set_clipboard_text(name)
        pilot.press("V", modifiers=key.MOD_CTRL)
    assert pilot.find("name 1").text == name[:20] and pilot.sees("20 characters at most")
    pilot.press("BACKSPACE")
    assert not pilot.sees("20 characters at most")
