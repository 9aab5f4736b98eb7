"""The host's clock, stepped by hand."""

import pytest

from game.net.clock import TableClock, default_move
from tests.games import GAMES
from tests.rooms import room_of


def clock_of(room, timer=0):
    return TableClock(room, timer, 1, lambda events: None)


def test_a_bot_waits_for_the_deal_to_be_shown():
    clock = clock_of(room_of("landlord", *["bot:normal"] * 3))
    clock.tick(1.9, ())
    assert clock.room.moves_made == 0
    clock.tick(2, ())
    assert clock.room.moves_made == 1


def test_without_a_timer_a_person_may_think_for_ever():
    clock = clock_of(room_of("landlord", "Mei", "Tom", "Ana"))
    clock.tick(1e6, ())
    assert clock.room.moves_made == 0 and clock.seconds_left is None


def test_the_timer_starts_after_the_animation_and_then_passes():
    clock = clock_of(room_of("landlord", "Mei", "Tom", "Ana"), timer=10)
    clock.tick(11, ())
    assert clock.room.moves_made == 0
    clock.tick(1, ())
    assert clock.room.match.view(None).history[-1].tell(["Someone"] * 3) == "Someone passes"


@pytest.mark.parametrize("game", GAMES)
def test_the_timer_has_a_legal_move_for_every_choice(game):
    about = GAMES[game]
    for seed, options in enumerate([{}, *about.presets.values()]):
        clock = clock_of(
            room_of(game, "Mei", *["bot:normal"] * (about.usual_seats - 1), seed=seed, rules=options), 5
        )
        match = clock.room.match
        for _ in range(300):
            if match.turn is not None:
                view = match.view(match.turn)
                assert match.checked(match.turn, default_move(match.rules, view)).verb != "forfeit"
            clock.tick(100, ())
        assert match.outcome or clock.room.moves_made == 300


def test_a_timed_game_charges_the_time_that_really_passed():
    clock = clock_of(room_of("make24", "Mei"))
    for _ in range(9):
        clock.tick(1, ())
    clock.play(0, clock.at, "skip")
    assert clock.room.match.view(0).history[-1].seconds == 7  # two went on showing the deal
