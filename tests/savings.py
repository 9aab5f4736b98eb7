"""Work that a player's game does once, and that a thousand tests would each do again to no purpose."""

import ctypes
import gc
import platform
from collections import defaultdict
from concurrent.futures import Future
from functools import lru_cache
from io import BytesIO

from PIL import Image

from game.art.picture_cache import PictureCache
from game.art.printer import Printer
from game.art.prints import key_of, shipped_prints

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4
_SKETCH_PIXELS = 8


def keep_memory_at_hand():
    """A window's textures take 100 MB, and to have them from the system afresh is half of what it costs."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**30)


def collect_less_often():
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


_sized, _sketched = {}, defaultdict(set)


def _sketch(picture):
    """Far too small to look at, but a fault in its SVG raises."""
    picture.draw(_SKETCH_PIXELS / min(picture.width, picture.height))


@lru_cache(maxsize=1024)
def _blank_file(picture, kind):
    if key_of(picture) not in shipped_prints():
        _sketch(picture)
    Image.new("RGB", (round(picture.width), round(picture.height)), "ivory").save(file := BytesIO(), kind)
    return file.getvalue()


def blank_image_file(worker, cache, picture, kind):
    """For a phone. Each host would start a process, to draw and encode its whole deck."""
    (job := Future()).set_result(_blank_file(picture, kind))
    return job


@lru_cache(maxsize=2048)
def _lettered(picture, density):
    return picture.draw(density)


class SparingCache(PictureCache):
    """Gives blanks for SVG until a screenshot is taken, and reads or draws the rest once for all windows.

    SVG that has no shipped print is still drawn, very small, so that a fault in it raises.
    """

    def __init__(self, folder):
        super().__init__(folder)
        self.is_seen = False
        self._blanks, self._sketched = set(), _sketched[folder.resolve()]

    def is_printed(self, picture, density):
        if picture.recipe and not self.is_seen and key_of(self.styled(picture)) in self._sketched:
            return True
        return super().is_printed(picture, density)

    def image(self, picture, density, shrink=1):
        if not picture.recipe:
            return _lettered(picture, density / shrink)
        if not self.is_seen and Printer.can_draw(picture):
            return self._blank(picture, density / shrink)
        if not (file := self._file(picture, density)):
            return super().image(picture, density, shrink)
        if (key := (file.name, density, shrink)) not in _sized:
            _sized[key] = super().image(picture, density, shrink)
        return _sized[key]

    def _blank(self, picture, density):
        styled = self.styled(picture)
        if (key := key_of(styled)) not in self._sketched and key not in shipped_prints():
            _sketch(styled)
        self._sketched.add(key)
        self._blanks.add(picture)
        return Image.new("RGBa", [max(1, round(side * density)) for side in (picture.width, picture.height)])

    def take_sharpened(self):
        replaced = set()
        if self.is_seen:
            replaced, self._blanks = self._blanks, replaced
        return replaced | super().take_sharpened()

    def fetch(self, pictures, density):
        """A test looks at few of them."""


def spare_the_pictures(monkeypatch):
    from scripts.pilot import Pilot

    def screenshot(pilot, take=Pilot.screenshot):
        pilot.window.picture_cache.is_seen = True
        return take(pilot)

    monkeypatch.setattr("game.ui.window.PictureCache", SparingCache)
    monkeypatch.setattr(Pilot, "screenshot", screenshot)


def spare_the_shaders(monkeypatch):
    """arcade compiles some twenty for each window, for sprites and shapes that the game does not use."""
    monkeypatch.setattr("arcade.context.ArcadeContext.load_program", lambda *_, **__: {})
