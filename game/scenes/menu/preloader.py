"""A thread that loads the games, and then the usual screens, while the menu is already on show."""

import gc
import sys
from concurrent.futures import Future
from importlib import import_module
from threading import Thread

from game.scenes.menu.overview import Overview, read_overview
from game.storage.home import Home

SCREENS = "router", "setup.scene", "games.tables", "run.entry", "settings", "replay.viewer"
_TURN_SECONDS = 0.0001
"""A frame gives up the GIL at each call to OpenGL, and by default waits 5 ms to get it back."""


class Preloader(Thread):
    """Nothing else may import the games while it lives: two threads can each get half of a package."""

    def __init__(self, home: Home) -> None:
        super().__init__(name="preloader")
        self._home, self.overview = home, Future[Overview]()
        self.is_in_the_way = False
        """Set by whoever waits for it, so that it skips the screens that are left."""

    def run(self) -> None:
        usual_turn = sys.getswitchinterval()
        sys.setswitchinterval(_TURN_SECONDS)
        gc.disable()  # loading makes many objects and no garbage, and a search for some would drop frames
        try:
            self._load()
        finally:
            sys.setswitchinterval(usual_turn)
            gc.freeze()
            gc.enable()

    def _load(self) -> None:
        try:
            self.overview.set_result(read_overview(self._home))
        except Exception as error:
            self.overview.set_exception(error)
            return
        for screen in SCREENS:
            import_module(f"game.scenes.{screen}")
            if self.is_in_the_way:
                return
