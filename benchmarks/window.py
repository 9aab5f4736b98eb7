"""The window's speed and memory beside a bare arcade window's: python -m benchmarks.window

Frames are judged by the main thread's CPU time over update and draw, without the flip, because a software
renderer spends most of its time filling pixels on other threads. A frame that waited for a bot would use no
CPU, so a table of experts is also set beside one of normal bots by the wall clock.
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
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import arcade
from PIL import Image

import game as game_package
from game.logic.content import shipped_content
from game.logic.games import GAMES
from game.logic.slots import Spin
from game.logic.table import Seat
from game.room.thinking import THINKER
from game.room.worker import shared_worker
from game.scenes.dialogs import Question
from game.scenes.results import Results
from game.scenes.slots.scene import SlotScene
from game.scenes.table.play import PlayScene
from game.storage.home import Home
from scripts.pilot import Pilot

SIZE = 1920, 1080
FRAME = 1 / 60
STARTS = 15
THINKING_FRAMES = 900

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


class Cost(NamedTuple):
    cpu_ms: float
    wall_ms: float


def cost_of(window: arcade.Window, frame: Callable[[], None]) -> Cost:
    cpu, wall = time.thread_time(), time.perf_counter()
    frame()
    cost = Cost(1000 * (time.thread_time() - cpu), 1000 * (time.perf_counter() - wall))
    window.flip()
    return cost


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

    times = [cost_of(window, frame).cpu_ms for _ in range(frames)]
    window.close()
    return times


def next_frame(pilot: Pilot, between: Callable[[], None] = lambda: None) -> Cost:
    def frame() -> None:
        between()
        pilot.window.on_update(FRAME)
        pilot.window.on_draw()

    return cost_of(pilot.window, frame)


def let_the_worker_finish() -> None:
    if THINKER.uses_worker:
        shared_worker().submit(int).result()


def frames_of(pilot: Pilot, count: int, between: Callable[[], None] = lambda: None) -> list[float]:
    """Thinking ends between frames, so that none of them is the cheap picture of a table that waits."""
    times = []
    for _ in range(count):
        let_the_worker_finish()
        times.append(next_frame(pilot, between).cpu_ms)
    return times


def play_by_hints(pilot: Pilot) -> None:
    """Whatever a person must press to keep a deal going."""
    scene = pilot.scene
    if isinstance(scene, PlayScene):
        if scene.show.animator.busy or not scene.is_my_turn:
            return
        if not scene.adviser.is_showing:
            pilot.window.on_key_press(arcade.key.H, 0)
            return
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


def while_bots_think(pilot: Pilot) -> dict[str, list[Cost]]:
    """The same deal played by each level in real time, and those of its frames that an expert thought in."""
    costs: dict[str, list[Cost]] = {"Normal bots": [], "Experts": [], "While an expert thinks": []}
    for level, name in (("normal", "Normal bots"), ("expert", "Experts")):
        room = pilot.sit("landlord", [f"bot:{level}"] * 3, first_bidder=0)
        let_the_worker_finish()
        pilot.scene.show.animator.finish()
        room.play(0, "bid 3")  # straight to the tricks, where the thinking is longest
        while len(costs[name]) < THINKING_FRAMES and not room.match.outcome:
            due, is_thinking = time.perf_counter() + FRAME, room.is_thinking
            costs[name].append(next_frame(pilot))
            if level == "expert" and (is_thinking or room.is_thinking):
                costs["While an expert thinks"].append(costs[name][-1])
            time.sleep(max(0, due - time.perf_counter()))
        pilot.window.go_home()
    return costs


def median_and_p99(times: Sequence[float]) -> tuple[float, float]:
    return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[98]


def print_thinking(costs: dict[str, list[Cost]]) -> None:
    heading = "Landlord in real time, ms"
    print(f"{heading:30}{'frames':>8}{'CPU median':>12}{'99th':>8}{'wall median':>13}{'99th':>8}{'worst':>8}")
    for name, frames in costs.items():
        cpu, wall = zip(*frames, strict=True)
        figures = *median_and_p99(cpu), *median_and_p99(wall), max(wall)
        print(f"{name:30}{len(frames):8}" + "{:12.2f}{:8.2f}{:13.2f}{:8.2f}{:8.2f}".format(*figures))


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
        THINKER.uses_worker = True
        times, thinking = scenes(pilot), while_bots_think(pilot)
        pilot.window.close()
        unit = statistics.median(bare + baseline())
        print(f"CPU per frame at 1080p. Bare window: {unit:.2f} ms")
        print(f"{'':38}{'median':>16}{'99th percentile':>20}")
        for name, frames in times.items():
            median, slow = median_and_p99(frames)
            print(f"{name:38}{median:6.2f} ms {median / unit:5.2f}×{slow:10.2f} ms {slow / unit:5.2f}×")
        print_thinking(thinking)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"Peak memory: {peak:.0f} MB, without the worker's")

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
