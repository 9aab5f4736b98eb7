"""The one picture that fills the window. It has a texture and a shader of its own, since it is so large."""

from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL import Image

from game.art.picture import Picture
from game.art.picture_cache import PictureCache
from game.art.prints import print_density
from game.ui.geometry import HEIGHT, MIDDLE, Rect
from game.ui.theme import NIGHT, Colour

_Key = tuple[Picture, int]
_Pixels = tuple[tuple[int, int], bytes]
_MOST_KEPT = 2

_VERTEX = """#version 330
uniform vec4 window;  // its middle and its half size, where the picture reaches from -1 to 1
out vec2 place;
void main() {
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 4.0 - 1.0;  // one triangle covers the window
    place = window.xy + corner * vec2(1.0, -1.0) * window.zw;
    gl_Position = vec4(corner, 0.0, 1.0);
}"""

_FRAGMENT = """#version 330
uniform sampler2D picture;
uniform vec3 tint;
in vec2 place;
out vec4 colour;
const float BAND = 0.24;
void main() {
    // Past the picture's edge, its outer band is mirrored to and fro as it fades into the dark.
    vec2 past = max(abs(place) - 1.0, 0.0);
    vec2 folded = place - sign(place) * (past + BAND - abs(mod(past, 2.0 * BAND) - BAND));
    float light = max(0.35, 1.0 - past.x - past.y);
    colour = vec4(textureLod(picture, folded * 0.5 + 0.5, 0.0).rgb * tint * light, 1.0);
}"""


class Wallpaper:
    """A picture is read on a thread, and the last one stays up for the few frames that this takes."""

    def __init__(self, context: ArcadeContext, picture_cache: PictureCache) -> None:
        self._context, self._picture_cache = context, picture_cache
        self._program = context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._widest = context.info.MAX_TEXTURE_SIZE
        self._geometry = context.geometry()
        self._setting: object = None
        self._reader = ThreadPoolExecutor(1)
        self._wanted: tuple[_Key, Rect, Colour] | None = None
        self._coming: tuple[_Key, Future[_Pixels]] | None = None
        self._textures = OrderedDict[_Key, Texture2D]()
        self._stale: set[Picture] = set()

    def fetch(self, picture: Picture, density: float) -> None:
        key = picture, print_density(density)
        is_coming = self._coming and self._coming[0] == key
        is_wanted = key not in self._textures or picture in self._stale
        if is_wanted and not is_coming and self._picture_cache.prepare(*key):
            if self._coming and self._coming[0] in self._textures:  # its better print never came
                self._stale.add(self._coming[0][0])
            self._stale.discard(picture)
            self._coming = key, self._reader.submit(_pixels, self._picture_cache.reading(*key), self._widest)

    def forget(self, which: Callable[[Picture], object]) -> None:
        """They have better prints now."""
        known = [*self._textures, *([self._coming[0]] if self._coming else [])]
        self._stale.update(picture for picture, _ in known if which(picture))

    def show(self, picture: Picture, density: float, window: Rect, tint: Colour) -> None:
        self._wanted = (picture, print_density(density)), window, tint

    def draw(self) -> None:
        """Once a frame, under all else."""
        if not self._wanted:
            return
        (key, window, tint), self._wanted = self._wanted, None
        self.fetch(*key)
        must_wait = not (self._textures and self._picture_cache.works_behind)
        if self._coming and (must_wait or self._coming[1].done()):
            (come, pixels), self._coming = self._coming, None  # first, or an error would spoil every frame
            self._keep(come, *pixels.result())
        if not self._textures:
            self._context.screen.clear(color_normalized=NIGHT)
            return
        if key in self._textures:
            self._textures.move_to_end(key)
        (picture, _), texture = next(reversed(self._textures.items()))
        if (setting := (picture, window, tint)) != self._setting:
            self._setting, program = setting, self._program
            across, down = 2 * (window.x - MIDDLE), 2 * window.y - HEIGHT
            width, height = picture.width, picture.height
            program["window"] = across / width, down / height, window.width / width, window.height / height
            program["tint"] = tint[:3]
        texture.use(0)
        self._context.disable(self._context.BLEND)  # type: ignore[no-untyped-call]
        self._geometry.render(self._program, vertices=3)

    def _keep(self, key: _Key, size: tuple[int, int], pixels: bytes) -> None:
        textures = self._textures
        spare = textures.pop(key, None) or (
            textures.popitem(last=False)[1] if len(textures) == _MOST_KEPT else None
        )
        if spare and spare.size == size:
            spare.write(pixels)
        else:
            spare = self._context.texture(size, data=pixels)
        textures[key] = spare


def _pixels(read: Callable[[], Image.Image], widest: int) -> _Pixels:
    image = read()
    image.thumbnail((widest, widest))
    return image.size, image.tobytes("raw", "RGBX" if image.mode == "RGB" else "RGBA")
