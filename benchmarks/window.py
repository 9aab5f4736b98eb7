"""The window's speed and memory beside a bare arcade window's: python -m benchmarks.window

Frames are judged by the main thread's CPU time over update and draw, without the flip, because a software
renderer spends most of its time filling pixels on other threads.
"""

import compileall
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import arcade
from PIL import Image

import game as game_package
from game.logic.content import shipped_content
from game.logic.games import GAMES
from game.logic.slots import Spin
from game.logic.table import Seat
from game.scenes.dialogs import Question
from game.scenes.results import Results
from game.scenes.slots.scene import SlotScene
from game.scenes.table.play import PlayScene
from game.storage.home import Home
from scripts.pilot import Pilot

SIZE = 1920, 1080
FRAME = 1 / 60
STARTS = 15

# Each prints a line once its first frame is on the screen.
_ON_FIRST_FLIP = """
import os, arcade
flip = arcade.Window.flip
def flip_once(window):
    flip(window)
    window.ctx.finish()
    print(type(getattr(window, "scene", None)).__name__, flush=True)
    os._exit(0)
arcade.Window.flip = flip_once
"""
_EMPTY_WINDOW = _ON_FIRST_FLIP + "arcade.Window(fullscreen=True, antialiasing=False).run()"
_MENU = _ON_FIRST_FLIP + "from game.cli import main; main()"


def frame_ms(window: arcade.Window, frame: Callable[[], None]) -> float:
    began = time.thread_time()
    frame()
    spent = time.thread_time() - began
    window.flip()
    return 1000 * spent


def baseline(frames: int = 120) -> list[float]:
    """108 card-sized sprites in one list, each given a new position and angle every frame."""
    window = arcade.Window(*SIZE, antialiasing=False)
    image = Image.new("RGBA", (190, 266), "white")
    texture = arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.extend([arcade.Sprite(texture) for _ in range(108)])

    def frame() -> None:
        for sprite in sprites:
            sprite.position, sprite.angle = (
                (random.random() * 1920, random.random() * 1080),
                random.random() * 360,
            )
        window.clear()
        sprites.draw()

    times = [frame_ms(window, frame) for _ in range(frames)]
    window.close()
    return times


def frames_of(pilot: Pilot, count: int, between: Callable[[], None] = lambda: None) -> list[float]:
    def frame() -> None:
        between()
        pilot.window.on_update(FRAME)
        pilot.window.on_draw()

    return [frame_ms(pilot.window, frame) for _ in range(count)]


def play_by_hints(pilot: Pilot) -> None:
    """Whatever a person must press to keep a deal going."""
    scene = pilot.scene
    if isinstance(scene, PlayScene):
        if scene.show.animator.busy or not scene.is_my_turn:
            return
        pilot.window.on_key_press(arcade.key.H, 0)
    elif not (isinstance(scene, Question) or scene.focus == "Ready"):
        return
    pilot.window.on_key_press(arcade.key.ENTER, 0)


def scenes(pilot: Pilot) -> dict[str, list[float]]:
    times = {"Menu": frames_of(pilot, 60)}
    for rules in GAMES.values():
        game = rules.game
        pilot.sit(game.id, ["Mei", *["bot:normal"] * (game.seats[-1] - 1)])
        name = f"{game.title}, {game.seats[-1]} seats"
        for part, count in (("dealing", 100), ("play", 160)):
            times[f"{name}: {part}"] = frames_of(pilot, count, lambda: play_by_hints(pilot))
        pilot.window.go_home()
    pilot.sit("crazy_eights", ["Mei", "bot:normal"], hands=["5S", "6D"], stock="5H 9D")
    pilot.wait_for_person()
    pilot.click("5S")
    pilot.wait_until(lambda: isinstance(pilot.scene, Results))
    times["Results, with physics"] = frames_of(pilot, 240)
    pilot.window.go_home()
    machine, win = shipped_content().machine, Spin(50, (1, 1, 1), 50)
    assert machine
    who = Seat("Mei", "🐼")
    pilot.window.open_scene(
        SlotScene(pilot.window, machine, who, 100, spin=lambda _: win, leave=print, decided=win)
    )
    pilot.wait_until(lambda: pilot.find("Carry on"))
    times["Slot machine's coins, with physics"] = frames_of(pilot, 300)
    return times


def start_seconds(program: str, home: Path, expected: str) -> float:
    began = time.perf_counter()
    environment = os.environ | {"CARDCADE_HOME": str(home)}
    with subprocess.Popen(
        [sys.executable, "-c", program], env=environment, stdout=subprocess.PIPE, text=True
    ) as child:
        assert child.stdout
        first_scene = child.stdout.readline().strip()
        seconds = time.perf_counter() - began
    assert first_scene == expected, f"the first frame showed {first_scene}"
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        bare = baseline()
        pilot = Pilot(Home(Path(folder)), SIZE)
        times = scenes(pilot)
        pilot.window.close()
        unit = statistics.median(bare + baseline())
        print(f"CPU per frame at 1080p. Bare window: {unit:.2f} ms")
        print(f"{'':38}{'median':>16}{'99th percentile':>20}")
        for name, frames in times.items():
            median, slow = (
                statistics.median(frames),
                statistics.quantiles(frames, n=100, method="inclusive")[98],
            )
            print(f"{name:38}{median:6.2f} ms {median / unit:5.2f}×{slow:10.2f} ms {slow / unit:5.2f}×")
        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")

        # The two take turns, so that both meet the same load. The home has saved tables and a warm cache.
        # pip compiled arcade as it installed it; a checkout has no bytecode if Python is told to write none.
        compileall.compile_dir(Path(game_package.__file__).parent, quiet=1)
        starts = [
            (
                start_seconds(_EMPTY_WINDOW, Path(folder), "NoneType"),
                start_seconds(_MENU, Path(folder), "Menu"),
            )
            for _ in range(STARTS)
        ]
        empty, menu = map(statistics.median, zip(*starts, strict=True))
        print(f"First frame, median of {STARTS}: empty {empty:.2f} s, menu {menu:.2f} s, {menu / empty:.2f}×")


if __name__ == "__main__":
    main()
