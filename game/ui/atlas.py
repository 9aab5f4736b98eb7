"""A texture that pictures are packed into."""

from typing import NamedTuple

from arcade import ArcadeContext
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

from game.art.picture import Picture

_FIRST_SIDE, _SIDE = 2048, 4096
"""It starts small, since making the whole of it would hold up the first frame."""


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
        self._mode = mode
        self.texture = context.texture((_FIRST_SIDE, _FIRST_SIDE), components=Image.getmodebands(mode))
        self.empty()

    def empty(self) -> None:
        self.regions: dict[tuple[Picture, int], Region] = {}
        self._shelves = Allocator(*self.texture.size)

    @property
    def is_full_size(self) -> bool:
        return self.texture.width == _SIDE

    def start_afresh(self) -> None:
        """Empty, and at full size."""
        if not self.is_full_size:
            self.texture.resize((_SIDE, _SIDE))
        self.empty()

    def add(self, image: Image.Image) -> Region | None:
        """None if there is no room."""
        # Two clear pixels all round: one is drawn, and the other keeps its neighbours from bleeding in.
        width, height = min(image.width + 4, _SIDE), min(image.height + 4, _SIDE)
        try:
            x, y = self._shelves.alloc(width, height)
        except AllocatorException:
            return None
        image = image if image.mode == self._mode else image.convert(self._mode)
        bordered = image.crop((-2, -2, width - 2, height - 2))
        self.texture.write(bordered.tobytes(), viewport=(x, y, width, height))
        side = self.texture.width
        left, top, right, bottom = (edge / side for edge in (x + 1, y + 1, x + width - 1, y + height - 1))
        return Region(left, top, right, bottom, width - 2, height - 2, self._mode == "L")
