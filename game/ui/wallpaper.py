"""The one picture that fills the window. It has a texture and a shader of its own, since it is so large."""

from arcade import ArcadeContext
from arcade.gl import Texture2D
from arcade.gl.geometry import quad_2d_fs

from game.art.picture import Picture, PictureCache
from game.ui.geometry import HEIGHT, MIDDLE, Rect
from game.ui.theme import Colour

_VERTEX = """#version 330
uniform vec4 window;  // its middle and its half size, where the picture reaches from -1 to 1
in vec2 in_vert;
out vec2 place;
void main() {
    place = window.xy + in_vert * vec2(1.0, -1.0) * window.zw;
    gl_Position = vec4(in_vert, 0.0, 1.0);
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
    def __init__(self, context: ArcadeContext, picture_cache: PictureCache) -> None:
        self._context, self._picture_cache = context, picture_cache
        self._program = context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._geometry = quad_2d_fs()
        self._wanted: tuple[Picture, float, Rect, Colour] | None = None
        self._held: tuple[Picture, float, Texture2D] | None = None

    def show(self, picture: Picture, density: float, window: Rect, tint: Colour) -> None:
        self._wanted = picture, density, window, tint

    def draw(self) -> None:
        """Once a frame, under all else."""
        if not self._wanted:
            return
        (picture, density, window, tint), self._wanted = self._wanted, None
        if not self._held or self._held[:2] != (picture, density):
            image = self._picture_cache.image(picture, density).convert("RGB")
            self._held = (
                picture,
                density,
                self._context.texture(image.size, components=3, data=image.tobytes()),
            )
        across, down = window.x - MIDDLE, window.y - HEIGHT / 2
        width, height = picture.width, picture.height
        self._program["window"] = (
            2 * across / width,
            2 * down / height,
            window.width / width,
            window.height / height,
        )
        self._program["tint"] = tint[:3]
        self._held[2].use(0)
        self._context.enable_only()
        self._geometry.render(self._program)
