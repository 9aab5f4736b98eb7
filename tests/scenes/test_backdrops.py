"""Which room and table a game gets, and what the window makes of them."""

from dataclasses import replace

import pytest

from game.logic.kernel.cards import Image
from game.logic.kernel.game import ROOMS
from game.scenes.backdrops import backdrop_of
from game.storage.home import Home
from game.storage.mods import installed_content
from game.ui import theme
from game.ui.pane import Pane
from tests.games import GAMES
from tests.mods import add_mod, picture
from tests.net.parties import Evening
from tests.scenes.lan.visits import frames_until, sit_with_tom


def test_a_board_goes_with_its_engine_and_a_card_game_never_gets_one():
    def table(game, room):
        return backdrop_of(replace(GAMES[game], room=room)).table

    photo = Image("photo")
    assert all(backdrop_of(game).table is None for game in GAMES.values())
    assert {table("sorcery", room) for room in (*ROOMS, photo) if room != "arena"} == {"arena"}
    assert {table("make24", room) for room in (*ROOMS, photo) if room != "classroom"} == {"classroom"}
    assert {table("uno", room) for room in ("arena", "classroom", photo)} == {""}


def test_a_room_lives_and_glows_and_gives_way_to_the_settings(pilot):
    window, scene = pilot.window, Pane(pilot.window.audio)
    scene.backdrop = backdrop_of(GAMES["uno"])._replace(glow=theme.Colour(0, 1, 0))
    window.open_scene(scene)
    pilot.wait_until(lambda: pilot.scene is scene)

    def colour_at(x, y):
        shot = pilot.screenshot().convert("RGB")
        return shot.getpixel((x * shot.width // 1920, y * shot.height // 1080))

    def moves():
        window.paint()
        before = window.scene_canvas.painted, window.scene_canvas.news
        window.on_update(0.2)
        window.paint()
        assert window.scene_canvas.news == before[1], "life must let the window rest"
        return window.scene_canvas.painted != before[0]

    red, green, blue = colour_at(960, 284)
    assert green > 150 > max(red, blue) and moves()
    window.settings.reduced_motion = True
    assert not moves()
    window.settings.cloth = "wine"
    red, green, blue = colour_at(960, 560)
    assert red > 120 > blue > green
    window.settings.cloth, window.settings.high_contrast = "usual", True
    assert max(colour_at(1250, 128)) < 60, "the moon is gone"


@pytest.fixture
def away(tmp_path):
    with Evening(Home(tmp_path / "host")) as evening:
        yield evening


def test_a_mods_picture_fills_a_guests_window_once_it_has_come(pilot, away):
    games = "games: {ours: {based_on: crazy_eights, room: kitchen.png}}"
    add_mod(away.home, "mod", {"games.yaml": games, "kitchen.png": picture(colour="lime")})
    sit_with_tom(pilot, away, "mod:ours", content=installed_content(away.home))

    def is_green():
        red, green, blue = pilot.screenshot().convert("RGB").getpixel((300, 110))
        return green > 100 > max(red, blue)

    frames_until(pilot, is_green)
    assert pilot.scene.backdrop.tune == "parlour"
