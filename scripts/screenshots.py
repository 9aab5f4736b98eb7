"""Retakes the pictures that the manual shows, in the real window: python -m scripts.screenshots"""

import argparse
import random
import re
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from game.scenes.workshop.page import WorkshopPage
from game.storage.home import Home
from scripts.pilot import FRAME, Pilot
from scripts.tours import TOURS

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "docs" / "screenshots"


def shown_by_pages() -> set[str]:
    """The names of files in the folder."""
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    return {name for page in pages for name in re.findall(r"screenshots/([\w.-]+)", page.read_text("utf-8"))}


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
    parser.add_argument("--out", type=Path, help="a folder for a picture of every scene, in their place")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    out, shown = (arguments.out or FOLDER).resolve(), shown_by_pages()
    out.mkdir(parents=True, exist_ok=True)
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):  # one scene shows the data folder's path
        pilot = Pilot(Home(Path("cardcade")), (width, height))
        for tour in TOURS:
            for name in tour(pilot):
                let_it_settle(pilot)
                if arguments.out or f"{name}.jpg" in shown:
                    pilot.screenshot().save(out / f"{name}.jpg", quality=88, subsampling=0)
                    print(name)
            while len(pilot.window.scenes) > 1:
                pilot.window.close_scene()


if __name__ == "__main__":
    main()
