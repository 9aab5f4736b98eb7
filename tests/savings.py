"""Work that a player's game does once, and that a thousand tests would each do again to no purpose."""

import ctypes
import gc
import platform
from concurrent.futures import Future

from game.art.picture_cache import PictureCache
from game.art.printer import image_file

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4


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


_sized, _encoded = {}, {}


def remembered_image_file(worker, cache, picture, kind):
    """For a phone. Each host would start a process, to encode its whole deck again."""
    if (key := (picture.recipe, picture.width, picture.height, kind)) in _encoded:
        (job := Future()).set_result(_encoded[key])
        return job

    def remember(job):
        if not (job.cancelled() or job.exception()):
            _encoded[key] = job.result()

    (job := image_file(worker, cache, picture, kind)).add_done_callback(remember)
    return job


class RememberingCache(PictureCache):
    """Reads and resizes each of its files once for all windows. What is not on disk is still drawn."""

    def image(self, picture, density, shrink=1):
        if not picture.recipe or not (file := self._file(picture, density)):
            return super().image(picture, density, shrink)
        if (key := (file.name, density, shrink)) not in _sized:
            _sized[key] = super().image(picture, density, shrink)
        return _sized[key]

    def fetch(self, pictures, density):
        """A test looks at few of them."""
