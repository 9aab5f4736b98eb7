"""Slow pictures as files named by their recipes: some ship ready drawn, and the rest are cached."""

import hashlib
from contextlib import suppress
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

from PIL import Image

from game.art.picture import Picture
from game.resources import ASSETS

SHIPPED = ASSETS / "prints"
"""Made by scripts/make_prints.py, at a density of 1."""
_KEY_LENGTH = 16
MOST_CACHED_BYTES = 400_000_000


@lru_cache(maxsize=4096)
def key_of(picture: Picture) -> str:
    recipe = f"{picture.width:g}x{picture.height:g}:{picture.recipe}"
    return hashlib.sha256(recipe.encode()).hexdigest()[:_KEY_LENGTH]


@cache
def shipped_prints() -> dict[str, Path]:
    """By key, with which each file's name ends."""
    return {file.stem[-_KEY_LENGTH:]: file for file in SHIPPED.glob("*")}


def print_density(density: float) -> int:
    """Two sizes on disk serve every window, so that resizing one draws nothing anew."""
    return 1 if density <= 1 else 2


def own_file(folder: Path, picture: Picture, density: float) -> Path:
    return folder / f"{key_of(picture)}-{print_density(density)}.png"


def find(folder: Path, picture: Picture, density: float) -> Path | None:
    """A print that is sharp at that density."""
    if density <= 1 and (shipped := shipped_prints().get(key_of(picture))):
        return shipped
    return file if (file := own_file(folder, picture, density)).exists() else None


def read(file: Path | None) -> Image.Image | None:
    """In RGB if it is a JPEG, and otherwise in RGBA."""
    if file:
        with suppress(OSError, SyntaxError), Image.open(file) as image:  # Pillow's errors for a broken file
            whole: Image.Image = image.convert("RGB" if image.format == "JPEG" else "RGBA")
            return whole
    return None


def read_or_draw(folder: Path, picture: Picture, density: float) -> Image.Image:
    if kept := read(find(folder, picture, density)):
        return kept
    image, file = picture.draw(print_density(density)), own_file(folder, picture, density)
    # Not through storage.disk, which waits for the disk: a picture left broken is only drawn again.
    with suppress(OSError):  # without a cache the game is only slower
        folder.mkdir(parents=True, exist_ok=True)
        image.save(draft := file.with_suffix(".draft"), "PNG", compress_level=1)
        draft.replace(file)  # so that a window never finds half of what a worker is writing
    return image


def prune(folder: Path) -> None:
    """Delete the oldest of a cache that has grown past its limit. Any that is missed is drawn again."""
    with suppress(OSError):
        files = sorted(
            ((file.stat(), file) for file in folder.glob("*.png")), key=lambda each: -each[0].st_mtime
        )
        for (_, file), so_far in zip(files, accumulate(stat.st_size for stat, _ in files), strict=True):
            if so_far > MOST_CACHED_BYTES:
                file.unlink()
