"""A thread that loads the games, and then the usual screens, while the menu is already on show."""

import gc
from functools import partial
from importlib import import_module

from game.job import Job
from game.scenes.menu.overview import Overview, read_overview
from game.storage.home import Home

SCREENS = "router", "setup.scene", "games.tables", "run.entry", "settings", "replay.viewer"


class Preloader(Job[Overview]):
    """Nothing else may import the games while it lives: two threads can each get half of a package."""

    def __init__(self, home: Home) -> None:
        super().__init__(partial(read_overview, home))
        self.is_in_the_way = False
        """Set by whoever waits for it, so that it skips the screens that are left."""

    def work(self) -> None:
        super().work()
        for screen in () if self.outcome.exception() else SCREENS:
            import_module(f"game.scenes.{screen}")
            if self.is_in_the_way:
                break
        gc.freeze()
