import time

import pytest

from game.analysis.review import Finding, Review
from game.bots.advice import Advice
from game.logic.games.make24.rules import answer
from game.logic.kernel.moves import PASS
from game.logic.match import rules_for
from game.scenes.menu.scene import Menu
from game.scenes.replay.notes import verdict
from game.scenes.replay.timeline import Timeline
from game.scenes.replay.viewer import TIMELINE, Viewer
from game.scenes.table.afterword import REVIEW
from game.scenes.table.card_table import CardTable
from game.scenes.table.celebration import Celebration
from game.storage.replays import open_replay
from game.ui import theme
from game.ui.geometry import Rect
from scripts.gamepad import Gamepad
from tests.games import GAMES
from tests.replays import THROWN_AWAY, blundered, file_of, files_in, play_out, recorded, throw_it_away
from tests.rooms import room_of
from tests.scenes.players import Controller, Keyboard, Mouse

by_each = pytest.mark.parametrize(
    "player", [Mouse, Keyboard, pytest.param(Controller, marks=pytest.mark.full)]
)


def wait_for_the_results(pilot):
    pilot.wait_until(lambda: isinstance(pilot.scene, Celebration))
    pilot.wait(1)


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_of_each_game_can_be_stepped_scrubbed_and_played(pilot, home, game):
    file = recorded(game, home)
    moves = open_replay(file).moves
    pilot.drop(file)
    assert pilot.sees(f"Move 1 of {moves}")
    pilot.press("RIGHT", "RIGHT", "RIGHT", "LEFT")
    assert pilot.sees("Move 3 of")
    pilot.click("Step on")
    pilot.click("Step on")
    pilot.click("Step back")
    assert pilot.sees("Move 4 of")
    timeline = pilot.find(TIMELINE)
    pilot.drag(timeline.point(3), timeline.point(moves - 2))
    assert pilot.sees(f"Move {moves - 1} of")
    if game != "make24":  # which hides nothing
        pilot.click("Open hands")
    pilot.click("Play")
    pilot.wait_until(lambda: pilot.find("Play"))
    pilot.wait(8)
    assert isinstance(pilot.scene, Viewer) and pilot.sees("The end") and not pilot.find("Take over from here")
    pilot.press("HOME")
    assert pilot.sees("Move 1 of")
    pilot.press("ESCAPE")
    assert isinstance(pilot.scene, Menu)


@by_each
def test_only_the_chosen_seats_cards_show_until_hands_are_opened(pilot, home, player):
    def shows():
        pilot.wait(1)
        return [card for card in ("3S", "9H", "KD") if card in pilot.cards()]

    pilot.drop(blundered(home))
    assert shows() == ["3S"]
    player(pilot).use("Seen by")
    player(pilot).use("seat 1")
    assert shows() == ["9H"]
    player(pilot).use("Open hands")
    assert shows() == ["3S", "9H", "KD"]


@by_each
def test_a_lost_deal_is_reviewed_taken_over_and_won_without_a_trace(pilot, home, player):
    player = player(pilot)
    throw_it_away(pilot.sit("landlord", ["Mei", "bot:easy", "bot:easy"], **THROWN_AWAY))
    wait_for_the_results(pilot)
    before = files_in(home)
    player.use(REVIEW)
    assert pilot.sees("Weighing each move")
    pilot.wait_until(lambda: time.sleep(0.05) or pilot.find("costly 1"))
    assert pilot.sees("Move 2 of 3") and pilot.sees("Better: Straight from 3 to 7")
    pilot.press("END")
    player.use("costly 1")
    player.use("Take over from here")
    assert isinstance(pilot.scene, CardTable)
    player.play_to_the_results()
    assert pilot.sees("Mei wins") and not pilot.find("Next deal")
    player.use("To the replay")
    assert pilot.find("costly 1")
    assert files_in(home) == before


@by_each
def test_the_same_deal_can_be_played_from_another_seat(pilot, home, player):
    pilot.drop(blundered(home))
    pilot.press("END")
    player(pilot).use("Play from another seat")
    player(pilot).use("seat 2")
    assert pilot.scene.view.hand == ("KD",) and pilot.scene.connection.table.names[2] == "Mei"


@pytest.mark.parametrize("game", ["crazy_eights", "make24"])
def test_the_results_show_the_deal_code_and_lead_to_the_replay(pilot, home, game):
    pilot.window.settings.speed = "instant"
    room = play_out(pilot.sit(game, ["Mei", "bot:easy"]))
    wait_for_the_results(pilot)
    results, code = pilot.scene, open_replay(file_of(room, home)).code
    assert pilot.sees(code) and pilot.sees("seat 1")
    pilot.click("code")
    assert pilot.window.get_clipboard_text() == code
    pilot.click("Replay")
    assert pilot.sees("Move 1 of")
    pilot.click("Back")
    assert pilot.scene is results


def test_a_better_answer_in_make24_is_spelt_out():
    rules = rules_for("make24", 1)
    move = answer(rules.read("(1 + 3) * (2 + 4)"))
    assert rules.read(move.named(["Mei"])) == rules.read(str(move))


def test_a_controller_reaches_both_ends_of_the_deal(pilot, home):
    pilot.drop(blundered(home))
    pad = Gamepad(pilot)
    pad.pick_action("To the end")
    assert pilot.sees("The end")
    pad.pick_action("To the start")
    assert pilot.sees("Move 1 of")


@pytest.mark.parametrize("won", [True, False])
def test_a_verdict_claims_no_more_than_was_weighed_and_names_anyone_but_the_player(won):
    assert "no time to weigh them all" in verdict(0, "", won=won, is_whole=False)
    for costly in (0, 1, 3):
        words = verdict(costly, "Tom", won=won, is_whole=True)
        assert "Tom" in words and "you" not in words.lower()


def test_a_chart_gives_most_of_its_width_to_the_moves_before_first_place_was_taken():
    sought, findings = [], (Finding(2, PASS, 0.2, Advice(PASS, "", 0.2)),)
    chart = Timeline(
        "", Rect(700, 0, 1400, 100), at=0, moves=300, seek=sought.append, colour=theme.GOLD, turns=[],
        findings=findings, won=False, decided_at=30, id="timeline",
    )  # fmt: skip
    assert chart.point(30).x > 1000
    for at in (0, 17, 30, 200, 300):
        chart.drag(chart.point(at))
    assert sought == [0, 17, 30, 200, 300]


def test_a_game_played_alone_is_scored_and_not_reviewed(pilot, home):
    pilot.drop(file_of(play_out(room_of("uno", "Mei", home=home)), home))
    pilot.press("END")
    assert pilot.sees("Mei scored") and not pilot.find(REVIEW)


def test_a_review_that_was_cut_short_can_weigh_the_rest(pilot, home, monkeypatch):
    finish = Review.finish

    def cut_short(review):
        monkeypatch.setattr(Review, "finish", finish)
        found, review.is_whole = finish(review)[:1], False
        return found

    monkeypatch.setattr(Review, "finish", cut_short)
    pilot.drop(blundered(home))
    pilot.click(REVIEW)
    pilot.wait_until(lambda: time.sleep(0.05) or pilot.find("Weigh the rest"))
    assert pilot.sees("1 of 2 moves")
    pilot.click("Weigh the rest")
    pilot.wait_until(lambda: time.sleep(0.05) or pilot.sees("Estimates for 2 moves"))
    assert pilot.sees("Better: Straight from 3 to 7") and not pilot.find(REVIEW)


@pytest.mark.parametrize(("options", "fits"), [(8, True), (16, False)])
def test_a_long_deal_code_is_shown_whole_or_not_at_all_and_is_copied(pilot, home, options, fits):
    switched = dict.fromkeys(GAMES["president"].options[:options], True)
    seats, setup = ["Mei", *["bot:easy"] * 7], {"previous": [7, 6, 5, 4, 3, 2, 1, 0]}
    replay = open_replay(
        file_of(play_out(room_of("president", *seats, home=home, rules=switched, **setup)), home)
    )
    pilot.window.open_scene(Viewer(pilot.window, replay))
    pilot.wait(0.5)
    assert pilot.sees("too long to show") != pilot.sees("PRESIDENT-")
    assert (replay.code in "".join(pilot.shown())) == fits
    pilot.click("code")
    assert pilot.window.get_clipboard_text() == replay.code
