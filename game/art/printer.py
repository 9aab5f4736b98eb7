"""Drawing in worker processes. resvg holds the GIL throughout, so on a thread it would stall all the rest."""

import io
import time
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from game.art import prints
from game.art.picture import Picture
from game.art.svg import whole_svg_picture

if TYPE_CHECKING:
    from game.worker import Worker

_IDLE_SECONDS = 20


class Printer:
    """Draws pictures into a cache, in the order given. Its processes end soon after its work does."""

    def __init__(self, folder: Path, processes: int) -> None:
        self._folder, self._processes = folder, processes
        self._worker: Worker | None = None
        self._orders: dict[tuple[str, int], Future[None]] = {}
        self._waiting: list[Future[None]] = []
        self._busy_at = 0.0

    @staticmethod
    def can_draw(picture: Picture) -> bool:
        """Another process is sent only the recipe."""
        return picture.recipe.startswith("<svg")

    def order(self, picture: Picture, density: float) -> Future[None]:
        """Each is tried only once, however often it is ordered."""
        if (key := (prints.key_of(picture), prints.print_density(density))) not in self._orders:
            from game.worker import Worker  # pebble would slow the start-up

            self._worker = self._worker or Worker(self._processes)
            job = self._worker.submit(
                _print, self._folder, picture.recipe, picture.width, picture.height, density
            )
            self._orders[key] = job
            self._waiting.append(job)
        return self._orders[key]

    def update(self) -> None:
        if self._waiting:
            self._busy_at = time.monotonic()
            self._waiting = [job for job in self._waiting if not job.done()]
        elif self._worker and time.monotonic() - self._busy_at > _IDLE_SECONDS:
            self._worker.close()
            self._worker = None


def image_file(worker: "Worker", folder: Path, picture: Picture, kind: str) -> Future[bytes]:
    """`kind` is "png" or "webp"."""
    return worker.submit(_encode, folder, picture.recipe, picture.width, picture.height, kind)


def _encode(folder: Path, svg: str, width: float, height: float, kind: str) -> bytes:
    image = prints.read_or_draw(folder, whole_svg_picture("", svg, width, height), 1)
    image.save(file := io.BytesIO(), kind, compress_level=3, quality=88)
    return file.getvalue()


def _print(folder: Path, svg: str, width: float, height: float, density: float) -> None:
    prints.read_or_draw(folder, whole_svg_picture("", svg, width, height), density)
