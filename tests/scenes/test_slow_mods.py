"""The window while mods load on a thread."""

from threading import Event

import pytest
from arcade import key

from game.progress import part
from game.scenes import routes
from game.scenes.menu.scene import Menu
from game.scenes.setup.scene import SetupScene
from game.scenes.workshop.mod_list import ModList
from game.storage import mod_loading
from game.storage.mods import installed_content
from game.ui.waiting import Waiting
from tests.mods import add_mod, zipped

OURS = {"games.yaml": "games: {ours: {name: Ours Alone, based_on: uno}}"}


@pytest.fixture
def held_load(pilot, monkeypatch):
    """A mod is read only once the test has seen its bar, which this looks at before it lets the load end."""
    has_begun, may_end, read = Event(), Event(), mod_loading.read_mod

    def slowly(*arguments):
        with part(0.5):
            has_begun.set()
            may_end.wait(30)
        return read(*arguments)

    def finish(meanwhile=lambda: None):
        while not has_begun.wait(0.01):
            pilot.window.on_update(0.2)
        pilot.window.on_update(0.2)
        shown = pilot.shown()
        meanwhile()
        may_end.set()
        pilot.wait(0.1)
        return shown

    monkeypatch.setattr(mod_loading, "read_mod", slowly)
    monkeypatch.setattr(Waiting, "patience", 0)
    yield finish
    may_end.set()


def test_a_screen_opens_on_the_new_mods_after_a_bar_that_takes_no_input(pilot, home, held_load):
    add_mod(home, "big", OURS)
    pilot.window.go(routes.Setup("big:ours"))
    shown = held_load(lambda: pilot.window.on_key_press(key.ENTER, 0))
    assert "Loading Big" in shown and "Settings" not in shown
    assert [type(scene) for scene in pilot.window.scenes] == [Menu, SetupScene] and pilot.sees("OURS ALONE")


def test_any_scene_that_asks_gets_the_old_mods_at_once_and_is_resumed_with_the_new(pilot, home, held_load):
    add_mod(home, "big", {"games.yaml": "games: {ours: {based_on: uno, menu_place: 0}}"})
    assert "big:ours" not in installed_content(pilot.window.home).games
    assert "Loading Big" in held_load() and pilot.sees("11 more")


def test_a_menu_with_no_cache_to_start_from_gains_the_mods_games(pilot, home, held_load):
    add_mod(home, "big", {"games.yaml": "games: {ours: {based_on: uno, menu_place: 0}}"})
    pilot.window.start_afresh(Menu(pilot.window))
    assert "Loading Big" in held_load() and pilot.sees("11 more")


def test_two_dropped_zips_are_installed_in_turn_behind_the_bar(pilot, tmp_path, held_load):
    pilot.window.on_file_drop(0, 0, [str(zipped(tmp_path / f"{name}.zip", OURS)) for name in "ab"])
    assert "Loading A" in held_load()
    assert isinstance(pilot.scene, ModList) and pilot.find("a on") and pilot.find("b on")
    pilot.scene.leave()


def test_an_edit_in_the_workshop_is_loaded_behind_the_bar(pilot, home, held_load):
    pilot.click("Workshop")
    add_mod(home, "big", OURS)
    assert "Loading Big" in held_load() and "big:ours" in pilot.scene.content.games
    pilot.scene.leave()


def test_an_error_in_a_job_is_raised_in_the_frame_and_ends_the_wait(pilot):
    with pytest.raises(ZeroDivisionError):
        pilot.window.home.load_slowly(lambda: 1 / 0)
    assert not pilot.window.waiting


def test_the_workshop_is_in_use_while_warnings_are_sought(pilot, home, monkeypatch):
    may_end, real = Event(), mod_loading.warnings_of
    monkeypatch.setattr(mod_loading, "warnings_of", lambda *given: may_end.wait(30) and real(*given))
    monkeypatch.setattr(Waiting, "patience", 0)
    add_mod(home, "big", "cards: {imp: {wild: on}}")
    for step in ("Workshop", "Mods"):
        pilot.click(step)
    assert pilot.sees("Still checking")
    may_end.set()
    pilot.wait_until(lambda: pilot.sees("1 warning"))
    pilot.scene.leave()
