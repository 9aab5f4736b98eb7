"""The screens around the table."""

import math

import pytest

from game.scenes.menu.scene import Menu
from game.scenes.table.card_table import CardTable
from game.ui.geometry import Point
from game.ui.loading import Loading
from tests.games import GAMES
from tests.rooms import saved_tables


def leave(pilot):
    pilot.press("ESCAPE")
    pilot.click("Save and leave")


def fill(pilot, field, text):
    pilot.click(field)
    pilot.type(text)


def test_a_default_game_starts_in_two_clicks(pilot):
    pilot.click("President")
    pilot.click("Deal")
    assert isinstance(pilot.scene, CardTable)


def test_every_game_offers_an_expert(pilot):
    for game in GAMES.values():
        pilot.click(game.title)
        for step in ("kind 0", "Expert bot"):
            pilot.click(step)
        assert pilot.find("kind 0").label == "Expert bot" and "Expert bot" in pilot.shown()
        pilot.click("Back")


def test_two_seats_with_one_name_are_refused_and_nothing_is_lost(pilot):
    pilot.click("President")
    fill(pilot, "name 0", "Fox")
    pilot.click("add")
    pilot.click("Deal")
    assert pilot.sees('Two seats are called "Fox"') and pilot.find("name 4")


def test_typing_a_name_fires_no_shortcut_and_stops_at_the_limit(pilot):
    pilot.click("President")
    pilot.tab_to("name 0")
    pilot.press("R", "O", "SPACE", "X", "LEFT", "BACKSPACE", "END")
    assert "rox" in pilot.shown()
    pilot.type("y" * 30)
    pilot.press("ENTER")
    assert pilot.find("name 0").text == "rox" + "y" * 17


def test_escape_undoes_typing_before_it_leaves_the_screen(pilot):
    pilot.click("President")
    fill(pilot, "name 0", "Oops")
    pilot.press("ESCAPE")
    assert "Player 1" in pilot.shown()
    pilot.press("ESCAPE")
    assert isinstance(pilot.scene, Menu)


def test_continue_restores_the_very_position(launch):
    pilot = launch()
    assert not pilot.find("Continue")
    room = pilot.sit("crazy_eights", ["Mei", "bot:normal"])
    pilot.wait_for_person()
    pilot.press("D")
    pilot.wait_for_person()
    view = room.match.view(0)

    pilot = launch()
    pilot.click("Continue")
    assert pilot.scene.view == view and set(view.hand) <= set(pilot.shown())


def test_named_tables_are_kept_until_deleted(pilot):
    for name in ("Lunch", "Friday"):
        pilot.click("President")
        fill(pilot, "table name", name)
        pilot.click("Deal")
        leave(pilot)
    pilot.click("Saved tables")
    pilot.click("Delete Friday")
    pilot.click("Keep it")
    assert pilot.find("Friday") and pilot.find("Lunch")
    pilot.click("Delete Friday")
    pilot.click("Delete")
    assert [saved.table.name for saved in saved_tables(pilot.window.home)] == ["Lunch"]
    pilot.click("Lunch")
    assert isinstance(pilot.scene, CardTable)


def test_many_tables_come_in_pages(pilot):
    for _ in range(7):
        pilot.sit("crazy_eights", ["Mei", "bot:easy"])
        leave(pilot)
    pilot.click("Saved tables")
    assert not pilot.find("Newer")
    pilot.click("Older")
    assert pilot.shown().count("Mei and Fox") == 1 and not pilot.find("Older")


def test_a_damaged_save_is_reported_and_the_copy_before_it_continues(launch, home):
    pilot = launch()
    pilot.sit("crazy_eights", ["Mei", "bot:normal"])
    pilot.wait_for_person()
    pilot.press("D")
    next((home.folder / "tables").glob("*.json")).write_text("{")
    pilot = launch()
    assert pilot.sees("damaged") and pilot.find("Continue")


def test_a_failed_save_warns_and_play_goes_on(pilot, home):
    (home.folder / "tables").write_text("a file where the folder should be")
    room = pilot.sit("crazy_eights", ["Mei", "bot:normal"])
    assert pilot.sees("Could not save")
    pilot.wait_for_person()
    pilot.press("D")
    assert room.moves_made == 1


def test_settings_change_by_mouse_and_by_keys_and_are_kept(launch):
    pilot = launch()
    pilot.click("Settings")
    track = pilot.find("Music").track
    pilot.drag(Point(track.x, track.y), Point(track.left, track.y))
    pilot.press("DOWN", "RIGHT", "RIGHT", "RIGHT")
    pilot.click("4×")
    pilot.click("Reduced motion")
    settings = launch().window.settings
    assert (settings.music, settings.effects, settings.speed, settings.reduced_motion) == (0, 10, "4x", True)


def test_the_rules_of_the_game_pointed_at_are_a_click_or_a_key_away(pilot):
    pilot.hover("Crazy Eights")
    pilot.click("Rules")
    assert pilot.sees("8s are wild")
    pilot.press("ESCAPE")
    pilot.hover("President")
    pilot.press("R")
    assert pilot.sees("bomb")


def test_the_practice_machine_plays_for_pretend_points_and_keeps_nothing(pilot, home):
    pilot.click("Slot machine")
    pilot.click("Spin")
    pilot.wait_until(lambda: pilot.find("Done"))
    pilot.click("Done")
    assert isinstance(pilot.scene, Menu) and [path.name for path in home.folder.iterdir()] == ["cache"]


def test_the_credits_name_the_pictures_and_the_trademark(pilot):
    pilot.click("Credits")
    assert pilot.sees("Twemoji") and pilot.sees("Mattel")


@pytest.mark.parametrize(
    "path",
    [
        [],
        ["More games"],
        ["Slot machine"],
        ["President"],
        ["Settings"],
        ["Saved tables"],
        ["Records"],
        ["Arcade Run", "Game night", "add"],
        ["Arcade Run", "Start", "onward"],
    ],
)
def test_arrow_keys_reach_every_control(pilot, path):
    for step in path:
        pilot.click(step)
    scene, reached = pilot.scene, {pilot.scene.focus}
    wanted = {control.id for control in scene.controls() if control.takes_keys}
    frontier, offsets = list(reached), {}
    while frontier:
        start = frontier.pop()
        for arrow in ("UP", "DOWN", "LEFT", "RIGHT"):
            scene.focus = start
            for scroll in scene.scrolls():  # as it was when that control was reached
                scroll.go_to(offsets.setdefault(start, scroll.offset))
                scroll.update(math.inf)
            pilot.press(arrow)
            for scroll in scene.scrolls():
                scroll.update(math.inf)
                offsets.setdefault(scene.focus, scroll.offset)
            frontier += {scene.focus} - reached
            reached.add(scene.focus)
    assert reached >= wanted | {control.id for control in scene.controls() if control.takes_keys}


def test_art_that_is_not_yet_drawn_brings_up_a_progress_bar(pilot, home):
    (home.folder / "cache").unlink()
    pilot.window.settings.four_colours = True  # of which no prints are shipped
    pilot.window.open_scene(Menu(pilot.window))
    assert isinstance(pilot.scene, Loading) and pilot.sees("Printing the cards")
    pilot.wait(0.1)
    assert isinstance(pilot.scene, Menu)


def test_a_first_deal_of_a_shipped_game_waits_behind_no_progress_bar(pilot, home, monkeypatch):
    (home.folder / "cache").unlink()
    monkeypatch.setattr("game.ui.window.Loading", lambda _, missing, *__: pytest.fail(str(missing)))
    for game in "President", "UNO", "Make 24", "Sorcery":
        pilot.click(game)
        pilot.click("Deal")
        assert pilot.scene.model.title == game
        pilot.window.go_home()


def test_a_question_opens_on_the_answer_in_force(pilot):
    pilot.click("President")
    pilot.click("kind 1")
    pilot.press("ENTER")
    assert pilot.find("kind 1").label == "Normal bot"
