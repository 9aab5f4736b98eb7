"""Nothing at a table covers, cuts or gives away what it should not."""

import pytest

from game.logic.kernel.seats import Table
from game.logic.match import rules_for
from game.scenes import routes
from game.scenes.table.layout import TableLayout
from game.scenes.table.prompt import Prompt, prompt_area
from game.scenes.table.results import ResultsScene
from game.scenes.table.top_bar import TopBar
from game.storage.tables import free_name
from game.ui import theme
from game.ui.card_sprite import card_rect
from game.ui.look import USUAL_LOOK
from tests.event_loop import Loop
from tests.rooms import play_on, room_of
from tests.scenes.legibility import flaws

BOT = "bot:easy"
RANKS = "A K Q J 10 9 8 7 6 5 4 3 2"


def results_of(pilot, room):
    del pilot.window.scenes[1:]
    pilot.window.go(routes.Play(play_on(room)))
    pilot.wait_until(lambda: isinstance(pilot.scene, ResultsScene))
    pilot.wait(2, frame=0.25)


def test_the_top_bar_shows_only_a_name_that_a_person_gave():
    def shown(name):
        return TopBar.of("UNO", theme.GOLD, None, Table((), name), 4, USUAL_LOOK).name

    assert shown(free_name(None)) == shown(f"{free_name(None)} #12") == ""
    assert shown("Friday night #2") == "Friday night #2"


@pytest.mark.parametrize("text_scale", theme.TEXT_SCALES.values())
def test_a_long_prompt_gives_way_before_it_covers_the_piles(text_scale):
    places = TableLayout(rules_for("uno", 4), has_coach=False)
    places.make_room(text_scale)
    prompt = Prompt(
        "Wilhelmina Wordswort's turn · Beat a pair of 2s from Maximiliano Quintero",
        news="Maximiliano Quintero plays a pair of 2s",
    )
    area = prompt_area(prompt, places.prompt_place, USUAL_LOOK._replace(text_scale=text_scale))
    assert card_rect(places.pile).bottom <= area.top


def test_a_draw_has_no_sad_tune_and_a_wide_score_sheet_cuts_no_name(pilot, monkeypatch):
    sounds = []
    monkeypatch.setattr(pilot.window.audio, "play", lambda name, **_: sounds.append(name))
    room = room_of("make24", "Mei", "Tom", puzzles=["3 3 8 8"] * 2)
    for seat in range(2):
        room.play(seat, "skip")
    results_of(pilot, room)
    assert pilot.sees("A draw") and "stinger" in sounds and not {"win", "lose"} & {*sounds}

    results_of(pilot, room_of("president", "W" * 20, "李小龍とさくらと김민준", *[BOT] * 6))
    pilot.press("T")
    assert pilot.sees("Score sheet") and flaws(pilot) == []


@pytest.mark.parametrize(
    ("game", "strong", "weak", "third"),
    [
        ("president", "2S 2H AS", "3H 3D 4H", "5C 6C 7C"),
        ("uno", "wild-draw4 wild red-skip", "blue-1 green-2 yellow-3", "red-5 red-6 red-7"),
    ],
)
def test_a_covered_table_looks_the_same_whoever_holds_what(pilot, game, strong, weak, third):
    def covered(*hands):
        del pilot.window.scenes[1:]
        setup = {"stock": "red-9 red-8 red-1 red-2"} if game == "uno" else {}
        pilot.sit(game, ["Mei", "Tom", "Zoë"], hands=[*hands, third], first=0, **setup)
        pilot.wait_for_person()
        pilot.wait(1, frame=0.25)
        return pilot.screenshot().tobytes()

    pilot.window.settings.reduced_motion, pilot.window.settings.speed = True, "instant"
    is_the_same = covered(strong, weak) == covered(weak, strong)
    assert is_the_same and pilot.find("Show my cards")


def test_the_moon_rises_when_a_last_trick_shoots_it(pilot):
    hands = [" ".join(rank + suit for rank in RANKS.split()) for suit in "CDSH"]
    room = room_of("hearts", "Mei", BOT, BOT, BOT, rules={"passing": "none"}, hands=hands)
    pilot.window.go(routes.Play(play_on(room, 48)))
    pilot.wait_for_person()
    pilot.click(room.match.view(0).hand[0])
    pilot.wait_until(lambda: room.match.outcome)
    pilot.wait_until(lambda: pilot.scene.shown.fireworks.has_banner, seconds=10)
    assert pilot.sees("MOON SHOT!") and pilot.sees("props moon")


def test_a_lesson_comes_to_rest_while_the_coach_points(pilot, monkeypatch):
    monkeypatch.setattr(theme, "REST_AFTER_SECONDS", 1)
    pilot.click("Make 24")
    pilot.click("Lesson")
    while not pilot.scene.pointed_out:
        pilot.wait(1, frame=0.25)
        if pilot.find("Next"):
            pilot.press("ENTER")
    loop = Loop(pilot.window)
    assert loop.run(3) and loop.run(2) == 0
