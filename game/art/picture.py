"""A picture is a recipe for an image; the studio follows recipes and keeps the slow ones on disk."""

import hashlib
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

_MOST_FETCHED = 80


@dataclass(frozen=True, eq=False, slots=True)
class Picture:
    """Pictures compare by identity, which is quick, so the functions that make them are cached."""

    name: str
    """What it shows: a card's notation, an emoji or the text."""
    width: float
    height: float
    draw: Callable[[float], Image.Image]
    """Draws it at so many pixels to a canvas unit."""
    recipe: str = ""
    """All that decides its look, if it is slow enough to keep on disk."""


class Studio:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self.style: Callable[[Picture], Picture] = lambda picture: picture
        """Gives what to draw in a picture's place."""
        self._reader = ThreadPoolExecutor(1)
        self._fetched: dict[Path, Future[Image.Image | None]] = {}

    def fetch(self, pictures: Iterable[Picture], density: float) -> None:
        """Start reading from the cache what a scene is about to show. Pillow decodes on another core."""
        files = [self._file(self.style(picture), density) for picture in pictures if picture.recipe]
        self._fetched = {file: self._reader.submit(_read, file) for file in files[:_MOST_FETCHED]}

    def is_ready(self, picture: Picture, density: float) -> bool:
        return not picture.recipe or self._file(self.style(picture), density).exists()

    def image(self, picture: Picture, density: float) -> Image.Image:
        if not picture.recipe:
            return picture.draw(density)
        size = max(1, round(picture.width * density)), max(1, round(picture.height * density))
        return self._master(self.style(picture), density).resize(size, Image.Resampling.LANCZOS)

    def _master(self, picture: Picture, density: float) -> Image.Image:
        file = self._file(picture, density)
        fetched = self._fetched.pop(file, None)
        if kept := (fetched and fetched.result()) or _read(file):
            return kept
        image = picture.draw(_master_density(density))
        with suppress(OSError):  # without a cache the game is only slower
            file.parent.mkdir(parents=True, exist_ok=True)
            image.save(file, compress_level=1)
        return image

    def _file(self, picture: Picture, density: float) -> Path:
        recipe = f"{picture.width}x{picture.height}@{_master_density(density)}:{picture.recipe}"
        return self._cache / f"{hashlib.sha256(recipe.encode()).hexdigest()[:24]}.png"


def _read(file: Path) -> Image.Image | None:
    with suppress(OSError, SyntaxError), Image.open(file) as kept:  # Pillow's errors for a broken PNG
        image: Image.Image = kept.convert("RGBA")
        return image
    return None


def _master_density(density: float) -> int:
    """Two sizes on disk serve every window, so that resizing one draws nothing anew."""
    return 1 if density <= 1 else 2
