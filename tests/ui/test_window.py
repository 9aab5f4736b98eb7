import inspect
import os
import re
import subprocess
import sys

import pytest
from arcade import key
from PIL import Image

from game.art.picture import Picture
from game.resources import ASSETS
from game.storage.settings import Settings, load_settings
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.motion import Glide, Pose


def test_a_glide_that_is_sent_elsewhere_in_flight_does_not_jump():
    glide = Glide(Pose(0, 0))
    glide.send(Pose(100, 0), 0.2)
    glide.step(0.1)
    midway = glide.pose
    glide.send(Pose(0, 500), 0.2)
    glide.step(0.001)
    assert abs(glide.pose.x - midway.x) < 2 and glide.pose.y < 10
    glide.step(1)
    assert glide.pose == Pose(0, 500)


@pytest.mark.parametrize("ink", [theme.CREAM, theme.MIST, theme.GOLD, theme.PINK, theme.ROSE, theme.CYAN])
def test_text_has_enough_contrast_on_panels(ink):
    def light(colour):
        linear = [((part + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    assert light(ink) / light(theme.PANEL) >= 4.5


def test_a_frame_with_more_pictures_than_the_atlas_holds_is_still_whole(pilot):
    colours = [(40 * at, 0, 255 - 40 * at) for at in range(6)]
    slabs = [
        Picture("slab", 1, 1, lambda _, c=colour: Image.new("RGBA", (2000, 2000), c)) for colour in colours
    ]
    pilot.scene.paint = lambda canvas: [
        canvas.picture(slab, 150 + 300 * at, 540, scale=0.04) for at, slab in enumerate(slabs)
    ]
    shot = pilot.screenshot()
    assert [shot.getpixel((100 + 200 * at, 360)) for at in range(6)] == colours


def test_text_reaches_the_screen_in_its_colour_and_is_cut_off_where_it_is_clipped(pilot):
    red = theme.Colour(1, 0, 0)

    def columns_inked(clip):
        def paint(canvas):
            with canvas.clipped(clip):
                canvas.still(write)

        pilot.scene.paint = paint
        shot = pilot.screenshot().crop((0, 350, 1280, 370))
        return [at % 1280 for at, pixel in enumerate(shot.getdata()) if pixel == (255, 0, 0)]

    def write(canvas):
        canvas.text("H" * 20, 960, 540, theme.HEADING, red)

    whole, half = columns_inked(Rect(960, 540, 1920, 1080)), columns_inked(Rect(480, 540, 960, 1080))
    assert min(whole) < 500 and max(whole) > 780
    assert half == [column for column in whole if column < 640]


@pytest.mark.parametrize("door", ["Rules", "Settings", "Records", "President", "Arcade Run"])
def test_a_frame_that_repeats_its_parts_is_the_same_as_one_painted_afresh(pilot, door):
    canvas = pilot.window.scene_canvas
    pilot.click(door)
    for name in ("TAB", "DOWN", "RIGHT", "TAB", "SPACE", "DOWN"):
        pilot.window.paint()
        pilot.press(name)
        pilot.window.paint()
        repeated = canvas.painted
        canvas.begin()  # which forgets the frame before
        pilot.window.paint()
        assert canvas.painted == repeated


def test_on_a_scaled_display_the_frame_fills_the_window_and_no_more(pilot, monkeypatch):
    from pyglet import gl

    monkeypatch.setattr(pilot.window, "get_pixel_ratio", lambda: 1.5)
    pilot.window.paint()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport := (gl.GLint * 4)())
    assert list(viewport) == [0, 0, 1280, 720]


def test_every_sound_plays_and_music_changes_over_without_a_device(pilot):
    from game.ui.audio import Audio

    audio = Audio(Settings(), mute=False)
    for sound in (ASSETS / "sounds").iterdir():
        audio.play(sound.stem)
    audio.update(1, "hall")
    for tune in ("hall", "diner"):
        audio.update(1, tune)
        assert tune not in audio._tunes, "no frame waits for a tune to be read"
        audio._read[tune].result()
        audio.update(1, tune)
    assert list(audio._tunes) == list(audio._read) == ["diner"]
    audio._settings.music = 0
    audio.update(1, "diner")
    assert not audio._tunes


@pytest.mark.skipif(sys.platform != "linux", reason="takes the display away through X11 and Mesa")
@pytest.mark.parametrize(
    ("lacking", "advice"),
    [({"DISPLAY": ""}, "no display"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3")],
)
def test_a_machine_that_cannot_show_the_window_is_told_about_the_terminal(lacking, advice):
    run = subprocess.run(
        [sys.executable, "-m", "game"], env=os.environ | lacking, capture_output=True, text=True, timeout=60
    )
    assert run.returncode == 1 and "Traceback" not in run.stderr
    assert advice in run.stderr and "--text" in run.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would be the real desktop's clipboard")
def test_another_program_pastes_all_that_was_copied_in_any_script(home):
    text = "# 李雷的套牌 😎\n2 Blizzard\n2 Banish\n"
    copies = f"""
from game.scenes.launch import open_window
from game.storage.home import Home
window = open_window(Home.of_user(), windowed=True, mute=True)
window.set_clipboard_text({text!a})
print(flush=True)
window.run()
"""
    pastes = "import pyglet; print(ascii(pyglet.window.Window(visible=False).get_clipboard_text()))"
    with subprocess.Popen([sys.executable, "-c", copies], stdout=subprocess.PIPE) as game:
        try:
            game.stdout.readline()
            pasted = subprocess.check_output([sys.executable, "-c", pastes], text=True, timeout=60)
        finally:
            game.kill()
    assert pasted.strip() == ascii(text)


def test_the_window_adds_no_attribute_that_pyglet_or_arcade_uses(pilot):
    import arcade

    bare = arcade.Window(visible=False)
    theirs = set(dir(bare))
    bare.close()
    pilot.window.switch_to()
    source = "".join(map(inspect.getsource, type(pilot.window).__mro__[:2]))
    ours = set(re.findall(r"self\.(\w+)(?:: [^=]+)?(?:, self\.\w+)* = ", source))
    assert "scenes" in ours and ours & theirs == {"_file_drops"}  # pyglet's own switch, set on purpose


def test_f11_and_alt_enter_switch_to_full_screen_and_back_and_the_choice_is_kept(pilot):
    pilot.press("F11")
    assert pilot.window.fullscreen and pilot.screenshot().size == pilot.window.get_size() != (1280, 720)
    pilot.press("ENTER", modifiers=key.MOD_ALT)
    assert not pilot.window.fullscreen and not load_settings(pilot.window.home).full_screen
    assert pilot.sees("CARDCADE") and len(pilot.window.scenes) == 1


def test_a_message_makes_way_for_the_next_once_it_has_been_read(pilot):
    pilot.window.toast("The first")
    pilot.window.toast("The second")
    pilot.wait(theme.TOAST_SECONDS / 2)
    assert pilot.sees("The second")
