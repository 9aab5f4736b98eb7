"""A match in the window: where it stands, its score sheet, its winner and the rematch."""

import pytest

from game.logic.modes.arcade_run import Payout
from game.room.room import Room
from game.scenes import routes
from game.scenes.table.results import ResultsScene
from game.storage.tables import open_table
from tests.rooms import last_deal_of, play_on, room_of
from tests.scenes.players import Mouse
from tests.trick_tables import HANDS


def sit_at(pilot, room):
    pilot.window.go(routes.Play(room))
    pilot.wait(2, frame=0.5)


def await_results(pilot):
    pilot.wait_until(lambda: isinstance(pilot.scene, ResultsScene))
    pilot.wait(3, frame=0.5)


@pytest.mark.parametrize(("game", "word"), [("uno", "Deal"), ("sorcery", "Duel"), ("make24", "Round")])
def test_each_kind_of_table_tells_where_the_match_stands_and_opens_the_sheet(pilot, game, word):
    pilot.sit(game, ["Mei", "bot:easy"], rules={"deals": 5, "target": 500})
    assert {f"{word} 1 of 5", "Game to 500"} <= set(pilot.shown())
    pilot.click("scores")
    assert pilot.sees("Score sheet") and pilot.sees("Nothing is scored yet")
    pilot.press("T")
    assert not pilot.sees("Score sheet")


def test_a_long_sheet_opens_on_the_latest_deal_and_scrolls_under_its_totals(pilot):
    names = [f"Wolfeschlegelstein {at}" for at in range(8)]
    sit_at(pilot, last_deal_of(*names, earlier=[(-deal, *[0] * 7) for deal in range(101, 161)], deals=99))
    pilot.press("T")
    assert {"−160", "−7830"} <= set(shown := pilot.shown()) and "−101" not in shown
    pilot.press(*["PAGEUP"] * 5)
    pilot.wait(1, frame=0.5)
    assert {"−101", "−7830"} <= set(shown := pilot.shown()) and "−160" not in shown


@pytest.mark.parametrize("others", [("bot:easy", "bot:easy"), ("Fox", "Owl")])
def test_the_last_results_name_the_winner_and_a_rematch_starts_from_nothing(pilot, home, others):
    sit_at(pilot, room := last_deal_of("Mei", *others, earlier=[(0, -4, 9)], home=home))
    Mouse(pilot).play_to_the_results()
    assert {"Game over", "Owl wins the game", "Mei wins deal 2"} <= set(pilot.shown())
    pilot.click("Score sheet")
    assert "−4" in pilot.shown()
    pilot.press("T")
    assert not pilot.find("Next deal")
    pilot.click("Rematch")
    pilot.wait_for_person()
    assert pilot.sees("Deal 1 of 2") and room.series.standings.tally == (0, 0, 0)


def test_a_finished_match_resumes_at_its_results(pilot, home):
    finished = play_on(last_deal_of("Mei", "bot:easy", "bot:easy", earlier=[(0, -4, 9)], home=home))
    sit_at(pilot, Room(open_table(home, finished.table), home))
    await_results(pilot)
    assert pilot.sees("Owl wins the game")
    pilot.click("Rematch")
    assert pilot.sees("Deal 1 of 2")


def test_a_round_of_a_run_has_neither_sheet_nor_rematch(pilot):
    room = last_deal_of("Mei", "bot:easy", "bot:easy", deals=5)
    room.series.deals = 1
    sit_at(pilot, room)
    assert not pilot.find("scores")
    Mouse(pilot).play_to_the_results()
    assert pilot.sees("Mei wins the deal") and not pilot.find("next")


def test_partners_in_a_run_each_see_their_own_total(pilot):
    room = play_on(room_of("whist", "Mei", "bot:easy", "Ann", "bot:easy", hands=HANDS))
    pilot.window.go(routes.Play(room, lambda _: {0: Payout(50, 150), 2: Payout(50, 275)}))
    await_results(pilot)
    assert {"Mei", "150", "Ann", "275", "Fox and Owl"} <= set(pilot.shown())


def test_a_long_item_leaves_the_name_whole(pilot):
    room = room_of(
        "hearts",
        "Maximiliana Augustin",
        *["bot:easy"] * 3,
        hands=["AC AH", "2C 2H", "3C 3H", "4C QS"],
        passing="none",
    )
    room.series.scores = ((-25, -1, 0, 0),)
    sit_at(pilot, play_on(room))
    await_results(pilot)
    assert "Maximiliana Augustin" in pilot.shown()
    assert pilot.sees("Penalties: 3 hearts and the Queen of spades")
