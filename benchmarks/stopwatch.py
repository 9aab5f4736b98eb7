"""A pilot that draws every frame, sixty a second, and notes what each one cost."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import arcade
from PIL import Image

from game.bots.thinking import THINKER
from game.scenes.launch import calm_the_collector
from game.scenes.menu.preloader import Preloader
from game.storage.home import Home
from game.ui.audio import Audio
from game.ui.loading import Loading
from game.ui.pane import Pane
from game.ui.theme import FRAME_SECONDS
from scripts.pilot import Pilot

SIZE = 1920, 1080
BARE = "Bare window"


class Cost(NamedTuple):
    cpu_ms: float
    wall_ms: float
    scene: str
    """The one on top, which shows that a moment reached what it meant to time."""


class Stopwatch(Pilot):
    """A frame is charged all that the main thread did since the last flip, the pilot's presses included.

    Bots think in the worker, saves are written behind and sounds are played, as for a player. Only the frames
    of the bar that prints new cards are left out.
    """

    def __init__(self, home: Home) -> None:
        self.costs: dict[str, list[Cost]] = defaultdict(list)
        self._name = ""
        self._cpu = self._wall = 0.0
        super().__init__(home, SIZE)
        THINKER.uses_worker = home.writes_behind = self.window.picture_cache.works_behind = True
        self.window.audio = self.scene.audio = Audio(self.window.settings, mute=False)
        Preloader(home).run()  # as behind the menu, in a player's first seconds
        calm_the_collector()

    @contextmanager
    def timing(self, name: str) -> Iterator[list[Cost]]:
        """Outside this, time passes unseen, and so nothing is drawn ahead of its first timed frame."""
        self._name = name
        self._start_frame()
        yield self.costs[name]
        self._name = ""

    def wait(self, seconds: float, frame: float = FRAME_SECONDS) -> None:
        if not self._name:
            super().wait(seconds, frame)
            return
        window = self.window
        for _ in range(max(1, round(seconds / FRAME_SECONDS))):
            window.on_update(FRAME_SECONDS)
            window.on_draw()
            if window.activity.wants_a_frame:
                window.activity.compare(window.scene_canvas.news)
            self._end_frame()
            while isinstance(self.scene, Loading):
                window.on_update(FRAME_SECONDS)
                self._start_frame()

    def repeat(self, frames: int, deed: Callable[[], object], pause: float = 0) -> None:
        """Do it again and again, until so many more frames have been timed."""
        costs = self.costs[self._name]
        goal = len(costs) + frames
        while len(costs) < goal:
            deed()
            self.wait(pause)

    def time_a_bare_window(self, frames: int) -> None:
        """108 card-sized sprites in one list, each given a new position and angle every frame."""
        image = Image.new("RGBA", (190, 266), "white")
        texture = arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)
        sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        sprites.extend([arcade.Sprite(texture) for _ in range(108)])
        with self.timing(BARE):
            for _ in range(frames):
                for sprite in sprites:
                    sprite.position = random.random() * SIZE[0], random.random() * SIZE[1]
                    sprite.angle = random.random() * 360
                self.window.clear()
                sprites.draw()
                self._end_frame()

    def _start_frame(self) -> None:
        self._cpu, self._wall = time.thread_time(), time.perf_counter()

    def _end_frame(self) -> None:
        cpu, wall = time.thread_time() - self._cpu, time.perf_counter() - self._wall
        self.costs[self._name].append(Cost(1000 * cpu, 1000 * wall, type(self.scene).__name__))
        self.window.flip()
        time.sleep(max(0, self._wall + FRAME_SECONDS - time.perf_counter()))
        self._start_frame()


class OpeningWatch(Stopwatch):
    """It times only the frames in which scenes open, by name. Time passes quickly between them."""

    _OPENING_SECONDS = 0.5

    def __init__(self, home: Home) -> None:
        self._watched: list[Pane] = []
        self._is_timing = False
        super().__init__(home)
        THINKER.uses_worker = False  # the tours keep their own clock
        self.window.open_scene = self._timed(self.window.open_scene)
        self.window.go = self._timed(self.window.go)
        self.window.dispatch_pending_events = self._timed(self.window.dispatch_pending_events)

    def _dispatch(self, event: str, *arguments: object) -> None:
        """A player has seen what they press."""
        while not self._is_timing:
            omissions = self.window._renderer.omissions
            self.window.on_draw()
            if self.window._renderer.omissions == omissions:
                break
        super()._dispatch(event, *arguments)

    def _timed(self, deed: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*arguments: object) -> object:
            if not self._is_timing:
                self._is_timing = True
                self._start_frame()
            return deed(*arguments)

        return timed

    def wait(self, seconds: float, frame: float = FRAME_SECONDS) -> None:
        for _ in range(max(1, round(seconds / frame))):
            self._timed(self.window.on_update)(frame)
            if self.scene not in self._watched:
                self._watch_it_open()
            self._is_timing = False

    def _watch_it_open(self) -> None:
        window = self.window
        while window.waiting or isinstance(self.scene, Loading):
            time.sleep(FRAME_SECONDS)
            self._start_frame()
            window.on_update(FRAME_SECONDS)
        self._watched = [*window.scenes]
        self._name = type(self.scene).__name__
        while self.scene in self._watched and self.scene.age < self._OPENING_SECONDS:
            window.on_draw()
            self._end_frame()
            window.on_update(FRAME_SECONDS)
        self._name = ""
