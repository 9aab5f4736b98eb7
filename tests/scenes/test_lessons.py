import random
from itertools import takewhile

import pytest

from game.art.lettering import wrapped
from game.art.svg import symbol
from game.logic.kernel.seats import Seat
from game.logic.modes.scorecard import RunKind
from game.room.lesson import READ_FIRST
from game.scenes.games.landlord import KITTY
from game.scenes.lesson.coach import Farewell
from game.scenes.lesson.scene import SKIP, LessonScene
from game.scenes.lesson_offer import INVITATION
from game.scenes.run.map import start_run
from game.scenes.setup.scene import SetupScene
from game.scenes.table.hand_input import CardSlot
from game.scenes.table.scene import TableScene
from game.ui import theme
from game.ui.card_sprite import card_rect
from game.ui.geometry import Point
from tests.games import GAMES


def begin(pilot, game):
    pilot.window.settings.speed = "instant"
    pilot.click(GAMES[game].title)
    pilot.click("Lesson")
    return pilot.scene


def read_on(pilot):
    while pilot.find("Next"):
        pilot.wait(theme.DEAF_SECONDS)
        pilot.press("ENTER")


def click_on_table(pilot, target):
    control = pilot.scene.table.control(target) if isinstance(target, str) else target
    rect = control.rect
    pilot.click(Point(rect.left + 30 if isinstance(control, CardSlot) else rect.x, rect.y))


def by_mouse(pilot):
    if not isinstance(pilot.scene, LessonScene):
        pilot.click(pilot.scene.focus)
    elif pilot.find("Next"):
        pilot.click("Next")
    else:
        click_on_table(pilot, next(iter(pilot.scene.pointed_out), "hint"))


def by_hints(pilot):
    pilot.press("H", "ENTER")


def by_keys(pilot):
    """Tab to whatever the coach points at."""
    lesson = pilot.scene
    if not isinstance(lesson, LessonScene) or pilot.find("Next"):
        pilot.press("ENTER")
    elif not lesson.pointed_out:
        pilot.press("H")
    else:
        goal = lesson.pointed_out[0]
        for _ in range(len(lesson.table.controls()) + 1):
            if lesson.table.focus != goal.id:
                pilot.press("TAB")
        assert lesson.table.focus == goal.id
        pilot.press("SPACE" if isinstance(goal, CardSlot) else "ENTER")


def overlap(one, other):
    return (
        abs(one.x - other.x) < (one.width + other.width) / 2
        and abs(one.y - other.y) < (one.height + other.height) / 2
    )


def assert_the_coach_fits(lesson):
    room, step = lesson.placed["words"], lesson.connection.step
    marked = [*lesson.sights, *(control.rect for control in lesson.table.controls())]
    if show := getattr(lesson.table, "show", None):
        marked += [card_rect(sprite.glide.goal) for sprite in show.tableau.zones.get(KITTY, ())]
    assert len(lesson.sights) >= len(step.show)
    assert not any(overlap(lesson.table.coach_place, rect) for rect in marked), step.say
    for words in (step.say, step.nudge):
        lines = len(wrapped(words, *theme.STRONG, round(room.width)))
        assert lines * theme.STRONG.size * 1.1 <= room.height, words


def finish(pilot, press=by_hints):
    lesson = pilot.scene
    for _ in range(200):
        pilot.wait_until(lambda: not lesson.connection.is_answered or isinstance(pilot.scene, Farewell))
        if isinstance(pilot.scene, Farewell):
            assert lesson.table.view.outcome.places[0] == 1
            pilot.wait(2 * theme.DEAF_SECONDS)
            return
        pilot.wait(0.1)
        assert_the_coach_fits(lesson)
        press(pilot)
    raise AssertionError(f"stuck at: {lesson.connection.step.say}")


@pytest.mark.parametrize(
    ("game", "press"),
    [
        pytest.param(game, press, marks=[pytest.mark.full] * (way != at % 3))
        for at, game in enumerate(GAMES)
        for way, press in enumerate([by_mouse, by_keys, by_hints])
    ],
)
def test_each_lesson_is_won_by_following_the_coach_and_leaves_nothing_saved(pilot, home, game, press):
    begin(pilot, game)
    finish(pilot, press)
    pilot.window.go_home()
    kept = {path.name for path in home.folder.iterdir()}
    assert kept == {"cache", "choices.json", "locks"}


def test_a_stray_move_gets_a_nudge_and_an_illegal_one_the_rules_refusal(pilot):
    lesson = begin(pilot, "crazy_eights")
    read_on(pilot)
    before = lesson.table.view
    pilot.press("D")
    assert pilot.sees("You may always draw")
    click_on_table(pilot, next(each for each in lesson.table.controls() if each.label == "6C"))
    with pytest.raises(ValueError) as refusal:
        lesson.connection.lesson.deal().play(0, "6C")
    assert pilot.sees(str(refusal.value)) and lesson.table.view is before
    finish(pilot)
    pilot.press("ENTER")
    assert isinstance(pilot.scene, TableScene) and len(pilot.scene.view.hand) == 7


def test_a_card_picked_by_mistake_is_crossed_until_it_is_put_back(pilot):
    lesson = begin(pilot, "president")
    read_on(pilot)
    for is_picked in (True, False):
        click_on_table(pilot, next(each for each in lesson.table.controls() if each.label == "8D"))
        assert (symbol("cross", 32) in pilot.pictures()) == is_picked


def test_the_coach_waits_for_a_banner_to_go_before_saying_more(pilot):
    lesson = begin(pilot, "uno")
    for _ in takewhile(lambda step: "Call UNO" not in step.say, lesson.connection.lesson.steps):
        pilot.wait(theme.DEAF_SECONDS)
        by_hints(pilot)
        pilot.wait_until(lambda: not lesson.connection.is_answered)
    pilot.window.settings.speed = "1x"
    pilot.press("U")
    pilot.wait_until(lambda: lesson.table.shown.fireworks.has_banner)
    pilot.wait_until(lambda: not lesson.connection.is_answered)
    assert not lesson.table.shown.fireworks.has_banner


def test_the_invitation_is_made_once_and_the_lesson_stays_on_offer(launch):
    pilot = launch()
    pilot.click("President")
    assert pilot.sees(INVITATION)
    pilot.click("Lesson")
    read_on(pilot)
    tab_round_the_table(pilot)
    pilot.press("ENTER")
    assert isinstance(pilot.scene, SetupScene) and not pilot.sees(INVITATION)
    pilot.click("Back")
    pilot.click("Crazy Eights")
    assert pilot.sees(INVITATION)
    pilot.press("ENTER")
    pilot = launch()
    for title in ("President", "Crazy Eights"):
        pilot.click(title)
        assert pilot.find("Lesson") and not pilot.sees(INVITATION)
        pilot.click("Back")


def tab_round_the_table(pilot):
    pilot.wait_until(lambda: pilot.scene.table.is_still)
    for _ in range(len(pilot.scene.table.controls()) + 1):
        if pilot.scene.focus != SKIP:
            pilot.press("TAB")


def test_a_run_offers_the_lesson_and_it_leads_on_to_the_round(pilot):
    start_run(pilot.window, RunKind.CLASSIC, [Seat("Mei")], with_mods=False)
    pilot.window.settings.speed = "instant"
    pilot.wait(0.1)
    pilot.click("Pick a game")
    assert pilot.sees(INVITATION)
    pilot.click("Lesson")
    finish(pilot)
    pilot.click("Play for real")
    assert isinstance(pilot.scene, TableScene) and pilot.window.way_home == "To the map"


@pytest.mark.full
@pytest.mark.parametrize("game", GAMES)
def test_no_fidgeting_keeps_a_lesson_from_being_finished(pilot, game):
    lesson, chance = begin(pilot, game), random.Random(game)
    pilot.window.settings.speed = "2x"
    for turn in range(500):
        if lesson not in pilot.window.scenes:
            break
        roll, controls = chance.random(), lesson.table.controls()
        rect = chance.choice(controls).rect
        if pilot.scene is not lesson:
            pilot.press("ENTER" if pilot.find("Close") else "ESCAPE")
        elif lesson.focus == SKIP:
            pilot.press("TAB")
        elif roll < 0.4:
            pilot.click(Point(rect.x, rect.y))
        elif roll < 0.5:
            pilot.drag(Point(rect.x, rect.y), Point(chance.uniform(0, 1920), chance.uniform(0, 1080)))
        elif roll < 0.9:
            pilot.press(chance.choice(["LEFT", "UP", "TAB", "SPACE", "ENTER", "DELETE", *"PDSUCEA"]))
        else:
            by_hints(pilot)
        if turn % 10 == 0:
            pilot.window.paint()
    if lesson in pilot.window.scenes:
        while pilot.scene is not lesson:
            pilot.window.close_scene()
        finish(pilot)
    assert isinstance(pilot.scene, Farewell)


def test_a_word_about_reading_first_goes_once_the_page_is_read(pilot):
    lesson = begin(pilot, "landlord")
    pilot.wait(1)
    click_on_table(pilot, "bid 1")
    pilot.wait(1)
    assert pilot.sees(READ_FIRST)
    read_on(pilot)
    pilot.wait(1)
    assert lesson.connection.at and not pilot.sees(READ_FIRST)
