"""What UNO's bots choose, and how long they leave a person to act first."""

import math

import pytest

from game.bots import make_bot
from game.bots.bot import ranked_moves
from tests.positions import play
from tests.uno_positions import FILLER, uno

every_level = pytest.mark.parametrize("level", ["random", "easy", "normal"])


def choices(level, match, seat=None):
    view = match.view(match.turn if seat is None else seat)
    return {str(make_bot("uno", level, seed).choose(view)) for seed in range(30)}


def delays(level, match, seat):
    return [make_bot("uno", level, seed).delay(match.view(seat)) for seed in range(30)]


def with_seat_0_catchable():
    """The same moment in a number of slightly different deals."""
    for spare in range(2, 32):
        match = uno("red-1 red-2", FILLER, FILLER, stock="yellow-8 " * spare)
        play(match, "red-1")
        yield match


def test_random_picks_among_its_cards_and_draws_only_without_one():
    assert choices("random", uno("red-1 red-2 blue-1", FILLER)) == {"red-1", "red-2"}
    assert choices("random", uno(FILLER, FILLER)) == {"draw"}


def test_random_always_calls_and_never_challenges():
    match = uno("wild-draw4 red-2", FILLER)
    assert choices("random", match) == {"call"}
    play(match, "call", "wild-draw4 red")
    assert choices("random", match) == {"accept"}


@every_level
def test_a_drawn_card_that_fits_is_played(level):
    match = uno(FILLER, FILLER, stock="red-4 red-5")
    play(match, "draw")
    assert choices(level, match) == {"red-4"}


@every_level
def test_no_bot_rushes_while_a_seat_can_be_caught(level):
    for match in with_seat_0_catchable():
        assert min(delays(level, match, 2)) >= 1.2
        assert all(1.2 <= delay <= 3 for delay in delays(level, match, 1))


def test_normal_always_catches_and_easy_sometimes_forgets():
    matches = list(with_seat_0_catchable())
    assert all(max(delays("normal", match, 2)) <= 2.5 for match in matches)
    assert {delays("easy", match, 2)[0] == math.inf for match in matches} == {True, False}


def test_normal_always_calls_and_easy_sometimes_forgets():
    matches = [uno("red-1 blue-2", FILLER, stock="yellow-8 " * spare) for spare in range(2, 22)]
    assert {move for match in matches for move in choices("normal", match)} == {"call"}
    assert {move for match in matches for move in choices("easy", match)} == {"call", "red-1"}


def test_a_bot_leaves_a_person_time_to_jump_in():
    match = uno(FILLER, "red-9 red-1 red-2", jump_in=True)
    assert all(1 <= delay <= 2 for seat in (0, 1) for delay in delays("normal", match, seat))


def test_normal_saves_its_wilds():
    assert choices("normal", uno("wild wild-draw4 red-1 blue-2 blue-3", FILLER)) == {"red-1"}


def test_normal_sees_a_run_of_skips_that_goes_out():
    match = uno("red-skip blue-skip blue-1 red-reverse", FILLER, calling=False)
    assert choices("normal", match) == {"red-reverse"}


def test_normal_steers_to_a_colour_that_the_next_seat_drew_on():
    match = uno("green-9 wild red-1 blue-2 green-2", "yellow-1 yellow-2", top="blue-9", stock="yellow-3 " * 5)
    play(match, "green-9", "draw", "pass")
    assert next(move for move in ranked_moves(match.rules, match.view(0)) if move.choice).choice == "green"


def test_normal_swaps_for_the_smallest_hand():
    match = uno("red-7 red-1 blue-1 blue-2 blue-3", FILLER, "green-1", seven_zero=True)
    assert choices("normal", match) == {"red-7 2"}


@pytest.mark.parametrize(("kept", "answer"), [("red-1", "challenge"), ("blue-1", "accept")])
def test_normal_challenges_just_the_bluffs_when_hands_are_open(kept, answer):
    match = uno(f"wild-draw4 {kept} green-1", FILLER, open_hands=True)
    play(match, "wild-draw4 green")
    assert choices("normal", match) == {answer}


@pytest.mark.parametrize(("rest", "verb"), [("wild blue-1", "pass"), ("wild", "play")])
def test_normal_spends_a_wild_on_a_chain_only_to_go_out(rest, verb):
    match = uno(f"red-5 {rest}", FILLER, chains=True, calling=False)
    play(match, "red-5")
    assert ranked_moves(match.rules, match.view(0))[0].verb == verb
