"""How soon the menu shows and answers, beside an empty arcade window: python -m benchmarks.start

Without a graphics card, drawing in software makes up most of every wait, as the last second shows.
GALLIUM_NOOP=1 has Mesa skip the drawing.
"""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from ast import literal_eval
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import game
from game.bots.thinking import THINKER
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.storage.home import Home

STARTS, REPLAYS, WATCHED_SECONDS = 9, 1000, 3

# It runs the real event loop, and prints the time and the scene of each frame. From the first on, an arrow
# key falls due every 20 ms, or else Enter does once. A frame also tells when its oldest press fell due, so
# that a press waits for a busy loop as it would in the system's queue.
_WATCHED = """
import os, sys, time, arcade, pyglet
flip, frames, due, answered = arcade.Window.flip, [], [], []
SECONDS, ENTER_AFTER = map(float, sys.argv[1:])
del sys.argv[1:]
def press(window, symbol):
    window.dispatch_event("on_key_press", symbol, 0)
    window.dispatch_event("on_key_release", symbol, 0)
def flip_and_tell(window):
    flip(window)
    window.ctx.finish()
    now, scene = time.time(), type(getattr(window, "scene", None)).__name__
    if scene == "Loading" and not frames:
        return
    if not frames:
        keys = arcade.key.RIGHT, arcade.key.LEFT
        arrows = [(now + n / 50, keys[n % 2]) for n in range(int(50 * SECONDS))]
        due.extend([(now + ENTER_AFTER, arcade.key.ENTER)] if ENTER_AFTER >= 0 else arrows)
        pyglet.clock.schedule_interval(lambda _: feed(window), 0.002)
    frames.append((now, scene, min(answered, default=now)))
    answered.clear()
    if now > frames[0][0] + SECONDS or scene == "SetupScene":
        print(repr(frames), flush=True)
        os._exit(0)
def feed(window):
    while due and due[0][0] <= time.time():
        at, symbol = due.pop(0)
        answered.append(at)
        press(window, symbol)
arcade.Window.flip = flip_and_tell
"""
_EMPTY_WINDOW = _WATCHED + "arcade.Window(fullscreen=True, antialiasing=False).run()"
_MENU = _WATCHED + "from game.cli import main; main()"


class Frame(NamedTuple):
    at: float
    scene: str
    pressed_at: float


def frames_of(program: str, home: Path, enter_after: float = -1) -> list[Frame]:
    """Timed from launch. It ends after a few seconds, or as a game's setup shows."""
    command = [
        sys.executable,
        "-c",
        program,
        str(2 * WATCHED_SECONDS if enter_after >= 0 else WATCHED_SECONDS),
    ]
    environment, began = os.environ | {"CARDCADE_HOME": str(home)}, time.time()
    told = subprocess.run([*command, str(enter_after)], env=environment, stdout=subprocess.PIPE, check=True)
    return [
        Frame(at - began, scene, pressed - began) for at, scene, pressed in literal_eval(told.stdout.decode())
    ]


def waits(program: str, home: Path) -> tuple[float, ...]:
    """For the first frame; the longest for another, and for the answer to a key; the longest once settled."""
    frames = frames_of(program, home)
    assert frames[0].scene == ("Menu" if program == _MENU else "NoneType"), f"it showed {frames[0].scene}"
    gaps = [after.at - before.at for before, after in pairwise(frames)]
    settled = [gap for gap, frame in zip(gaps, frames, strict=False) if frame.at > frames[-1].at - 1]
    return frames[0].at, max(gaps), max(frame.at - frame.pressed_at for frame in frames), max(settled)


def seconds_to_open_a_game(home: Path, enter_after: float) -> tuple[float]:
    frames = frames_of(_MENU, home, enter_after)
    assert frames[-1].scene == "SetupScene", "the press was lost"
    return (frames[-1].at - frames[0].at - enter_after,)


def furnish(none: Path, many: Path) -> None:
    """Two homes with a saved table and a warm cache, which differ only in their replays."""
    THINKER.uses_worker = False
    room = Room.new(rules_for("uno", 4), Table((Seat(bot="normal"),) * 4), Home(none), seed=1)
    while not room.match.outcome:
        room.tick(60)
    frames_of(_MENU, none, enter_after=0)
    shutil.copytree(none, many)
    shutil.rmtree(none / "replays")
    (replay,) = (many / "replays").iterdir()
    for number in range(1, REPLAYS):
        shutil.copy(replay, replay.with_stem(f"{replay.stem}{number}"))


def main() -> None:
    # pip compiled arcade as it installed it; a checkout has no bytecode if Python is told to write none.
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        none, many = Path(folder, "none"), Path(folder, "many")
        furnish(none, many)
        starts = {
            "Empty window": partial(waits, _EMPTY_WINDOW, none),
            "Menu": partial(waits, _MENU, none),
            f"Menu, with {REPLAYS:,} replays": partial(waits, _MENU, many),
            "Enter at the first frame": partial(seconds_to_open_a_game, none, 0),
            f"Enter after {WATCHED_SECONDS} s": partial(seconds_to_open_a_game, none, WATCHED_SECONDS),
        }
        # They take turns, so that all meet the same load.
        rounds = [[start() for start in starts.values()] for _ in range(STARTS)]
    medians = [[*map(statistics.median, zip(*each, strict=True))] for each in zip(*rounds, strict=True)]
    rows, empty = list(zip(starts, medians, strict=True)), medians[0]
    print(f"Medians of {STARTS}. Waits are the longest in the {WATCHED_SECONDS} s after the first frame.")
    print(
        " " * 26
        + "".join(f"{title:>18}" for title in ("first frame", "for a frame", "for an answer", "last second"))
    )
    for name, times in rows[:3]:
        cells = (f"{1000 * each:8.0f} ms{each / base:6.2f}×" for each, base in zip(times, empty, strict=True))
        print(f"{name:26}{''.join(cells)}")
    for name, (seconds,) in rows[3:]:
        print(f"{name:26}{1000 * seconds:8.0f} ms{seconds / empty[0]:6.2f}× to a game's setup")


if __name__ == "__main__":
    main()
