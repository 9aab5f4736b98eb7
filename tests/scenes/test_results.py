"""The stage at the end of a deal: how a win and a defeat differ, and that a full table fits."""

from game.art import cast
from game.scenes import routes
from game.scenes.table.results import ResultsScene
from game.ui.props import prop
from tests.rooms import play_on, room_of
from tests.scenes.legibility import flaws


def results_at(pilot, room):
    del pilot.window.scenes[1:]
    pilot.window.go(routes.Play(room))
    pilot.wait_until(lambda: isinstance(pilot.scene, ResultsScene))
    pilot.wait(2, frame=0.25)
    return pilot.pictures()


def test_coins_and_a_fanfare_are_for_a_win_and_a_defeat_has_rain_and_a_gloating_winner(pilot, monkeypatch):
    sounds = []
    monkeypatch.setattr(pilot.window.audio, "play", lambda name, **_: sounds.append(name))
    shown = results_at(
        pilot, play_on(room_of("president", "Mei", *["bot:easy"] * 2, hands=["9S", "KS", "3S 4S"]))
    )
    assert {prop("coin"), cast.figure("🐼", "cheering"), cast.figure("🦉", "sulking")} <= {*shown}
    assert "win" in sounds and pilot.sees("The winning play") and "9S" in pilot.cards()
    bright = pilot.scene.backdrop.light

    sounds.clear()
    lost = play_on(room_of("president", "Mei", *["bot:easy"] * 2, hands=["3S 4S 5H", "KS", "AS"]))
    shown = results_at(pilot, lost)
    assert {cast.figure("🦊", "gloating"), cast.figure("🐼", "sulking")} <= {*shown} and prop(
        "coin"
    ) not in shown
    assert "lose" in sounds and not {"win", "coin"} & {*sounds} and pilot.scene.backdrop.light < bright

    (alone := room_of("make24", "Mei", puzzles=["1 2 3 4"])).play(0, "skip")
    shown = results_at(pilot, alone)
    assert cast.figure("🐼", "sulking") in shown and prop("coin") not in shown


def test_ten_seats_are_all_named_and_nothing_collides_in_the_largest_text(pilot):
    pilot.window.settings.text_size = "largest"
    room = play_on(room_of("uno", "Wilhelmina Wordswort", *["bot:easy"] * 9, seed=2))
    results_at(pilot, room)
    assert {*room.table.names} <= {*pilot.shown()} and not flaws(pilot)
    pilot.press("T")
    assert pilot.sees("Total") and pilot.find("close")
