"""The host's clock, stepped by hand."""

import pytest

from game.net.dealer import Dealer, default_move
from tests.games import GAMES
from tests.rooms import room_of


def dealer_of(room, timer=0):
    return Dealer(room, timer, 1, lambda events: None)


def test_a_bot_waits_for_the_deal_to_be_shown():
    dealer = dealer_of(room_of("landlord", *["bot:normal"] * 3))
    dealer.tick(1.9, ())
    assert dealer.room.moves_made == 0
    dealer.tick(2, ())
    assert dealer.room.moves_made == 1


def test_without_a_timer_a_person_may_think_for_ever():
    dealer = dealer_of(room_of("landlord", "Mei", "Tom", "Ana"))
    dealer.tick(1e6, ())
    assert dealer.room.moves_made == 0 and dealer.seconds_left is None


def test_the_timer_starts_after_the_animation_and_then_passes():
    dealer = dealer_of(room_of("landlord", "Mei", "Tom", "Ana"), timer=10)
    dealer.tick(11, ())
    assert dealer.room.moves_made == 0
    dealer.tick(1, ())
    assert dealer.room.match.view(None).history[-1].tell(["Someone"] * 3) == "Someone passes"


@pytest.mark.parametrize("game", GAMES)
def test_the_timer_has_a_legal_move_for_every_choice(game):
    about = GAMES[game]
    for seed, options in enumerate([{}, *about.presets.values()]):
        dealer = dealer_of(
            room_of(game, "Mei", *["bot:normal"] * (about.usual_seats - 1), seed=seed, rules=options), 5
        )
        match = dealer.room.match
        for _ in range(300):
            if match.turn is not None:
                view = match.view(match.turn)
                assert match.checked(match.turn, default_move(match.rules, view)).verb != "forfeit"
            dealer.tick(100, ())
        assert match.outcome or dealer.room.moves_made == 300


def test_a_timed_game_charges_the_time_that_really_passed():
    dealer = dealer_of(room_of("make24", "Mei"))
    for _ in range(9):
        dealer.tick(1, ())
    dealer.play(0, dealer.at, "skip")
    assert dealer.room.match.view(0).history[-1].seconds == 7  # two went on showing the deal
