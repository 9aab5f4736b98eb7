"""Asking the expert in the window, which goes on drawing while it thinks."""

import pytest

from game.art.lettering import line
from game.bots.advice import explained_hints
from game.room.room import EXPERT_LOST
from game.scenes.table.hint_panels import THINKING
from game.ui import theme
from tests.net.parties import until
from tests.scenes.players import REVEAL, picked_cards
from tests.scenes.test_playthroughs import SHORT_DEALS, TABLE_GAMES
from tests.workers import kill


def people_at(pilot, game):
    """Nobody but people, the first with their hand on show."""
    names = ["Mei", "Tom", "Ana", "Bo"][: len(SHORT_DEALS[game].get("hands") or SHORT_DEALS[game]["decks"])]
    room = pilot.sit(game, names, **SHORT_DEALS[game])
    lift_cover(pilot)
    return room


def lift_cover(pilot):
    pilot.wait_until(lambda: pilot.find(REVEAL))
    pilot.click(REVEAL)
    pilot.wait(0.5)


def shows_no_hint(pilot):
    return not any(map(pilot.sees, ("Hint:", "% to win", THINKING))) and not pilot.scene.shown.hand.picked


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_hint_comes_when_it_is_ready_with_its_move_reason_and_odds(pilot, held, game):
    match = people_at(pilot, game).match
    best = explained_hints(match.rules, match.view(match.turn))[0]
    pilot.click("Hint")
    pilot.wait(1)
    assert pilot.sees(THINKING) and not pilot.sees("Hint:")
    held.finish()
    pilot.wait(0.1)
    assert pilot.sees(f"Hint: {best.move.label}") and pilot.sees(best.why) and pilot.sees(best.odds)


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_an_enter_pressed_before_the_hint_makes_no_move(pilot, held, game):
    room = people_at(pilot, game)
    pilot.press("H", "ENTER")
    assert room.moves_made == 0 and pilot.sees(THINKING)


@pytest.mark.parametrize("came_in_time", [True, False])
@pytest.mark.parametrize(("game", "move"), [("president", "9D"), ("landlord", "pass"), ("sorcery", "end")])
def test_a_hint_never_reaches_the_next_player(pilot, held, game, move, came_in_time):
    room = people_at(pilot, game)
    pilot.press("H")
    if came_in_time:
        held.finish()
        pilot.wait(0.1)
    room.play(room.match.turn, move)
    pilot.wait_until(lambda: pilot.find(REVEAL))
    held.finish()
    pilot.wait(0.1)
    assert shows_no_hint(pilot)
    lift_cover(pilot)
    assert shows_no_hint(pilot)
    pilot.press("H")
    held.finish()
    pilot.wait(0.1)
    assert pilot.scene.adviser.hint == explained_hints(room.match.rules, room.match.view(room.match.turn))[0]


def test_a_late_hint_leaves_alone_the_cards_that_the_player_has_picked(pilot, held):
    people_at(pilot, "president")
    pilot.press("H")
    pilot.click("2C")
    held.finish()
    pilot.wait(0.1)
    assert picked_cards(pilot) == ["2C"] and not pilot.sees("Hint:")


def test_a_table_plays_on_and_says_why_when_its_worker_is_killed(pilot, in_worker):
    kill(in_worker)
    room = pilot.sit("landlord", ["bot:expert"] * 3, **SHORT_DEALS["landlord"])
    until(lambda: pilot.wait(0.1) or room.moves_made)
    pilot.wait(0.5)
    assert pilot.sees(EXPERT_LOST)
    pilot.wait_until(lambda: room.match.outcome)


@pytest.mark.parametrize("game", ["president", "sorcery"])
def test_a_reason_is_wrapped_for_the_largest_text_and_not_squeezed(pilot, hasty_experts, game):
    pilot.window.settings.text_size = "largest"
    people_at(pilot, game)
    pilot.press("H")
    why, larger = pilot.scene.adviser.hint.why, pilot.window.scene_canvas.look.sized(theme.NOTE)
    first = next(each for each in pilot.pictures() if len(each.name) > 2 and why.startswith(each.name))
    assert first.width == line(first.name, *larger).width
