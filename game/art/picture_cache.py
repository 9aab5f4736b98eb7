"""Gets a window its images in the player's style, drawing and reading them away from its frames."""

import os
from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from PIL import Image

from game.art import prints
from game.art.picture import Picture
from game.art.printer import Printer

Style = Callable[[Picture], Picture]
"""Gives what to draw in a picture's place."""
_MOST_FETCHED_PIXELS, _LARGE = 8_000_000, 80_000
_ICON, _A_FEW = 80, 8
_SHRINKS = 1, 2
_MOST_PRINTERS = 4


class PictureCache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.works_behind = True
        """Tests and screenshots turn it off, so that the same presses always meet the same frames."""
        self.printer = Printer(folder, min(_MOST_PRINTERS, os.cpu_count() or 1))
        self._sharpener = Printer(folder, 1)
        self._reader = ThreadPoolExecutor(1)
        self._fetched: OrderedDict[tuple[Picture, float], Future[dict[int, Image.Image]]] = OrderedDict()
        self._soft: dict[Picture, Future[None]] = {}
        self._on_disk: set[tuple[Picture, float]] = set()
        self.restyle(lambda picture: picture)

    def restyle(self, style: Style) -> None:
        self.styled: Style = lru_cache(maxsize=1024)(style)
        self._fetched.clear()
        self._on_disk.clear()

    def is_printed(self, picture: Picture, density: float) -> bool:
        """Whether its image can be had without drawing it, if only a soft one for now."""
        if not picture.recipe or (picture, density) in self._on_disk:
            return True
        styled = self.styled(picture)
        if prints.key_of(styled) in prints.shipped_prints() or prints.find(self.folder, styled, density):
            self._on_disk.add((picture, density))
        return (picture, density) in self._on_disk

    def worth_waiting_for(self, pictures: Iterable[Picture], density: float) -> list[Picture]:
        """Those that are not printed, unless they are only a few icons and signs, which are quick to draw."""
        missing = [each for each in pictures if not self.is_printed(each, density)]
        is_slow = (Printer.can_draw(each) and max(each.width, each.height) > _ICON for each in missing)
        return missing if len(missing) > _A_FEW or any(is_slow) else []

    def prepare(self, picture: Picture, density: float) -> bool:
        """Have it printed. Returns whether that has been done, or tried."""
        if self.is_printed(picture, density):
            return True
        if self.works_behind and Printer.can_draw(styled := self.styled(picture)):
            return self.printer.order(styled, density).done()
        self.image(picture, density)
        return True

    def fetch(self, pictures: Iterable[Picture], density: float) -> None:
        """Start reading what a scene is about to show. Pillow does that on another core."""
        fetched, wanted = self._fetched, [(picture, density) for picture in pictures if picture.recipe]
        for key in sorted(wanted[: _how_many_fit(wanted)], key=_pixels, reverse=True):
            if key not in fetched or fetched[key].cancelled():
                fetched[key] = self._reader.submit(self._read_in_each_size, self._file(*key), *key)
            fetched.move_to_end(key)
        for _ in range(len(fetched) - _how_many_fit(reversed(fetched))):
            fetched.popitem(last=False)[1].cancel()

    def is_at_hand(self, picture: Picture, density: float) -> bool:
        """Have it printed and then read on the other thread. Returns whether both are over."""
        if not self.prepare(picture, density):
            return False
        if not (picture.recipe and self.works_behind):
            return True
        if (key := (picture, density)) not in self._fetched:
            self.fetch([picture], density)
        return key not in self._fetched or self._fetched[key].done()

    def is_on_its_way(self, picture: Picture, density: float) -> bool:
        """Whether it is too large to read within a frame, and is being read on the other thread."""
        is_large = _pixels((picture, density)) > _LARGE
        return is_large and self.is_printed(picture, density) and not self.is_at_hand(picture, density)

    def image(self, picture: Picture, density: float, shrink: int = 1) -> Image.Image:
        """With a `shrink` of 2, at half that density."""
        if not picture.recipe:
            return picture.draw(density / shrink)
        fetched = self._fetched.get((picture, density))
        # Reading it here is quicker than waiting for its turn.
        if fetched and not fetched.cancel() and (sizes := fetched.result()):
            return sizes[shrink]
        return _sized(self.reading(picture, density)(), picture, density / shrink)

    def reading(self, picture: Picture, density: float) -> Callable[[], Image.Image]:
        """Gives the picture at the size of its print, and may be called on another thread."""
        file, styled = self._file(picture, density), self.styled(picture)
        return lambda: prints.read(file) or prints.read_or_draw(self.folder, styled, density)

    def take_sharpened(self) -> set[Picture]:
        """Call it each frame. These were shown from their shipped prints, and now have better."""
        self.printer.update()
        self._sharpener.update()
        done = {picture for picture, job in self._soft.items() if job.done()}
        for key in [key for key in self._fetched if key[0] in done] if done else ():
            del self._fetched[key]
        for picture in done:
            del self._soft[picture]
        return done

    def _file(self, picture: Picture, density: float) -> Path | None:
        """On a dense screen a shipped print stands in, while a sharp one is drawn."""
        styled = self.styled(picture)
        if sharp := prints.find(self.folder, styled, density):
            return sharp
        if not (self.works_behind and Printer.can_draw(styled)):
            return None
        soft = prints.shipped_prints().get(prints.key_of(styled))
        if soft and not (job := self._sharpener.order(styled, density)).done():
            self._soft[picture] = job
            return soft
        return prints.find(self.folder, styled, density) or soft  # it may have been finished just now

    def _read_in_each_size(
        self, file: Path | None, picture: Picture, density: float
    ) -> dict[int, Image.Image]:
        if not (image := prints.read(file)):
            return {}
        image = image.convert("RGBA").convert("RGBa")  # premultiplied, as both resizing and the atlas want it
        return {shrink: _sized(image, picture, density / shrink) for shrink in _SHRINKS}


def _pixels(order: tuple[Picture, float]) -> float:
    picture, density = order
    return picture.width * picture.height * density**2


def _how_many_fit(orders: Iterable[tuple[Picture, float]]) -> int:
    return sum(so_far <= _MOST_FETCHED_PIXELS for so_far in accumulate(map(_pixels, orders)))


def _sized(image: Image.Image, picture: Picture, density: float) -> Image.Image:
    size = max(1, round(picture.width * density)), max(1, round(picture.height * density))
    kernel = Image.Resampling.HAMMING if size[0] < 0.6 * image.width else Image.Resampling.LANCZOS
    return (image.convert("RGBA") if image.mode == "RGB" else image).resize(size, kernel)
