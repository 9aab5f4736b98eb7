"""A picture is a recipe for an image; the cache follows recipes and keeps the slow ones on disk."""

import hashlib
from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

_MOST_FETCHED_PIXELS = 10_000_000
_SHRINKS = 1, 2


@dataclass(frozen=True, eq=False, slots=True)
class Picture:
    """Pictures compare by identity, which is quick, so the functions that make them are cached."""

    name: str
    """What it shows: a card's notation, an emoji or the text."""
    width: float
    height: float
    draw: Callable[[float], Image.Image]
    """Draws it at so many pixels to a canvas unit. A greyscale image is a mask, and shows as white."""
    recipe: str = ""
    """All that decides its look, if it is slow enough to keep on disk."""


class PictureCache:
    def __init__(self, cache: Path) -> None:
        self.cache = cache
        self._style: Callable[[Picture], Picture] = lambda picture: picture
        self._reader = ThreadPoolExecutor(1)
        self._fetched: OrderedDict[tuple[Picture, float], Future[dict[int, Image.Image]]] = OrderedDict()

    def restyle(self, style: Callable[[Picture], Picture]) -> None:
        """`style` gives what to draw in a picture's place."""
        self._style = style
        self._fetched.clear()

    def fetch(self, pictures: Iterable[Picture], density: float) -> None:
        """Start reading from the cache what a scene is about to show. Pillow does that on another core."""
        fetched, wanted = self._fetched, [(picture, density) for picture in pictures if picture.recipe]
        for key in wanted[: _how_many_fit(wanted)]:
            if key not in fetched or fetched[key].cancelled():
                fetched[key] = self._reader.submit(self._read_in_each_size, *key)
            fetched.move_to_end(key)
        for _ in range(len(fetched) - _how_many_fit(reversed(fetched))):
            fetched.popitem(last=False)[1].cancel()

    def is_ready(self, picture: Picture, density: float) -> bool:
        if not picture.recipe or (picture, density) in self._fetched:
            return True
        return self._file(picture, density).exists()

    def image(self, picture: Picture, density: float, shrink: int = 1) -> Image.Image:
        """With a `shrink` of 2, at half that density."""
        if not picture.recipe:
            return picture.draw(density / shrink)
        fetched = self._fetched.get((picture, density))
        # Reading it here is quicker than waiting for its turn.
        if fetched and not fetched.cancel() and (sizes := fetched.result()):
            return sizes[shrink]
        return _sized(self._master(picture, density), picture, density / shrink)

    def _read_in_each_size(self, picture: Picture, density: float) -> dict[int, Image.Image]:
        master = _read(self._file(picture, density))
        if not master:
            return {}
        master = master.convert("RGBa")  # premultiplied, as both resizing and the atlas want it
        return {shrink: _sized(master, picture, density / shrink) for shrink in _SHRINKS}

    def _master(self, picture: Picture, density: float) -> Image.Image:
        file = self._file(picture, density)
        if kept := _read(file):
            return kept
        image = self._style(picture).draw(_master_density(density))
        # Not through storage.disk, which waits for the disk: a picture left broken is only drawn again.
        with suppress(OSError):  # without a cache the game is only slower
            file.parent.mkdir(parents=True, exist_ok=True)
            image.save(file, compress_level=1)
        return image

    def _file(self, picture: Picture, density: float) -> Path:
        recipe = f"{picture.width}x{picture.height}@{_master_density(density)}:{self._style(picture).recipe}"
        return self.cache / f"{hashlib.sha256(recipe.encode()).hexdigest()[:24]}.png"


def _how_many_fit(orders: Iterable[tuple[Picture, float]]) -> int:
    pixels = accumulate(picture.width * picture.height * density**2 for picture, density in orders)
    return sum(so_far <= _MOST_FETCHED_PIXELS for so_far in pixels)


def _sized(master: Image.Image, picture: Picture, density: float) -> Image.Image:
    size = max(1, round(picture.width * density)), max(1, round(picture.height * density))
    return master.resize(size, Image.Resampling.LANCZOS)


def _read(file: Path) -> Image.Image | None:
    with suppress(OSError, SyntaxError), PngImageFile(file) as kept:  # Pillow's errors for a broken PNG
        image: Image.Image = kept.convert("RGBA")
        return image
    return None


def _master_density(density: float) -> int:
    """Two sizes on disk serve every window, so that resizing one draws nothing anew."""
    return 1 if density <= 1 else 2
