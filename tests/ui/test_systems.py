"""What differs between Windows, macOS and Linux. Stand-ins play the parts of pyglet that are not here."""

import runpy
import signal
import subprocess
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock, call

import arcade
import pyglet
import pytest
from pyglet.input import controller, controller_db
from pyglet.window import key

from game.scenes import launch as launching
from game.storage.settings import Settings
from game.ui import audio, desktop, macos, sound_output, system_window
from game.ui.actions import Action
from game.ui.scrolling import Wheel
from game.ui.system_window import SystemWindow
from game.ui.window import Window


def pretend(monkeypatch, platform):
    monkeypatch.setattr(system_window, "sys", SimpleNamespace(platform=platform))


def send(pilot, *event):
    pilot.window.dispatch_event(*event)
    pilot.window.dispatch_pending_events()


@pytest.mark.parametrize("parts", [1, 3, 7, 30, 120])
def test_the_parts_of_a_notch_add_up_to_one_line(parts):
    wheel = Wheel()
    assert [sum(wheel.turn(way / parts) for _ in range(parts)) for way in (1, 1, -1)] == [1, 1, -1]


def test_a_quick_turn_counts_in_full_and_turning_back_starts_afresh():
    wheel = Wheel()
    assert [wheel.turn(notches) for notches in (3.9, 0, -1, 0.5, 0, 0.5)] == [3, 0, -1, 0, 0, 1]


def test_a_scene_hears_of_whole_lines_only(pilot, monkeypatch):
    pretend(monkeypatch, "win32")
    pilot.scene.scroll = (heard := []).append
    for _ in range(75):
        send(pilot, "on_mouse_scroll", 5, 5, 0, -4 / 120)
    assert heard == [1, 1]


def test_an_emoji_that_windows_types_in_halves_arrives_whole(pilot):
    pilot.scene.type = (typed := []).append
    for unit in ("a", "\ud83d", "\ude0e", "李"):
        send(pilot, "on_text", unit)
    assert typed == ["a", "😎", "李"]


def test_shortcuts_work_on_a_russian_keyboard_under_x11(pilot, monkeypatch):
    pretend(monkeypatch, "linux")
    pilot.scene.act = (acted := []).append
    send(pilot, "on_key_press", key.user_key(43), 0)
    send(pilot, "on_key_press", key.user_key(55), key.MOD_CTRL)
    assert acted == [Action.HINT, Action.PASTE]


@pytest.mark.parametrize("text", ["plain", "😎 李雷 🃏🃏\n2 Banish"])
def test_all_that_is_copied_fits_the_room_that_pyglet_takes_on_windows(pilot, monkeypatch, text):
    pretend(monkeypatch, "win32")
    monkeypatch.setattr(pyglet.window.Window, "set_clipboard_text", handed := Mock())
    SystemWindow.set_clipboard_text(pilot.window, text)
    (padded,) = handed.call_args.args
    assert (padded + "\0").encode("utf-16-le")[: 2 * (len(padded) + 1)].decode("utf-16-le") == text + "\0"


@pytest.mark.parametrize("way", ["the close button", "the menu", "the pause menu"])
def test_every_way_of_quitting_leads_to_one_method(launch, monkeypatch, way):
    monkeypatch.setattr(Window, "quit", Mock())
    pilot = launch()
    if way == "the close button":
        send(pilot, "on_close")
    elif way == "the menu":
        pilot.click("Quit")
    else:
        pilot.sit("president", ["Mei", "bot:easy", "bot:easy"])
        pilot.press("ESCAPE")
        pilot.click("Quit Cardcade")
    pilot.window.quit.assert_called_once()


def test_guests_get_their_goodbye_after_ctrl_c(home, monkeypatch):
    window = Mock(closed=False, run=Mock(side_effect=KeyboardInterrupt))
    monkeypatch.setattr(launching, "open_window", lambda *_, **__: window)
    monkeypatch.setattr(launching, "gc", Mock())
    monkeypatch.setattr(pyglet.clock, "schedule_once", Mock())
    with pytest.raises(KeyboardInterrupt):
        launching.run_window(home)
    window.close.assert_called_once()


def test_a_driver_with_no_fit_configuration_gets_advice(home, monkeypatch):
    monkeypatch.setattr(
        pyglet.window.Window, "__init__", Mock(side_effect=pyglet.window.NoSuchConfigException)
    )
    with pytest.raises(launching.NoWindow, match="graphics driver"):
        launching.open_window(home, windowed=True, mute=True)


def test_windows_shows_a_folder_and_a_file_whatever_their_names(tmp_path, monkeypatch):
    monkeypatch.setattr(desktop, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(subprocess, "Popen", started := Mock())
    (folder := tmp_path / "Mei & Tom, 100%").mkdir()
    (file := folder / "Error 1.txt").touch()
    desktop.show_on_desktop(folder)
    desktop.show_on_desktop(file)
    assert started.mock_calls == [call(f'explorer "{folder}"'), call(f'explorer /select,"{file}"')]


class XAudio2:
    """pyglet's engine, and the sounds that play on it. Without the engine, a player raises as theirs do."""

    def __init__(self):
        self._dead, self._xaudio2, self.allow_3d, self.players = False, True, True, []
        self._calculate_3d_sources, self._check_state = Mock(), Mock()

    def _create_xa2(self):
        self._xaudio2 = True

    def _delete_driver(self):
        assert not self.players, "a player was left without its voice"
        self._xaudio2 = None

    def play(self, *_, **__):
        assert self._xaudio2, "a sound was played with no engine"
        self.players.append(Mock(volume=0))
        return self.players[-1]


@pytest.fixture
def engine(monkeypatch):
    engine = XAudio2()
    monkeypatch.setattr(sound_output, "get_audio_driver", lambda: SimpleNamespace(_xa2_driver=engine))
    monkeypatch.setattr(sound_output.Source, "_players", engine.players)
    monkeypatch.setattr(audio, "_sound", lambda *_: engine)
    monkeypatch.setattr(audio, "_effect", lambda _: engine)
    return engine


def test_windows_is_silent_while_no_output_is_plugged_in_and_then_the_music_comes_back(engine):
    sounds, playing = audio.Audio(Settings(), mute=False), []
    sounds.update(1, "hall")
    sounds.update(1, "hall")
    sounds._read["hall"].result()
    for engine._dead in (False, True, True, False):
        sounds.play("snap")
        sounds.update(1, "hall")
        playing.append(len(engine.players))
    assert playing == [2, 0, 0, 2]


def test_windows_is_kept_from_resetting_a_sounds_pitch(engine):
    pyglet.clock.schedule(engine._calculate_3d_sources)
    audio.Audio(Settings(), mute=False)
    pyglet.clock.get_default().call_scheduled_functions(0)
    assert not engine._calculate_3d_sources.called and not engine.allow_3d


@pytest.mark.parametrize(
    ("maker", "product", "firmware", "confirms"),
    [
        (0x054C, 0x0CE6, 0x0100, ("PS5 Controller", 1)),
        (0x054C, 0x0DF2, 0x0100, ("PS5 Controller", 1)),
        (0x045E, 0x0B13, 0x0509, ("Xbox Wireless Controller", 0)),
        (0x045E, 0x0B20, 0x0523, ("Xbox Wireless Controller", 0)),
        (0x054C, 0x09CC, 0x0100, ("PS4 Controller", 1)),
        (0x1234, 0x5678, 0x0100, None),
    ],
)
def test_a_mac_knows_a_controller_on_any_bus_and_firmware(monkeypatch, maker, product, firmware, confirms):
    with monkeypatch.context() as patch:
        patch.setattr(pyglet, "compat_platform", "darwin")
        macs_table = runpy.run_path(controller_db.__file__)["mapping_list"]
    monkeypatch.setattr(controller, "mapping_list", macs_table)
    devices = SimpleNamespace()
    monkeypatch.setattr(macos, "_pyglet", lambda name: controller if name == "input.controller" else devices)
    macos.know_controllers_by_model()
    layout = devices.get_mapping(controller.create_guid(3, maker, product, firmware, "", 0, 0))
    assert (layout and (layout["name"], layout["a"].index)) == confirms


class Placed:
    """A window of 1280 by 720 points, measured as pyglet measures it on each system."""

    show_on, _centre_on = SystemWindow.show_on, SystemWindow._centre_on
    _size_on_screen = SystemWindow._size_on_screen

    def __init__(self, platform, scale):
        self.platform, self.scale, self.points = platform, scale, (1280, 720)
        self.set_fullscreen = Mock()

    def get_size(self):
        return self.points

    def get_framebuffer_size(self):
        return tuple(int(side * self.scale) for side in self.points)

    def set_size(self, *size):
        self.points = tuple(side / self.scale for side in size) if self.platform == "linux" else size

    def set_location(self, *place):
        self.place = place


@pytest.mark.parametrize(
    ("platform", "scale", "screen", "covers"),
    [
        ("win32", 1, (1920, 1080), (320, 180, 1280, 720)),
        ("win32", 1.5, (1920, 1080), (144, 81, 1632, 918)),
        ("linux", 2, (1920, 1080), (144, 81, 1632, 918)),
        ("darwin", 2, (1728, 1117), (224, 198, 1280, 720)),
        ("darwin", 2, (1440, 900), (108, 106, 1224, 688)),
    ],
)
def test_a_window_lies_whole_in_the_middle_of_a_scaled_screen(monkeypatch, platform, scale, screen, covers):
    pretend(monkeypatch, platform)
    monkeypatch.setattr(macos, "move_window", lambda window, _, *place: window.set_location(*place))
    window = Placed(platform, scale)
    window.show_on(SimpleNamespace(x=0, y=0, width=screen[0], height=screen[1]), full_screen=False)
    assert (*window.place, *window._size_on_screen()) == covers


@pytest.fixture
def mac(monkeypatch):
    """pyglet's Cocoa modules and its two loops, as `macos` finds them when the first window opens."""
    mac = MagicMock()
    mac.cocoa.configure_mock(
        NSPoint=lambda *point: point,
        NSApplicationPresentationDefault=0,
        NSApplicationPresentationHideDock=2,
        NSApplicationPresentationHideMenuBar=8,
        **{"NSDate.dateWithTimeIntervalSinceNow_": lambda seconds: seconds},
    )
    mac.view.getSymbol = lambda event: event.symbol
    mac.codes = SimpleNamespace(**{f"QZ_{chr(97 + at)}": at for at in range(26)})
    modules = {"window.cocoa.pyglet_view": mac.view, "libs.darwin.quartzkey": mac.codes}
    monkeypatch.setattr(macos, "_pyglet", lambda name: modules.get(name, mac.cocoa))
    monkeypatch.setattr(macos, "pyglet", mac.pyglet)
    monkeypatch.setattr(signal, "signal", mac.signal)
    mac.loop, mac.idle = mac.pyglet.app.platform_event_loop, mac.pyglet.app.event_loop.idle
    macos._mend_application.cache_clear()
    macos.create_window(Mock(fullscreen=False), Mock())
    yield mac
    macos._mend_application.cache_clear()


def test_a_macs_full_screen_is_a_borderless_window_that_captures_no_display(mac):
    window = Mock(fullscreen=True, _fullscreen=True, _resizable=True, _style=None)
    window.WINDOW_STYLE_BORDERLESS = arcade.Window.WINDOW_STYLE_BORDERLESS
    window.screen.get_nsscreen().frame().origin = SimpleNamespace(x=1440, y=-180)
    asked = []
    macos.create_window(window, lambda: asked.append((window._fullscreen, window._resizable, window._style)))
    assert asked == [(False, False, "borderless")]
    assert (window._fullscreen, window._resizable, window._style) == (True, True, None)
    window._nswindow.setFrameOrigin_.assert_called_once_with((1440, -180))
    macos.create_window(Mock(fullscreen=False), Mock())
    assert [each.args for each in mac.loop.NSApp.setPresentationOptions_.mock_calls] == [(0,), (10,), (0,)]


def test_cmd_q_asks_the_window_to_close_and_leaves_the_process_to_end_itself(mac):
    mac.pyglet.app.windows = [window := Mock()]
    (method,) = mac.cocoa._AppDelegate_Implementation._AppDelegate.method.return_value.call_args.args
    assert method.__name__ == "applicationShouldTerminate_" and method(None, None) == 0
    window.dispatch_event.assert_called_once_with("on_close")


def test_a_mac_knows_a_key_of_another_alphabet_by_its_place_and_a_latin_one_by_its_letter(mac):
    at_h = {"keyCode": lambda: mac.codes.QZ_h}
    assert mac.view.getSymbol(SimpleNamespace(symbol=None, **at_h)) == key.H
    assert mac.view.getSymbol(SimpleNamespace(symbol=key.D, **at_h)) == key.D


def test_an_m1_sleeps_until_the_next_frame_or_until_something_happens(mac):
    mac.idle.return_value = 0.2
    mac.pyglet.app.event_loop.idle()
    mac.loop.notify()
    assert [each.args for each in mac.loop._timer.setFireDate_.mock_calls] == [(0.2,), (0,)]


@pytest.mark.parametrize(("is_touchpad", "notches"), [(True, 0.1), (False, 1)])
def test_a_mac_scrolls_as_its_other_programs_do(mac, is_touchpad, notches):
    for way in (1, -1):
        event = Mock(type=lambda: 22, deltaX=lambda: 0, hasPreciseScrollingDeltas=lambda: is_touchpad)
        event.deltaY.return_value = 0.1 * way
        assert mac.view.getMouseDelta(event) == (0, notches * way)
