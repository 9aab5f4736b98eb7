import pytest

from game.logic.games.make24.scoring import marks_of
from game.logic.rules_page import rules_page
from game.scenes.menu.scene import Menu
from game.scenes.table.results import ResultsScene


@pytest.fixture
def room(pilot):
    room = pilot.sit("make24", ["Mei"], puzzles=["3 3 8 8", "1 5 5 5"])
    pilot.wait(1)
    return room


def answers(room, seat=0):
    return marks_of(room.match.state.history, seat).answers


def chalked(pilot, words):
    return pilot.sees(" ".join(words.replace(" ", "")))


def join(pilot, *clicks):
    for click in clicks:
        pilot.click(f"card {click}" if isinstance(click, int) else click)
    pilot.wait(0.5)


def test_typing_shows_the_value_so_far_and_the_cards_left(pilot, room):
    pilot.type("(8/3+")
    assert chalked(pilot, "= 8/3") and pilot.sees("Still to use: 3 and 8")
    pilot.press("BACKSPACE", "BACKSPACE", "BACKSPACE")
    assert chalked(pilot, "= 8") and pilot.sees("Still to use: 3, 3 and 8")


def test_an_answer_may_be_typed_as_at_school_and_in_full_width(pilot):
    room = pilot.sit("make24", ["Mei"], puzzles=["10 4 3 A"])
    pilot.wait(1)
    pilot.type("２４＝（ｔ－４）（３＋ａ）")
    assert chalked(pilot, "24=(T−4)(3+A)") and pilot.sees("That's it!")
    pilot.press("ENTER")
    assert answers(room)[0].points


def test_a_drawn_round_earns_no_medal(pilot):
    room = pilot.sit("make24", ["Mei", "Tom"], puzzles=["1 2 3 4"] * 2)
    for seat in 0, 1:
        room.play(seat, "1*2*3*4")
    pilot.wait_until(lambda: isinstance(pilot.scene, ResultsScene))
    pilot.wait(3)
    assert pilot.sees("A draw, at 22 points each") and not pilot.sees("stage first")


def test_a_wrong_answer_says_why_and_stays_to_be_mended(pilot, room):
    pilot.type("3+3+8+8")
    pilot.press("ENTER")
    assert pilot.sees("That makes 22") and chalked(pilot, "3+3+8+8") and not answers(room)


def test_a_nudge_of_the_mouse_does_not_turn_an_answer_into_a_skip(pilot, room):
    pilot.type("8/(3-8/3)")
    pilot.hover("Skip")
    pilot.press("ENTER")
    assert answers(room)[0].points == 22 and pilot.sees("Quick +2")


def test_joined_cards_show_their_value_and_undo_parts_them(pilot, room):
    join(pilot, 2, "×", 3)
    assert "64" in pilot.shown() and not pilot.find("card 2")
    join(pilot, "Undo")
    assert "64" not in pilot.shown() and pilot.find("card 2")


def test_a_join_that_divides_by_zero_is_refused(pilot, room):
    join(pilot, 0, "−", 1, 2, "÷", 1)
    assert pilot.sees("divides by zero") and pilot.find("card 2")


def test_cards_can_be_joined_by_keys_alone(pilot, room):
    for name in ("card 2", "÷", "card 0", "card 1", "−", "card 0", "card 3", "÷", "card 0"):
        pilot.tab_to(name)
        pilot.press("ENTER")
    assert answers(room)[0].working == "8 ÷ (3 − 8 ÷ 3)"


def test_a_bracket_starts_a_sum_that_cards_and_signs_go_on_writing(pilot):
    room = pilot.sit("make24", ["Mei"], puzzles=["1 2 3 4"])
    pilot.wait(1)
    join(pilot, "(", 0, "+", 1, "×", "Undo", "+", 2, ")", "×", 3, "Answer")
    assert answers(room)[0].working == "(1 + 2 + 3) × 4"


def test_the_fuse_tells_what_is_left_to_win_and_the_longest_sum_stays_on_the_board(pilot, room):
    pilot.wait(11)
    assert pilot.sees("13 points") and pilot.sees("Drops to 11 at 15s")
    pilot.type("3+" * 99 + "8")
    assert chalked(pilot, "3+8=305") and pilot.shown().count("+") < 30


def test_a_hint_shows_a_step_and_leaves_no_points(pilot, room):
    pilot.press("H")
    assert pilot.sees("Hint: 8 ÷ 3") and pilot.sees("0 points") and not pilot.sees("20 points")


def test_a_skip_shows_a_solution_for_as_long_as_it_is_wanted(pilot, room):
    pilot.press("P")
    pilot.wait(10)
    assert chalked(pilot, "8 ÷ (3 − 8 ÷ 3)") and room.waited == 0


@pytest.mark.parametrize("key", ["ESCAPE", "R"])
def test_pausing_stops_the_clock_and_hides_the_question(pilot, room, key):
    pilot.type("8/3")
    question = {*pilot.cards()}
    pilot.press(key)
    waited = room.waited
    pilot.wait(2)
    pictured = rules_page(room.match.rules).faces.keys()
    assert room.waited == waited and not pilot.sees("8 ÷ 3 = 8 / 3")
    assert question - pictured and {*pilot.cards()} <= pictured


def test_quitting_hands_no_time_back(launch):
    pilot = launch()
    room = pilot.sit("make24", ["Mei"], puzzles=["3 3 8 8"])
    pilot.wait(6)
    assert 5 < room.waited < 6
    pilot = launch()
    pilot.click("Continue")
    pilot.type("8/(3-8/3)")
    pilot.press("ENTER")
    assert pilot.sees("made it in 6.0 s")


def test_hurrying_a_bot_leaves_its_time_as_it_was(pilot):
    hurried = pilot.sit("make24", ["bot:normal"], puzzles=["1 2 3 4"])
    pilot.wait(1)
    pilot.click("Hurry up")
    pilot.window.go_home()
    watched = pilot.sit("make24", ["bot:normal"], puzzles=["1 2 3 4"])
    pilot.wait_until(lambda: answers(watched))
    assert answers(hurried) == answers(watched)


def test_a_series_that_is_over_offers_no_next_round(pilot, room):
    room.series.deals = 1
    for _ in range(2):
        join(pilot, "Skip")
        join(pilot, "Next")
    assert isinstance(pilot.scene, ResultsScene)
    assert [control.label for control in pilot.scene.controls()] == ["Menu", "See the table", "Replay"]
    pilot.press("ENTER")
    assert isinstance(pilot.scene, Menu)


def test_an_expert_wears_its_star_and_a_hint_names_its_price(pilot):
    pilot.sit("make24", ["Mei", "bot:expert"])
    pilot.wait(1)
    pilot.click("Ready")
    pilot.wait(2)
    assert "⭐" in pilot.shown() and pilot.sees("Hint · no points")
