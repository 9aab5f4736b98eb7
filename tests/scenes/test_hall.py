"""The arcade hall, which is the menu."""

from game.logic.modes.scorecard import RunKind
from game.scenes.menu.exhibits import Exhibit
from game.scenes.menu.scene import Menu
from game.scenes.menu.stands import game_stands
from game.scenes.table.card_table import CardTable
from game.storage.records import load_records
from game.ui.geometry import CANVAS
from tests.games import GAMES
from tests.runs import play_to, run_of
from tests.scenes.legibility import flaws

HALL = "rooms/hall"


def test_each_cabinet_is_a_shipped_games_and_the_plate_tells_of_what_is_pointed_at(pilot):
    assert len(game_stands()) == 6
    for game in game_stands():
        pilot.hover(game)
        assert pilot.sees(GAMES[game].blurb) and not flaws(pilot)
    pilot.hover("More games")
    assert pilot.sees("Hearts, Spades") and pilot.find("Browse") and not pilot.find("Rules")
    exhibits = [each for each in pilot.scene.controls() if isinstance(each, Exhibit)]
    assert all(CANVAS.holds(each.rect) and pilot.scene.control_at(each.rect) is each for each in exhibits)


def test_the_screens_move_without_keeping_the_window_awake_and_stand_still_under_reduced_motion(pilot):
    def frames():
        for _ in range(8):
            pilot.wait(0.9)
            pilot.window.paint()
            yield pilot.window.scene_canvas.painted, pilot.window.scene_canvas.news

    painted, news = zip(*frames(), strict=True)
    assert len(set(painted)) == 8 and len(set(news[1:])) == 1
    pilot.window.settings.reduced_motion = True
    assert len({painted for painted, _ in frames()}) == 1
    assert pilot.shown().count("poster card") == sum(len(GAMES[game].showcase) for game in game_stands())


def test_the_zoom_into_a_cabinet_swallows_no_press_and_reduced_motion_has_none(pilot):
    for step in ("UNO", "Back", "UNO"):  # the first time, there may be pictures to draw
        pilot.click(step)
    assert HALL in pilot.shown()
    pilot.click("Deal")
    assert isinstance(pilot.scene, CardTable) and HALL not in pilot.shown()
    pilot.window.go_home()
    pilot.window.settings.reduced_motion = True
    pilot.click("UNO")
    assert pilot.find("Deal") and HALL not in pilot.shown()


def test_the_golden_doors_lead_to_a_game_night_and_show_its_best_score(launch, home):
    play_to(run_of(home, "Mei", "Tom")).wrap_up()
    pilot = launch()
    assert pilot.sees(f"Best {load_records(home).high_scores[RunKind.GAME_NIGHT][0].score}")
    for step in ("Game night", "Start", "Save and leave"):
        pilot.click(step)
    assert isinstance(pilot.scene, Menu) and pilot.sees("Arcade Run · Game night")
