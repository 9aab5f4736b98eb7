"""Films real play for the README: python -m scripts.film"""

import argparse
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

from PIL.Image import Image, Resampling

from game.storage.home import Home
from scripts import tours
from scripts.pilot import FRAME, Pilot

SIZE, FRAMES_A_PICTURE = (800, 450), 2


class Camera:
    def __init__(self, pilot: Pilot) -> None:
        self._pilot, self._frames, self._pictures = pilot, count(), list[Image]()

    @contextmanager
    def rolling(self) -> Iterator[None]:
        with patch.object(self._pilot, "on_frame", self._on_frame):
            yield
        self._pilot.window.go_home()

    def _on_frame(self) -> None:
        if next(self._frames) % FRAMES_A_PICTURE == 0:
            self._pictures.append(self._pilot.screenshot().resize(SIZE, Resampling.LANCZOS))

    def save(self, file: Path) -> None:
        first, *rest = self._pictures
        first.save(
            file, append_images=rest, duration=round(1000 * FRAME * FRAMES_A_PICTURE), quality=50, method=6
        )


def shoot(pilot: Pilot, camera: Camera) -> None:
    pilot.wait(1)
    with camera.rolling():
        for game in "president", "uno", "landlord":
            pilot.hover(game)
            pilot.wait(0.5)
        pilot.click("landlord")
        pilot.wait(1.2)

    hands = [
        "2S AH KC KS QH JS JH JD JC 10C 8S 8D 7C 6H 5S",
        "3C 4S 5H 6D 7D 8H 10S KH",
        "9S 9H 9C 4D 3S 5C 6C",
    ]
    room = pilot.sit("landlord", ["Mei", tours.BOT, tours.BOT], hands=hands, kitty="QS 7H 2C", first_bidder=2)
    room.play(2, "bid 3")
    room.play(2, "9 9 9 4")
    tours.catch_up(pilot)
    with camera.rolling():
        pilot.wait(0.5)
        jacks = sorted(map(pilot.point_of, ("JS", "JH", "JD", "JC")))
        pilot.drag(jacks[0], jacks[-1])
        pilot.wait(0.8)
        pilot.press("ENTER")
        pilot.wait(2.4)

    pilot.sit("uno", ["Mei", *[tours.BOT] * 3], seed=4)
    pilot.wait(1)
    with camera.rolling():
        pilot.wait_for_person()
        pilot.press("H")
        pilot.wait(1.4)
        pilot.press("ENTER")
        pilot.wait(1.6)

    tours.line_up_a_duel(pilot)
    with camera.rolling():
        pilot.wait(0.3)
        pilot.drag("piece 1", "piece 8", steps=30)
        pilot.wait(2.2)

    tours.hit_the_jackpot(pilot)
    pilot.wait(2)
    with camera.rolling():
        pilot.wait(3.8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=Path(__file__).parent.parent / "docs/screenshots/play.webp"
    )
    arguments = parser.parse_args()
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        pilot = Pilot(Home(Path(folder)))
        camera = Camera(pilot)
        shoot(pilot, camera)
        camera.save(arguments.out)


if __name__ == "__main__":
    main()
