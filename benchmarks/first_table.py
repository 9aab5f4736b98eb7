"""The way to a first table, in the real event loop: python -m benchmarks.first_table [CHECKOUT ...]

With nothing cached, Enter is pressed at the menu and again at set-up. The wait runs from the launch to the
table's first frame. Then frames are counted for a while, with the pointer moving so that the window does not
rest. Without a graphics card, that is the speed of software rendering. Checkouts of other versions take turns
with this one, so that all meet the same load.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from ast import literal_eval
from pathlib import Path

STARTS = 5

_WATCHED = """
import os, time, arcade
flip, since, frames, pressed = arcade.Window.flip, {}, {}, set()
def flip_and_play(window):
    flip(window)
    window.ctx.finish()
    now, scene = time.time(), type(window.scene).__name__
    scene = "Table" if scene.endswith("Table") else scene
    since.setdefault(scene, now)
    if scene in ("Menu", "SetupScene") and scene not in pressed:
        pressed.add(scene)
        window.dispatch_event("on_key_press", arcade.key.ENTER, 0)
        window.dispatch_event("on_key_release", arcade.key.ENTER, 0)
    if scene == "Table" and now - since[scene] > 3:
        frames[now] = window.dispatch_event("on_mouse_motion", 5, 5, 1, 1)
        if now - since[scene] > 9:
            print((since["Menu"], since[scene], (len(frames) - 1) / (now - min(frames))), flush=True)
            os._exit(0)
arcade.Window.flip = flip_and_play
from game.cli import main
main()
"""


def first_table(checkout: Path) -> tuple[float, float, float]:
    """Seconds to the menu and to the table, and frames a second there."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment, began = os.environ | {"CARDCADE_HOME": home, "PYTHONPATH": str(checkout)}, time.time()
        command = [sys.executable, "-c", _WATCHED]
        told = subprocess.run(command, cwd=checkout, env=environment, stdout=subprocess.PIPE, check=True)
    menu, table, rate = literal_eval(told.stdout.decode())
    return menu - began, table - began, rate


def main() -> None:
    checkouts = [Path(__file__).parent.parent, *(Path(each).resolve() for each in sys.argv[1:])]
    for checkout in checkouts:
        compileall.compile_dir(checkout / "game", quiet=1)
    rounds = [[first_table(checkout) for checkout in checkouts] for _ in range(STARTS)]
    print(f"Medians of {STARTS}\n{'Menu':>8}{'Table':>10}{'Frames a second':>18}")
    for checkout, starts in zip(checkouts, zip(*rounds, strict=True), strict=True):
        menu, table, rate = map(statistics.median, zip(*starts, strict=True))
        print(f"{menu:6.2f} s{table:8.2f} s{rate:18.1f}  {checkout}")


if __name__ == "__main__":
    main()
