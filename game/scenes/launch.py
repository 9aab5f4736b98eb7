"""Opening the window, or saying what to do on a machine that cannot."""

import gc
from functools import partial
from typing import TYPE_CHECKING

from game.identity import COMMAND
from game.job import BUSY
from game.storage.home import Home
from game.storage.settings import load_settings
from game.ui.route import Route

if TYPE_CHECKING:
    from game.ui.scene import Scene
    from game.ui.window import Window

_TEXT = f"Or play in this terminal: {COMMAND} play president --text"


class NoWindow(Exception):
    """This machine cannot show the game. The message says what to do."""


def open_window(home: Home, *, windowed: bool, mute: bool, from_cache: bool = False) -> "Window":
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
    from game.ui.dialogs import ask_before_quitting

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
    window.go = partial(_go, window)
    window.open_scene(Menu(window, from_cache=from_cache))
    return window


def _go(window: "Window", route: Route) -> "Scene | None":
    """A screen is built once the mods are loaded. A table brings its own cards, and so never waits."""
    # For start-up time: these load the games.
    from game.scenes.router import go
    from game.scenes.routes import Play
    from game.storage.mods import mods_of

    if not isinstance(route, Play):
        mods_of(window.home)
        if window.waiting:
            window.waiting.afterwards(partial(go, window, route))
            return None
    return go(window, route)


def run_window(home: Home, *, windowed: bool = False, mute: bool = False, route: Route | None = None) -> None:
    """Run until the player quits, starting at the menu or where the route leads."""
    # Starting up makes many objects and no garbage, so looking for some would only slow it.
    with BUSY:
        window = open_window(home, windowed=windowed, mute=mute, from_cache=not route)
        home.writes_behind = True
        if route:
            window.go(route)
        calm_the_collector()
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
