"""Retakes a picture of every scene in the real window: python -m scripts.screenshots"""

import argparse
import random
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from game.scenes.workshop.page import WorkshopPage
from game.storage.home import Home
from scripts.pilot import FRAME, Pilot
from scripts.tours import TOURS


def let_it_settle(pilot: Pilot) -> None:
    pilot.wait(1)  # long enough for the commentary to be typed out
    # Another process draws the cards of the Workshop, in real time.
    for _ in range(40 if isinstance(pilot.scene, WorkshopPage) else 0):
        pilot.shown()
        pilot.wait(FRAME)
        time.sleep(0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "docs" / "screenshots")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    out = arguments.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):  # one scene shows the data folder's path
        pilot = Pilot(Home(Path("cardcade")), (width, height))
        for tour in TOURS:
            for name in tour(pilot):
                let_it_settle(pilot)
                pilot.screenshot().save(out / f"{name}.jpg", quality=88, subsampling=0)
                print(name)
            while len(pilot.window.scenes) > 1:
                pilot.window.close_scene()


if __name__ == "__main__":
    main()
