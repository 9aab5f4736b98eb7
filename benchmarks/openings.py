"""The longest frame as each scene opens, beside a bare window's usual: python -m benchmarks.openings

It takes the tours of the screenshots twice, each in a process of its own. The first fills the cache, as a
player's first evening does, and the second is timed. A scene's opening is the press that asks for it and all
the frames of its first half-second. Each is judged by the main thread's CPU time, as in `benchmarks.window`.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

_BARE_FRAMES, _AIM = 20, 20


def take_the_tours(folder: Path, art: Path) -> None:
    from benchmarks.stopwatch import BARE, OpeningWatch
    from game.storage.home import Home
    from scripts.shared_art import share_art
    from scripts.tours import TOURS

    random.seed(1)
    share_art(folder, art)
    pilot = OpeningWatch(Home(folder))
    for tour in TOURS:
        for _ in tour(pilot):
            pilot.wait(1)
        while len(pilot.window.scenes) > 1:
            pilot.window.close_scene()
        pilot.time_a_bare_window(_BARE_FRAMES)
    pilot.window.close()
    unit = statistics.median(cost.cpu_ms for cost in pilot.costs.pop(BARE))
    print(
        f"The longest frame at 1080p, in times the bare window's {unit:.2f} ms. A * misses the aim of {_AIM}."
    )
    longest = {scene: max(costs) for scene, costs in pilot.costs.items() if costs}
    for scene, cost in sorted(longest.items(), key=lambda each: each[1], reverse=True):
        times = cost.cpu_ms / unit
        print(f"{scene:24}{times:7.1f}{'*' if times > _AIM else ' '}{cost.wall_ms:8.0f} ms by the clock")


def main() -> None:
    os.environ["LP_NO_RAST"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        if sys.argv[1:]:
            take_the_tours(Path(folder, "home"), Path(sys.argv[1]))
            return
        for output in subprocess.DEVNULL, None:
            subprocess.run([sys.executable, "-m", "benchmarks.openings", folder], stdout=output, check=True)


if __name__ == "__main__":
    main()
