"""Draws a whole frame of pictures and rounded boxes, in order, in one call to the graphics card."""

from collections.abc import Callable
from concurrent.futures import Future
from struct import Struct

from arcade import ArcadeContext
from arcade.gl import BufferDescription

from game.art.picture import Picture
from game.art.picture_cache import PictureCache, Style
from game.ui.arrival import Arrival
from game.ui.atlas import Atlas, Region
from game.ui.geometry import Rect
from game.ui.theme import Colour
from game.ui.wallpaper import Wallpaper

QUAD = Struct("24f")
"""A box or a picture, as the vertex shader's six inputs."""

_VERTEX = """#version 330
in vec4 box;        // centre, half size
in vec4 source;     // a picture's place in the atlas; for a box: is it radial, its trim, its dark line
in vec4 near, far;  // colours
in vec4 shape;      // angle, corner radius (-1 for a picture, -2 for a mask), outline width, softness
in vec4 clip;       // the window's pixels that it may touch: lowest corner, highest corner
out vec4 v_box, v_source, v_near, v_far, v_shape, v_clip;
void main() {
    v_box = box;
    v_source = source;
    v_near = vec4(near.rgb * near.a, near.a);
    v_far = vec4(far.rgb * far.a, far.a);
    v_shape = shape;
    v_clip = clip;
}"""

_GEOMETRY = """#version 330
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
uniform vec4 view;  // canvas to clip space: scale, then offset
in vec4 v_box[], v_source[], v_near[], v_far[], v_shape[], v_clip[];
out vec2 local, uv;
flat out vec4 f_near, f_far, f_shape, f_clip;
flat out vec4 f_source;
flat out vec2 f_box;
void main() {
    vec4 box = v_box[0], shape = v_shape[0];
    float s = sin(radians(shape.x)), c = cos(radians(shape.x));
    for (int at = 0; at < 4; at++) {
        vec2 corner = vec2(at % 2, at / 2);
        local = (corner * 2.0 - 1.0) * (box.zw + shape.w);
        vec2 place = box.xy + vec2(local.x * c - local.y * s, local.x * s + local.y * c);
        gl_Position = vec4(place * view.xy + view.zw, 0.0, 1.0);
        uv = mix(v_source[0].xy, v_source[0].zw, corner);
        f_near = v_near[0];
        f_far = v_far[0];
        f_shape = shape;
        f_clip = v_clip[0];
        f_box = box.zw;
        f_source = v_source[0];
        EmitVertex();
    }
}"""

_FRAGMENT = """#version 330
uniform sampler2D pictures, masks;
in vec2 local, uv;
flat in vec4 f_near, f_far, f_shape, f_clip;
flat in vec4 f_source;
flat in vec2 f_box;
out vec4 colour;
void main() {
    if (clamp(gl_FragCoord.xy, f_clip.xy, f_clip.zw) != gl_FragCoord.xy) discard;
    if (f_shape.y < -1.5) {
        colour = textureLod(masks, uv, 0.0).r * f_near;
        return;
    }
    if (f_shape.y < 0.0) {
        colour = textureLod(pictures, uv, 0.0) * f_near;
        return;
    }
    vec2 past = abs(local) - f_box + f_shape.y;
    float edge = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - f_shape.y;
    if (f_shape.z > 0.0) edge = abs(edge + f_shape.z / 2.0) - f_shape.z / 2.0;
    if (f_source.y > 0.0) {
        colour = mix(f_near, f_far, smoothstep(-f_shape.w, f_shape.w, edge + f_source.y + f_source.z));
        vec4 night = vec4(0.047, 0.031, 0.141, 1.0) * f_far.a;
        colour = mix(colour, night, smoothstep(-f_shape.w, f_shape.w, edge + f_source.z));
    } else {
        vec2 unit = local / f_box;
        float share = f_source.x > 0.5 ? length(unit) * 0.8 : unit.y * 0.5 + 0.5;
        colour = mix(f_near, f_far, clamp(share, 0.0, 1.0));
        // A little noise keeps wide gradients from showing bands.
        float noise = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
        colour.rgb += f_source.x * noise / 255.0 * colour.a;
    }
    colour *= 1.0 - smoothstep(-f_shape.w, f_shape.w, edge);
}"""


class Renderer:
    def __init__(self, context: ArcadeContext, picture_cache: PictureCache) -> None:
        self.quads = bytearray()
        self.generation = 0
        """Goes up whenever quads made earlier stop being good to draw again."""
        self.sent = bytearray()
        """The quads of this frame that have been flushed."""
        self.is_rehearsing = False
        """Whether frames are only laid out, and the graphics card is spared."""
        self.omissions = 0
        """Goes up for each picture that has to wait for a later frame."""
        self._arrival = Arrival()
        self._context, self._picture_cache = context, picture_cache
        self._program = context.program(
            vertex_shader=_VERTEX, geometry_shader=_GEOMETRY, fragment_shader=_FRAGMENT
        )
        # Lines of text come and go all the time, and would crowd the cards out of one atlas for both.
        self._pictures, self._masks = Atlas(context, "RGBa"), Atlas(context, "L")
        self._program["pictures"], self._program["masks"] = 0, 1
        self._buffer = context.buffer(reserve=QUAD.size, usage="stream")
        inputs = ["box", "source", "near", "far", "shape", "clip"]
        layout = BufferDescription(self._buffer, "4f 4f 4f 4f 4f 4f", inputs)
        self._geometry = context.geometry([layout], mode=context.POINTS)
        self._wallpaper = Wallpaper(context, picture_cache)
        self._density, self._view = 0.0, (0.0, 0.0, 0.0, 0.0)

    def begin(self, density: float, view: tuple[float, float, float, float]) -> None:
        self.quads.clear()
        self.sent.clear()
        if view != self._view:
            self._view = self._program["view"] = view
        if density != self._density:
            self._density = density
            self.generation += 1
            self._pictures.fit(density)
            self._masks.fit(density)
        self._arrival.begin_frame()
        # Until a scene has all its pictures, one that gave way to a sharper would go missing for a while.
        if not self._arrival.is_under_way and (sharpened := self._picture_cache.take_sharpened()):
            self._forget(sharpened.__contains__)

    def fill(self, picture: Picture, window: Rect, tint: Colour) -> None:
        if not self.is_rehearsing:
            self._wallpaper.show(picture, self._density, window, tint)

    def is_ready(self, picture: Picture) -> bool:
        regions = self._pictures.regions
        is_up = (picture, 1) in regions or (picture, 2) in regions
        is_ready = is_up or self._picture_cache.is_at_hand(picture, self._density)
        self.omissions += not is_ready
        return is_ready

    def region(self, picture: Picture, shrink: int) -> Region | None:
        """The picture's place in an atlas, drawn for this window's pixels, or for 1 in `shrink` of them.

        None if it has to wait for a later frame.
        """
        key = picture, shrink
        if region := self._masks.regions.get(key) or self._pictures.regions.get(key):
            return region
        arrival = self._arrival
        if arrival.is_under_way and (
            not arrival.has_time or self._picture_cache.is_on_its_way(picture, self._density)
        ):
            self.omissions += 1
            arrival.prolong()
            return None
        with arrival.spending():
            return self._upload(picture, shrink)

    def flush(self) -> None:
        if not self.is_rehearsing:
            self._wallpaper.draw()
            if self.quads:
                self._draw()
        self.sent += self.quads
        self.quads.clear()

    def restyle(self, style: Style, only: Callable[[Picture], object] | None = None) -> None:
        """Draw every picture afresh, as the style has it, or `only` those that it changes."""
        self._picture_cache.restyle(style)
        if only:
            self._forget(only)
        else:
            self._empty(self._pictures)

    def draw_ahead(self, style: Style, only: Callable[[Picture], object]) -> list[Future[None]]:
        """Have a worker draw what such a `restyle` would leave to the next frame."""
        pictures = [style(each) for each in {picture for picture, _ in self._pictures.regions} if only(each)]
        return [self._picture_cache.printer.order(each, self._density) for each in pictures]

    def expect_a_scene(self) -> None:
        if self._picture_cache.works_behind:
            self._arrival.start()

    def make_room(self) -> None:
        """Clear out a crowded atlas as a scene fades in, before it overflows in the middle of play."""
        if crowded := [atlas for atlas in (self._pictures, self._masks) if atlas.is_crowded]:
            self._empty(*crowded)
            self.expect_a_scene()

    def _forget(self, which: Callable[[Picture], object]) -> None:
        self.generation += 1
        self._wallpaper.forget(which)
        atlas = self._pictures
        atlas.regions = {key: region for key, region in atlas.regions.items() if not which(key[0])}

    def _draw(self) -> None:
        context = self._context
        self._buffer.orphan(size=len(self.quads))
        self._buffer.write(bytes(self.quads))
        self._pictures.texture.use(0)
        self._masks.texture.use(1)
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA  # colours are premultiplied
        self._geometry.render(self._program, vertices=len(self.quads) // QUAD.size)

    def _upload(self, picture: Picture, shrink: int) -> Region:
        image = self._picture_cache.image(picture, self._density, shrink)
        atlas = self._masks if image.mode == "L" else self._pictures
        while not (region := atlas.add(image)):
            self.flush()  # what already points into the atlas is drawn before that starts afresh
            self._empty(atlas)
        atlas.regions[picture, shrink] = region
        return region

    def _empty(self, *atlases: Atlas) -> None:
        self.generation += 1
        for atlas in atlases:
            atlas.empty()
