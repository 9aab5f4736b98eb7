"""Drawing in a worker process. resvg holds the GIL throughout, so on a thread it would stall all the rest."""

import io
from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path

from game.art.picture import Picture, PictureCache
from game.art.svg import whole_svg_picture
from game.worker import Worker


def image_file(worker: Worker, cache: Path, picture: Picture, kind: str) -> Future[bytes]:
    """`kind` is "png" or "webp"."""
    return worker.submit(_encode, cache, picture.recipe, picture.width, picture.height, kind)


def draw_ahead(cache: Path, pictures: Sequence[Picture], density: float) -> list[Future[None]]:
    """Into the cache, by a process that ends when they are drawn."""
    worker = Worker()
    jobs = [worker.submit(_keep, cache, each.recipe, each.width, each.height, density) for each in pictures]
    worker.close()
    return jobs


def _encode(cache: Path, svg: str, width: float, height: float, kind: str) -> bytes:
    file = io.BytesIO()
    image = PictureCache(cache).image(whole_svg_picture("", svg, width, height), 1)
    image.save(file, kind, compress_level=3, quality=88)
    return file.getvalue()


def _keep(cache: Path, svg: str, width: float, height: float, density: float) -> None:
    PictureCache(cache).image(whole_svg_picture("", svg, width, height), density)
