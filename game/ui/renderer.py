"""Draws a whole frame of pictures and rounded boxes, in order, in one call to the graphics card."""

from collections.abc import Callable
from struct import Struct
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import BufferDescription
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

from game.art.picture import Picture, Studio

_FIRST_ATLAS, _LARGEST_ATLAS = 2048, 4096
QUAD = Struct("20f")
"""A box or a picture, as the vertex shader's five inputs."""

_VERTEX = """#version 330
in vec4 box;        // centre, half size
in vec4 source;     // a picture's place in the atlas; for a box, x says how `far` blends in
in vec4 near, far;  // colours
in vec4 shape;      // angle, corner radius (negative for a picture), outline width, softness
out vec4 v_box, v_source, v_near, v_far, v_shape;
void main() {
    v_box = box;
    v_source = source;
    v_near = vec4(near.rgb * near.a, near.a);
    v_far = vec4(far.rgb * far.a, far.a);
    v_shape = shape;
}"""

_GEOMETRY = """#version 330
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
uniform vec4 view;  // canvas to clip space: scale, then offset
in vec4 v_box[], v_source[], v_near[], v_far[], v_shape[];
out vec2 local, uv;
flat out vec4 f_near, f_far, f_shape;
flat out vec3 f_box;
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
        f_box = vec3(box.zw, v_source[0].x);
        EmitVertex();
    }
}"""

_FRAGMENT = """#version 330
uniform sampler2D atlas;
in vec2 local, uv;
flat in vec4 f_near, f_far, f_shape;
flat in vec3 f_box;
out vec4 colour;
void main() {
    if (f_shape.y < 0.0) {
        colour = textureLod(atlas, uv, 0.0) * f_near;
        return;
    }
    vec2 past = abs(local) - f_box.xy + f_shape.y;
    float edge = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - f_shape.y;
    if (f_shape.z > 0.0) edge = abs(edge + f_shape.z / 2.0) - f_shape.z / 2.0;
    vec2 unit = local / f_box.xy;
    colour = mix(f_near, f_far, clamp(f_box.z > 0.5 ? length(unit) * 0.8 : unit.y * 0.5 + 0.5, 0.0, 1.0));
    // A little noise keeps wide gradients from showing bands.
    colour.rgb += f_box.z * (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0 * colour.a;
    colour *= 1.0 - smoothstep(-f_shape.w, f_shape.w, edge);
}"""


class Slot(NamedTuple):
    """Where a picture is in the atlas, with a clear border that gives it soft edges when it turns."""

    left: float
    top: float
    right: float
    bottom: float
    width: int
    height: int


class Renderer:
    def __init__(self, context: ArcadeContext, studio: Studio) -> None:
        self.quads = bytearray()
        self.generation = 0
        """Goes up whenever quads made earlier stop being good to draw again."""
        self.sent = bytearray()
        """The quads of this frame that have been flushed."""
        self.is_rehearsing = False
        """Whether frames are only laid out, and the graphics card is spared."""
        self._context, self._studio = context, studio
        self._program = context.program(
            vertex_shader=_VERTEX, geometry_shader=_GEOMETRY, fragment_shader=_FRAGMENT
        )
        self._atlas = context.texture((_FIRST_ATLAS, _FIRST_ATLAS))
        self._buffer = context.buffer(reserve=QUAD.size, usage="stream")
        layout = BufferDescription(self._buffer, "4f 4f 4f 4f 4f", ["box", "source", "near", "far", "shape"])
        self._geometry = context.geometry([layout], mode=context.POINTS)
        self._density = 0.0
        self._empty_atlas()

    def begin(self, density: float, view: tuple[float, float, float, float]) -> None:
        self.quads.clear()
        self.sent.clear()
        self._program["view"] = view
        if density != self._density:
            self._density = density
            self._empty_atlas()

    def slot(self, picture: Picture, shrink: int) -> Slot:
        """The picture's place in the atlas, drawn for this window's pixels, or for 1 in `shrink` of them."""
        slot = self._slots.get((picture, shrink))
        if slot is None:
            slot = self._upload(self._studio.image(picture, self._density / shrink))
            self._slots[picture, shrink] = slot
        return slot

    def clip(self, pixels: tuple[int, int, int, int] | None) -> None:
        self.flush()
        self._context.screen.scissor = pixels

    def flush(self) -> None:
        if self.quads and not self.is_rehearsing:
            self._draw()
        self.sent += self.quads
        self.quads.clear()

    def restyle(self, style: Callable[[Picture], Picture]) -> None:
        """Draw every picture afresh, as the style has it."""
        self._studio.style = style
        self._empty_atlas()

    def _draw(self) -> None:
        context = self._context
        self._buffer.orphan(size=len(self.quads))
        self._buffer.write(bytes(self.quads))
        self._atlas.use(0)
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA  # colours are premultiplied
        self._geometry.render(self._program, vertices=len(self.quads) // QUAD.size)

    def _upload(self, image: Image.Image) -> Slot:
        # Two clear pixels all round: one is drawn, and the other keeps its neighbours from bleeding in.
        width, height = min(image.width + 4, _LARGEST_ATLAS), min(image.height + 4, _LARGEST_ATLAS)
        try:
            x, y = self._shelves.alloc(width, height)
        except AllocatorException:
            # Draw what already points into the atlas, then start it afresh. This caps texture memory.
            self.flush()
            if self._atlas.width < _LARGEST_ATLAS:
                self._atlas.resize((_LARGEST_ATLAS, _LARGEST_ATLAS))
            self._empty_atlas()
            x, y = self._shelves.alloc(width, height)
        bordered = image.convert("RGBa").crop((-2, -2, width - 2, height - 2))
        self._atlas.write(bordered.tobytes(), viewport=(x, y, width, height))
        left, top, right, bottom = (
            edge / self._atlas.width for edge in (x + 1, y + 1, x + width - 1, y + height - 1)
        )
        return Slot(left, top, right, bottom, width - 2, height - 2)

    def _empty_atlas(self) -> None:
        self.generation += 1
        self._slots: dict[tuple[Picture, int], Slot] = {}
        self._shelves = Allocator(*self._atlas.size)
