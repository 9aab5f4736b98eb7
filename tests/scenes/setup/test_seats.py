"""The seats round the table at set-up, their menus, and the button that deals."""

from itertools import combinations

import pytest

from game.logic.kernel.rivals import RIVALS
from game.logic.kernel.seats import Seat
from game.scenes import routes
from game.scenes.seating import places_for, stage_of
from game.scenes.setup.scene import SetupScene
from game.storage.records import welcome
from game.storage.settings import Settings
from game.ui.look import Look
from tests.games import GAMES
from tests.rooms import saved_tables
from tests.scenes.legibility import flaws
from tests.scenes.players import Controller, Keyboard


def click(pilot, *steps):
    for step in steps:
        pilot.click(step)


def set_up(pilot, game):
    pilot.window.go(routes.Setup(game))
    pilot.wait(0)


def fill(pilot, field, text):
    pilot.click(field)
    pilot.type(text)


def seats_dealt(pilot):
    pilot.click("Deal")
    return pilot.scene.connection.table.seats


@pytest.mark.parametrize("size", ["normal", "large", "largest"])
@pytest.mark.parametrize("count", range(1, 11))
def test_places_keep_to_the_ring_and_clear_of_each_other_and_the_button(count, size):
    look = Look.of(Settings(text_size=size))
    stage, rects = stage_of(look), [place.rect for place in places_for(count, look)]
    assert len(rects) == count
    for rect in rects:
        assert abs(rect.x - stage.ring.x) <= (stage.ring.width - rect.width) / 2 + 0.1
        assert abs(rect.y - stage.ring.y) <= (stage.ring.height - rect.height) / 2 + 0.1
    for a, b in combinations([stage.button, *rects], 2):
        assert abs(a.x - b.x) >= (a.width + b.width) / 2 or abs(a.y - b.y) >= (a.height + b.height) / 2


def test_each_engines_largest_game_is_legible_with_the_most_seats_and_the_largest_text(pilot):
    pilot.window.settings.text_size = "largest"
    for game in {
        game.engine: game for game in sorted(GAMES.values(), key=lambda game: game.seats[-1])
    }.values():
        set_up(pilot, game.id)
        while pilot.find("add"):
            pilot.click("add")
        assert pilot.find(f"kind {game.seats[-1] - 1}") and not flaws(pilot), game.id
        pilot.click("Back")


def test_the_choices_make_the_table_and_are_remembered(launch):
    pilot = launch()
    set_up(pilot, "president")
    fill(pilot, "name 0", "Zoë")
    click(pilot, "kind 0", "Name & face", "🐙", "kind 1", "Person", "kind 2", "Easy bot", "add")
    click(pilot, "Party", "More rules", "Pass locks")
    fill(pilot, "wager", "Scum buys lunch")
    pilot.click("Deal")
    saved = next(saved_tables(pilot.window.home))
    assert [seat.bot for seat in saved.table.seats] == [None, None, "easy", "normal", "normal"]
    assert saved.table.seats[0] == Seat("Zoë", "🐙")
    assert saved.series.match.rules.options.pass_locks and saved.series.match.rules.options.revolution

    pilot = launch()
    set_up(pilot, "president")
    assert {"Zoë", "Easy bot", "Scum buys lunch", "Custom"} <= set(pilot.shown())
    assert pilot.find("kind 0").seat.avatar == "🐙"


@pytest.mark.parametrize("hands", [Keyboard, Controller])
def test_seats_stay_within_the_games_range(pilot, hands):
    set_up(pilot, "crazy_eights")
    player = hands(pilot)
    while pilot.find("add"):
        player.use("add")
    assert pilot.find("name 4") and not pilot.find("name 5")
    for _ in range(3):
        player.use("kind 0")
        player.use("Remove")
    assert pilot.find("name 1") and not pilot.find("name 2")
    player.use("kind 0")
    assert pilot.find("Person") and not pilot.find("Remove")


def test_a_known_person_is_seated_by_mouse_alone_however_many_there_are(pilot, home):
    welcome(home, [Seat(f"Guest {number}", "🐸") for number in range(14)] + [Seat("李雷", "🐙")])
    set_up(pilot, "president")
    click(pilot, "kind 1", "Someone known", "More people…", "李雷")
    assert seats_dealt(pilot)[:2] == (Seat("Guest 0", "🐸"), Seat("李雷", "🐙"))


def test_typing_a_known_name_brings_back_its_face_and_a_new_name_gets_its_own(pilot, home):
    welcome(home, [Seat("Mei", "🐸"), Seat("Zoë", "🐙")])
    set_up(pilot, "president")
    fill(pilot, "name 0", "Zoë")
    assert pilot.find("kind 0").seat.avatar == "🐙"
    pilot.type("y")
    assert pilot.find("kind 0").seat.avatar not in "🐸🐙"


def test_a_bots_face_chooses_its_rival_and_no_rival_is_seated_twice(pilot):
    set_up(pilot, "president")
    click(pilot, "kind 1", "Easy bot", "kind 1", "Name & face")
    assert pilot.sees(RIVALS["shark"].manner) and not flaws(pilot)
    click(pilot, "Shark", "kind 3", "Name & face", "Owl", "kind 0", "Name & face", RIVALS["bear"].face)
    seats = seats_dealt(pilot)
    assert seats[1] == Seat("Shark", RIVALS["shark"].face, "easy", "shark") and seats[3].rival == "owl"
    assert len({seat.avatar for seat in seats}) == 4


def test_enter_deals_wherever_the_pointer_is_but_not_once_the_keys_have_moved_the_focus(pilot):
    set_up(pilot, "president")
    pilot.tab_to("Party")
    assert "Enter" not in pilot.shown()
    pilot.press("ENTER")
    assert isinstance(pilot.scene, SetupScene) and pilot.find("Party").chosen
    pilot.hover("Classic")
    assert "Enter" in pilot.shown()
    pilot.press("ENTER")
    assert pilot.scene.connection.rules.options.revolution


def test_the_sheet_follows_the_rules_and_escape_shuts_the_options_before_it_leaves(pilot):
    set_up(pilot, "crazy_eights")
    assert pilot.sees("Everyone gets 7 cards") and pilot.sees("ending your turn")
    click(pilot, "Classic", "More rules", "hand_size less")
    pilot.wait(0)
    assert pilot.sees("Everyone gets 6 cards") and pilot.sees("until a card fits")
    pilot.press("ESCAPE")
    assert pilot.find("kind 0") and not pilot.find("hand_size less")
