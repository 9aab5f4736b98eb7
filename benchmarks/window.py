"""CPU per frame in every scene, beside a bare arcade window's: python -m benchmarks.window [PART ...]

Frames are judged by the main thread's CPU time over update and draw, without the flip, because a software
renderer spends most of its time filling pixels on other threads. A frame that waited for a bot or the disk
would use no CPU, so the wall clock's figure is given too.
"""

import argparse
import os
import random
import resource
import statistics
import tempfile
from collections.abc import Sequence
from pathlib import Path

_BARE_FRAMES = 30
_MEDIAN_AIM, _PHYSICS_AIM, _SLOW_AIM = 2, 4, 8


def median_and_p99(times: Sequence[float]) -> tuple[float, float]:
    return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[98]


def main() -> None:
    # Worker processes import this module too, and should be spared the window.
    from benchmarks.busy_moments import MOMENTS, PHYSICS
    from benchmarks.stopwatch import BARE, Stopwatch
    from game.storage.home import Home

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(MOMENTS)}")
    parser.add_argument("--home", type=Path, help="a data folder to use, in place of a new player's")
    parser.add_argument(
        "--fill", action="store_true", help="have Mesa's software renderer fill the pixels too, which is slow"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(MOMENTS):
        parser.error(f"no part is called {', '.join(unknown)}")
    if not arguments.fill:
        os.environ["LP_NO_RAST"] = "1"  # the driver still does all that it does on the main thread

    with tempfile.TemporaryDirectory() as folder:
        pilot = Stopwatch(Home(arguments.home or Path(folder)))
        for part in arguments.parts or MOMENTS:
            random.seed(1)
            MOMENTS[part](pilot)
            while len(pilot.window.scenes) > 1:
                pilot.window.close_scene()
            pilot.time_a_bare_window(_BARE_FRAMES)  # after each, so that both meet the same load
        pilot.window.close()

    unit = statistics.median(cost.cpu_ms for cost in pilot.costs.pop(BARE))
    print(f"CPU per frame at 1080p, in times the bare window's {unit:.2f} ms. A * misses its aim.")
    print(f"{'':36}{'frames':>7}{'median':>8} {'99th':>7} {'worst':>7}{'99th by the clock':>19}  scene")
    for name, costs in pilot.costs.items():
        cpu = [cost.cpu_ms / unit for cost in costs]
        (median, slow), (_, waited) = median_and_p99(cpu), median_and_p99([cost.wall_ms for cost in costs])
        scene = statistics.mode(cost.scene for cost in costs)
        aim = _PHYSICS_AIM if name.endswith(PHYSICS) else _MEDIAN_AIM
        figures = f"{median:8.1f}{'*' if median > aim else ' '}{slow:7.1f}{'*' if slow > _SLOW_AIM else ' '}"
        print(f"{name:36}{len(costs):7}{figures}{max(cpu):7.0f}{waited:16.1f} ms  {scene}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Peak memory: {peak:.0f} MB, without the workers'")


if __name__ == "__main__":
    main()
