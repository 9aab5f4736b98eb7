"""How soon the menu shows, beside an empty arcade window: python -m benchmarks.start"""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import game
from game.bots.thinking import THINKER
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.storage.home import Home

STARTS, REPLAYS = 9, 1000

# It prints a line for its first frame, and one for the second, by when the menu has read the saves.
_ON_FLIP = """
import os, arcade
flip, shown = arcade.Window.flip, []
def flip_and_tell(window):
    flip(window)
    window.ctx.finish()
    scene = type(getattr(window, "scene", None)).__name__
    if scene != "Loading":
        shown.append(scene)
        print(scene, flush=True)
    if len(shown) == 2:
        os._exit(0)
arcade.Window.flip = flip_and_tell
"""
_EMPTY_WINDOW = _ON_FLIP + "arcade.Window(fullscreen=True, antialiasing=False).run()"
_MENU = _ON_FLIP + "from game.cli import main; main()"


def seconds_to_start(program: str, home: Path) -> tuple[float, float]:
    """Until the first frame, and until the second."""
    environment, times = os.environ | {"CARDCADE_HOME": str(home)}, []
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", program], env=environment, stdout=subprocess.PIPE, text=True
    ) as child:
        assert child.stdout
        for scene in child.stdout:
            assert scene.strip() == ("Menu" if program == _MENU else "NoneType"), f"it showed {scene}"
            times.append(time.perf_counter() - began)
    first, second = times
    return first, second


def furnish(none: Path, many: Path) -> None:
    """Two homes with a saved table and a warm cache, which differ only in their replays."""
    THINKER.uses_worker = False
    room = Room.new(rules_for("uno", 4), Table((Seat(bot="normal"),) * 4), Home(none), seed=1)
    while not room.match.outcome:
        room.tick(60)
    seconds_to_start(_MENU, none)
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
            "Empty window": (_EMPTY_WINDOW, none),
            "Menu": (_MENU, none),
            f"Menu, with {REPLAYS:,} replays": (_MENU, many),
        }
        # They take turns, so that all meet the same load.
        rounds = [[seconds_to_start(*start) for start in starts.values()] for _ in range(STARTS)]
    medians = [[*map(statistics.median, zip(*each, strict=True))] for each in zip(*rounds, strict=True)]
    print(f"{f'From launch, median of {STARTS}':28}{'first frame':>16}{'second frame':>15}")
    for name, (first, second) in zip(starts, medians, strict=True):
        print(f"{name:28}{first:7.2f} s{first / medians[0][0]:6.2f}×{second:13.2f} s")


if __name__ == "__main__":
    main()
