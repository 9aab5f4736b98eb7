"""Opening the window, or saying what to do on a machine that cannot."""

import gc
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.identity import COMMAND
from game.storage.home import Home

if TYPE_CHECKING:
    from game.room.room import Room
    from game.ui.window import Window

_TEXT = f"Or play in this terminal: {COMMAND} play president --text"
_GAMES_LOADED_AFTER = 0.5


class NoWindow(Exception):
    """This machine cannot show the game. The message says what to do."""


def open_window(home: Home, *, windowed: bool, mute: bool) -> "Window":
    """The window, showing the menu. Raises NoWindow."""
    # These load OpenGL as they are imported, which is one of the things that can fail.
    try:
        from game.ui.window import Window
    except (ImportError, AttributeError) as error:
        if not any(name in str(error) for name in ('"GL', "fontconfig", '"X11')):
            raise
        raise NoWindow(
            f"Cardcade needs OpenGL, which is not installed ({error})\n"
            f"On Debian or Ubuntu: sudo apt install libgl1 libglu1-mesa libfontconfig1\n{_TEXT}"
        ) from None
    from arcade.application import NoOpenGLException
    from pyglet.gl import ContextException

    from game.scenes.menu.scene import Menu
    from game.scenes.quitting import ask_before_quitting
    from game.scenes.router import go
    from game.storage.settings import load_settings

    settings = load_settings(home)
    try:
        window = Window(home, settings, full_screen=settings.full_screen and not windowed, mute=mute)
    except (ContextException, NoOpenGLException):
        raise NoWindow(f"Cardcade needs OpenGL 3.3. Try updating your graphics driver.\n{_TEXT}") from None
    except Exception as error:
        if type(error).__name__ != "NoSuchDisplayException":  # pyglet defines it only where there is X11
            raise
        raise NoWindow(
            f"There is no display to open a window on. Start Cardcade from a desktop.\n{_TEXT}"
        ) from None
    window.ask_before_quitting = partial(ask_before_quitting, window)
    window.go = partial(go, window)
    window.open_scene(Menu(window))
    return window


def run_window(
    home: Home,
    *,
    windowed: bool = False,
    mute: bool = False,
    room: "Room | None" = None,
    begin: "Callable[[Window], None] | None" = None,
) -> None:
    """Run until the player quits, starting at the room's table or with whatever `begin` opens."""
    # Starting up makes many objects and no garbage, so looking for some would only slow it.
    gc.disable()
    try:
        window = open_window(home, windowed=windowed, mute=mute)
    finally:
        gc.freeze()
        gc.enable()
    from pyglet.clock import schedule_once

    schedule_once(lambda _: calm_the_collector(), _GAMES_LOADED_AFTER)
    home.writes_behind = True
    if room:
        from game.scenes import routes

        window.go(routes.Play(room))
    if begin:
        begin(window)
    try:
        _run(window)
    finally:
        if not window.closed:  # as after Ctrl-C, when guests are still owed a goodbye
            window.close()


def calm_the_collector() -> None:
    """Searching all that is loaded for garbage drops frames, and one frame's own objects would set it off."""
    gc.freeze()
    gc.set_threshold(5000, 3, 3)


def _run(window: "Window") -> None:
    """An error leads back to the menu, unless another strikes before its apology is closed."""
    told = None
    while True:
        try:
            return window.run()
        except Exception as error:
            if window.closed or told in window.scenes:
                raise
            from game.scenes.apology import apologise

            apologise(window, error)
            told = window.scene
