"""A texture that pictures are packed into."""

from typing import NamedTuple

from arcade import ArcadeContext
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

from game.art.picture import Picture

_SIDE, _DENSE_SIDE, _DENSE_FROM = 4096, 6144, 1.4
_CROWDED = 0.55


class Region(NamedTuple):
    """Where a picture is, with a clear border that gives it soft edges when it turns."""

    left: float
    top: float
    right: float
    bottom: float
    width: int
    height: int
    is_mask: bool


class Atlas:
    """A texture that images are packed into until it is full, which caps texture memory."""

    def __init__(self, context: ArcadeContext, mode: str) -> None:
        """`mode` is Pillow's: "RGBa" for pictures, or "L" for masks."""
        self._mode, self._largest = mode, context.info.MAX_TEXTURE_SIZE
        self.texture = context.texture((_SIDE, _SIDE), components=Image.getmodebands(mode))
        self.empty()

    def empty(self) -> None:
        self.regions: dict[tuple[Picture, int], Region] = {}
        self._shelves = Allocator(*self.texture.size)

    def fit(self, density: float) -> None:
        """Empty, and of a size that holds a scene's pictures at that density."""
        side = min(self._largest, _DENSE_SIDE if density > _DENSE_FROM else _SIDE)
        if side != self.texture.width:
            self.texture.resize((side, side))
        self.empty()

    @property
    def is_crowded(self) -> bool:
        return self._shelves.get_usage() > _CROWDED

    def add(self, image: Image.Image) -> Region | None:
        """None if there is no room."""
        # Two clear pixels all round: one is drawn, and the other keeps its neighbours from bleeding in.
        side = self.texture.width
        width, height = min(image.width + 4, side), min(image.height + 4, side)
        try:
            x, y = self._shelves.alloc(width, height)
        except AllocatorException:
            return None
        image = image if image.mode == self._mode else image.convert(self._mode)
        bordered = image.crop((-2, -2, width - 2, height - 2))
        self.texture.write(bordered.tobytes(), viewport=(x, y, width, height))
        left, top, right, bottom = (edge / side for edge in (x + 1, y + 1, x + width - 1, y + height - 1))
        return Region(left, top, right, bottom, width - 2, height - 2, self._mode == "L")
