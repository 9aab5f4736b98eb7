"""Everyone in a room is told of the host's mods."""

from tests.mods import add_mod
from tests.net.parties import Evening
from tests.scenes.lan.visits import frames_until, join, press
from tests.scenes.setup.test_presets import PRANKS


def test_a_guest_sees_the_hosts_mods_and_not_their_own(pilot, evening, home):
    away = evening.enter_context(Evening(evening.other_home("host")))
    add_mod(away.home, "lucky", "change: {seven: {wild: true}}")
    add_mod(home, "mine", "back: 🍌")
    join(pilot, away.host("crazy_eights"))
    press(pilot, "Mod: Lucky")
    assert pilot.sees("7: is wild.")
    for step in ("Close", "Options", "Mod: Lucky"):
        press(pilot, step)
    assert pilot.sees("the host's mods") and not pilot.sees("Mine")


def test_a_leaders_preset_brings_its_deck_and_so_its_mod(pilot, evening, home):
    add_mod(home, "pranks", PRANKS)
    join(pilot, evening.host("uno"))
    assert not pilot.find("mods")
    for step in ("Options", "Slapstick", "Use these"):
        press(pilot, step)
    frames_until(pilot, lambda: pilot.find("Mod: Pranks"))
    assert pilot.window.remote_play.lobby.plan.decks == ("pranks:pranks",)
