"""A thread that loads the games, and then readies the other screens, while the menu is already on show."""

import gc
from collections.abc import Iterator
from functools import partial
from importlib import import_module

from game.art import prints
from game.job import Job
from game.resources import CONTENT
from game.scenes.menu.overview import Overview, read_overview
from game.storage.home import Home

SCREENS = (
    "router", "setup.scene", "games.tables", "run.entry", "settings", "replay.viewer", "replay.replays",
    "records", "saved_tables", "lesson.scene", "run.map", "slots.scene", "workshop.entrance", "lan.entrance",
)  # fmt: skip


class Preloader(Job[Overview]):
    """Nothing else may import the games while it lives: two threads can each get half of a package."""

    def __init__(self, home: Home) -> None:
        super().__init__(partial(read_overview, home))
        self._home = home
        self.is_in_the_way = False
        """Set by whoever waits for it, so that it skips the steps that are left."""

    def work(self) -> None:
        super().work()
        for _ in () if self.outcome.exception() else self._steps():
            if self.is_in_the_way:
                break
        gc.freeze()

    def _steps(self) -> Iterator[object]:
        """Each is work that a scene would otherwise do in the frame that opens it."""
        from game.art.cast import everyday_pictures, expressions, members
        from game.art.faces import card_face
        from game.logic.content import shipped_content
        from game.logic.wording import wording
        from game.ui.backdrop import Backdrop
        from game.ui.props import every_prop

        yield from (import_module(f"game.scenes.{screen}") for screen in SCREENS)
        yield everyday_pictures(), every_prop()
        yield from (wording(file.stem) for file in (CONTENT / "wording").glob("*.yaml"))
        content = shipped_content()
        for game in content.games.values():
            yield from (prints.key_of(card_face(face)) for face in content.usual_pack(game).faces.values())
            yield from (Backdrop(game.room, has_table).pictures() for has_table in (True, False))
        for face in members():
            yield from (prints.key_of(picture) for picture in expressions(face))
        prints.prune(self._home.cache)
