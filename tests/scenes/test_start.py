"""The menu between its first frame, which comes from the cache, and the games being loaded."""

import subprocess
import sys
from importlib import import_module
from threading import Event

import pytest

from game.scenes.menu import overview, preloader
from game.scenes.menu.scene import Menu
from game.scenes.setup.scene import SetupScene
from game.storage.mods import installed_content
from game.storage.tables import delete_table
from tests.rooms import saved_tables


@pytest.fixture
def starting(pilot, home, monkeypatch):
    """Shows the menu from the cache, and returns what lets the games load."""
    (home.folder / "cache").unlink()  # other tests share it
    may_load = Event()
    monkeypatch.setattr(
        preloader, "read_overview", lambda home: may_load.wait(30) and overview.read_overview(home)
    )
    monkeypatch.setattr(preloader.gc, "freeze", lambda: None)

    def load():
        may_load.set()
        pilot.window.scenes[0]._preloader.join()
        pilot.wait(0)

    def start():
        pilot.window.start_afresh(Menu(pilot.window, from_cache=True))
        pilot.wait(0)
        pilot.window.paint()
        pilot.wait(0)
        return load

    pilot.scene.resume()
    yield start
    may_load.set()


def test_the_first_frame_needs_none_of_the_games_and_the_menu_then_catches_up(pilot, home):
    (home.folder / "cache").unlink()
    pilot.scene.resume()
    pilot.sit("president", ["Mei", "bot:easy", "bot:easy"])
    program = """
import sys, time
from game.scenes.launch import open_window
from game.storage.home import Home
window = open_window(Home.of_user(), windowed=True, mute=True, from_cache=True)
while len(window.scene.controls()) < 5:
    window.on_update(0.02)
window.on_draw()
print("game.logic" in sys.modules, bool(window.scene.control("continue")))
while not window.scene.control("continue"):
    window.on_update(0)
    time.sleep(0.01)
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (run.stdout.split(), run.returncode) == (["False", "False"], 0), run.stderr


def test_the_menu_answers_while_the_games_load_and_an_early_click_is_kept(pilot, starting):
    usual_turn, load = sys.getswitchinterval(), starting()
    pilot.hover("UNO")
    assert pilot.sees(installed_content(pilot.window.home).games["uno"].blurb)
    pilot.click("Settings")
    pilot.click("Landlord")
    assert isinstance(pilot.scene, Menu)
    load()
    assert isinstance(pilot.scene, SetupScene) and pilot.sees("LANDLORD") and len(pilot.window.scenes) == 2
    assert sys.getswitchinterval() == usual_turn


def test_escape_takes_back_an_early_click(pilot, starting):
    load = starting()
    pilot.click("Landlord")
    pilot.press("ESCAPE")
    load()
    assert isinstance(pilot.scene, Menu)


def test_an_early_click_on_a_table_that_has_gone_opens_nothing(pilot, starting):
    pilot.sit("president", ["Mei", "bot:easy", "bot:easy"])
    pilot.window.go_home()
    delete_table(pilot.window.home, next(saved_tables(pilot.window.home)).table)
    load = starting()
    pilot.click("Continue")
    load()
    assert isinstance(pilot.scene, Menu) and not pilot.find("Continue")


def test_an_error_while_loading_is_not_lost(pilot, starting, monkeypatch):
    load = starting()
    monkeypatch.setattr(overview, "read_overview", lambda home: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        load()


@pytest.mark.parametrize("damage", ["", "[]", "[[1], 2, 3]", '[[], "uno", []]'])
def test_a_damaged_cache_is_passed_over(pilot, home, starting, damage):
    (home.folder / "cache" / "overview.json").write_text(damage)
    pilot.window.start_afresh(Menu(pilot.window, from_cache=True))
    pilot.wait(0)
    assert pilot.sees("President")


def test_every_screen_that_is_preloaded_exists():
    assert all(import_module(f"game.scenes.{screen}") for screen in preloader.SCREENS)


def test_the_menu_shows_a_bar_while_a_large_mod_loads(pilot, starting):
    load = starting()
    pilot.scene._preloader.progress.words = "Loading Big"
    pilot.wait(1.5)
    assert pilot.sees("Loading Big") and pilot.sees("President")
    load()
    assert not pilot.sees("Loading Big")
