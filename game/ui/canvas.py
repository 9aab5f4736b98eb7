"""What scenes paint with. A scene paints all of itself each frame, back to front, from its own state."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeVarTuple

from game.art.headlines import GOLDEN, Shades, headline
from game.art.lettering import MARGIN, emoji_in, enlarged, fitted, line, width_of
from game.art.picture import Picture
from game.art.svg import awaited_in, with_images
from game.storage.settings import Settings
from game.ui import theme
from game.ui.geometry import HEIGHT, WIDTH, Point, Rect
from game.ui.look import Look, stark_edge, stark_ground, stark_ink
from game.ui.renderer import QUAD, Renderer
from game.ui.theme import Colour, Type

Facts = TypeVarTuple("Facts")
Align = Literal["left", "centre", "right"]
PULL = {"left": 0.5, "centre": 0, "right": -0.5}
"""How far the middle of some words lies from the x that they are aligned by, in their own widths."""
_THICKEST_EDGE, _TEXT_INSET = 6, 10
_SWEEP_FRAMES = 16
_TRIM, _LINE = 3, 3
_NO_GROUND = Rect(0, 0, 0, 0)
_UNCLIPPED = 0, 0, 2**20, 2**20


@dataclass(slots=True)
class _Kept:
    """What was painted, the ground that it left, and the last frame that showed it."""

    quads: bytearray
    ground: Rect
    frame: int


def _awaits(keys: set[str], picture: Picture) -> bool:
    return not keys.isdisjoint(awaited_in(picture))


class Canvas:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._across = self._down = 0.0
        self._opacity = self._scale = 1.0
        self._clip = _UNCLIPPED
        self._kept: dict[Hashable, _Kept] = {}
        self._frame = 0
        self._kept_for: object = None
        self._ambient: list[slice] = []
        self._ground = _NO_GROUND
        """The box last filled, which enlarged text that lies on it must not outgrow."""
        self.shows_controller = False
        """Whether shortcuts are shown as a controller's buttons."""
        self.look = Look.of(Settings())
        self._images: Mapping[str, str] = {}
        self._arriving: tuple[Mapping[str, str], list[Future[None]]] = self._images, []
        renderer.restyle(self._style)
        self.fit(WIDTH, HEIGHT)

    def adopt(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self._renderer.restyle(self._style)

    def supply(self, images: Mapping[str, str]) -> None:
        """Call it each frame with the data, by key, of all the awaited images that have come.

        A card on show stays plain until a worker has drawn it anew, since that takes as long as many frames.
        """
        coming, jobs = self._arriving
        if images is not coming and (coming is self._images or not images):
            new = images.keys() - self._images.keys()
            jobs = self._renderer.draw_ahead(partial(self._style, images=images), partial(_awaits, new))
            self._arriving = (coming := images), jobs
        if coming is not self._images and all(job.done() for job in jobs):
            changed, self._images = coming.keys() ^ self._images.keys(), coming
            if changed:
                self._renderer.restyle(self._style, partial(_awaits, changed))

    def _style(self, picture: Picture, images: Mapping[str, str] | None = None) -> Picture:
        return with_images(self.look.style(picture), images or self._images)

    def fit(self, width: int, height: int) -> None:
        """Centre the canvas in a window of so many pixels."""
        width, height = max(width, 64), max(height, 36)
        self.density = density = min(width / WIDTH, height / HEIGHT)
        left, top = (width - WIDTH * density) // 2, (height - HEIGHT * density) // 2
        self.whole = Rect.between(*(edge / density for edge in (-left, -top, width - left, height - top)))
        """The window, which reaches past the canvas on two sides unless it is 16:9."""
        self._view = 2 * density / width, -2 * density / height, 2 * left / width - 1, 1 - 2 * top / height

    def point_at(self, across: float, down: float) -> Point:
        """The point at those shares of the window's width and height."""
        return Point(self.whole.left + across * self.whole.width, self.whole.top + down * self.whole.height)

    def begin(self) -> None:
        self._renderer.begin(self.density, self._view)
        self._ambient.clear()
        setting = self._view, self.shows_controller
        if setting != self._kept_for:
            self._kept, self._kept_for = {}, setting
        elif self._frame % _SWEEP_FRAMES == 0:
            self._kept = {key: kept for key, kept in self._kept.items() if kept.frame == self._frame}
        self._frame += 1

    def still(self, paint: Callable[["Canvas", *Facts], None], *facts: *Facts) -> None:
        """Call `paint`, or repeat what it painted last frame if the facts are the same.

        The facts must be all that it depends on.
        """
        self.repeat((paint, facts), paint, self, *facts)

    def repeat(self, looks: Hashable, paint: Callable[[*Facts], None], *arguments: *Facts) -> None:
        """Like `still`, where `looks` is all that the painting depends on, whatever the arguments."""
        renderer = self._renderer
        generation, omissions = renderer.generation, renderer.omissions
        key = looks, generation, self._across, self._down, self._opacity, self._scale, self._clip
        if (kept := self._kept.get(key)) and kept.frame >= self._frame - 1:
            kept.frame, self._ground = self._frame, kept.ground
            renderer.quads += kept.quads
            return
        start = len(renderer.quads)
        paint(*arguments)
        if renderer.generation == generation and renderer.omissions == omissions:
            self._kept[key] = _Kept(renderer.quads[start:], self._ground, self._frame)

    def finish(self) -> None:
        self._renderer.flush()

    @property
    def painted(self) -> bytes:
        """The frame so far, as the renderer's quads."""
        return bytes(self._renderer.sent + self._renderer.quads)

    @property
    def news(self) -> bytes:
        """The same without its `ambient` parts."""
        quads = self._renderer.sent + self._renderer.quads
        for stretch in reversed(self._ambient):
            del quads[stretch]
        return bytes(quads)

    @contextmanager
    def ambient(self) -> Iterator[None]:
        """Whatever is painted inside is only a sign of life, such as a blink, and lets the window rest.

        It goes round a `still`, and not inside one or inside itself.
        """
        renderer = self._renderer
        start = len(renderer.sent) + len(renderer.quads)
        yield
        self._ambient.append(slice(start, len(renderer.sent) + len(renderer.quads)))

    def is_ready(self, picture: Picture) -> bool:
        """Whether painting it would not hold up the frame. If it would, it is drawn in another process."""
        return self._renderer.is_ready(picture)

    def backdrop(self, picture: Picture, tint: Colour = theme.WHITE) -> None:
        """Fill the window with a picture that is centred on the canvas. It is the first thing in a frame."""
        self._renderer.fill(picture, self.whole, tint)

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Whatever is painted inside reaches `painted`, but not the screen."""
        self._renderer.is_rehearsing = True
        try:
            yield
        finally:
            self._renderer.is_rehearsing = False

    @contextmanager
    def layer(
        self, across: float = 0, down: float = 0, opacity: float = 1, scale: float = 1
    ) -> Iterator[None]:
        """Shift and fade whatever is painted inside, and scale it toward its top left corner."""
        before = self._across, self._down, self._opacity, self._scale
        self._across += across * self._scale
        self._down += down * self._scale
        self._opacity *= opacity
        self._scale *= scale
        try:
            yield
        finally:
            self._across, self._down, self._opacity, self._scale = before

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Cut off whatever is painted outside the rectangle."""
        rect, whole = self._scaled(rect).moved(self._across, self._down), self.whole
        edges = rect.left - whole.left, whole.bottom - rect.bottom, rect.width, rect.height
        left, bottom, width, height = (round(edge * self.density) for edge in edges)
        before = self._clip
        right, top = min(before[2], left + width), min(before[3], bottom + height)
        self._clip = min(max(before[0], left), right), min(max(before[1], bottom), top), right, top
        try:
            yield
        finally:
            self._clip = before

    def _scaled(self, rect: Rect) -> Rect:
        return Rect(*(length * self._scale for length in rect))

    def box(
        self,
        rect: Rect,
        colour: Colour,
        radius: float = 0,
        *,
        outline: float = 0,
        blur: float = 0,
        angle: float = 0,
        to: Colour | None = None,
        radial: bool = False,
    ) -> None:
        """A rounded box or its outline. `to` is the colour at the foot or, if `radial`, at the rim."""
        if self.look.high_contrast:
            stark = stark_edge if 0 < outline <= _THICKEST_EDGE else stark_ground
            colour, to = stark(colour), to and stark(to)
        if not outline:
            self._ground = rect
        if (by := self._scale) != 1:
            rect, radius, outline, blur = self._scaled(rect), radius * by, outline * by, blur * by
        x, y, width, height = rect
        red, green, blue, alpha = colour
        far_red, far_green, far_blue, far_alpha = to or colour
        self._renderer.quads += QUAD.pack(
            x + self._across, y + self._down, width / 2, height / 2,
            radial, 0, 0, 0,
            red, green, blue, alpha * self._opacity,
            far_red, far_green, far_blue, far_alpha * self._opacity,
            angle, max(0, min(radius, width / 2, height / 2)), outline, blur or 0.75 / self.density,
            *self._clip,
        )  # fmt: skip

    def disc(
        self, x: float, y: float, radius: float, colour: Colour, outline: float = 0, blur: float = 0
    ) -> None:
        self.box(Rect(x, y, 2 * radius, 2 * radius), colour, radius, outline=outline, blur=blur)

    def stroke(self, start: Point, end: Point, colour: Colour, width: float, blur: float = 0) -> None:
        """A straight line with round ends."""
        rect = Rect((start.x + end.x) / 2, (start.y + end.y) / 2, math.dist(start, end) + width, width)
        angle = math.degrees(math.atan2(end.y - start.y, end.x - start.x))
        self.box(rect, colour, width / 2, blur=blur, angle=angle)

    def panel(
        self,
        rect: Rect,
        edge: Colour = theme.EDGE,
        radius: float = 20,
        fill: Colour = theme.INK,
        glow: float = 0,
    ) -> None:
        """A plate: its trim lies just inside the rectangle, and a dark line just outside."""
        if glow > 0.01:
            self.box(rect.grown(6), edge.faded(0.7 * glow), radius + 6, blur=24)
        if self.look.high_contrast:
            fill, edge = stark_ground(fill), stark_edge(edge)
        self._ground, by, opacity = rect, self._scale, self._opacity
        x, y, width, height = rect
        self._renderer.quads += QUAD.pack(
            x * by + self._across, y * by + self._down, (width / 2 + _LINE) * by, (height / 2 + _LINE) * by,
            0, (_TRIM + 1.5 * glow) * by, _LINE * by, 0,
            fill.red, fill.green, fill.blue, fill.alpha * opacity,
            edge.red, edge.green, edge.blue, edge.alpha * opacity,
            0, (max(0, min(radius, width / 2, height / 2)) + _LINE) * by, 0, 0.75 / self.density,
            *self._clip,
        )  # fmt: skip

    def picture(
        self,
        picture: Picture,
        x: float,
        y: float,
        *,
        scale: float = 1,
        angle: float = 0,
        tint: Colour = theme.WHITE,
        squeeze: float = 1,
        shown: float = 1,
    ) -> None:
        """`squeeze` narrows it, as when a card flips; `shown` is the share of it to draw, from the left."""
        if (by := self._scale) != 1:
            x, y, scale = x * by, y * by, scale * by
        shrink = 2 if scale < 0.6 else 1
        if not (region := self._renderer.region(picture, shrink)):
            return
        left, top, right, bottom, width, height, is_mask = region
        x, y, density = x + self._across, y + self._down, self.density
        if scale == 1 and angle == 0:  # on whole pixels, text stays sharp
            x = (round(x * density - width / 2) + width / 2) / density
            y = (round(y * density - height / 2) + height / 2) / density
        half = scale * shrink / density / 2
        half_width = width * half * squeeze
        red, green, blue, alpha = tint
        self._renderer.quads += QUAD.pack(
            x - half_width * (1 - shown), y, half_width * shown, height * half,
            left, top, left + (right - left) * shown, bottom,
            red, green, blue, alpha * self._opacity,
            0, 0, 0, 0,
            angle, -2 if is_mask else -1, 0, 0,
            *self._clip,
        )  # fmt: skip

    def text(
        self,
        words: str,
        x: float,
        y: float,
        style: Type = theme.BODY,
        colour: Colour = theme.CREAM,
        *,
        align: Align = "centre",
        room: float = WIDTH,
        letters: int | None = None,
    ) -> float:
        """One line, made to fit its room; only its first `letters` if given. Returns its width."""
        if not words:
            return 0
        if self.look.text_scale > 1 and style.size in theme.SMALL_SIZES:
            words, size, squeeze = self._enlarged(words, x, y, style, align, room)
        else:
            words, size, squeeze = fitted(words, style.font, style.size, room)
        if self.look.high_contrast:
            colour = stark_ink(colour)
        picture = line(words, style.font, size)
        width = (picture.width - 2 * MARGIN * size) * squeeze
        shown = 1.0 if letters is None else min(1, letters / len(words))
        x += PULL[align] * width
        self.picture(picture, x, y, tint=colour, squeeze=squeeze, shown=shown)
        if not words.isascii():
            for art, share in emoji_in(words, style.font, size):
                if share <= shown:
                    tint = theme.WHITE.faded(colour.alpha)
                    self.picture(art, x + (share - 0.5) * width, y, tint=tint, squeeze=squeeze)
        return width

    def _enlarged(
        self, words: str, x: float, y: float, style: Type, align: Align, room: float
    ) -> tuple[str, float, float]:
        """Larger text spreads only into room that it was given, so no scene's layout can be upset by it."""
        usual, ground = min(room, width_of(words, *style)), self._ground
        if room >= WIDTH:
            room = usual
        elif abs(x - ground.x) < ground.width / 2 and abs(y - ground.y) < ground.height / 2:
            before, after = x - ground.left - _TEXT_INSET, ground.right - _TEXT_INSET - x
            clear = {"left": after, "centre": 2 * min(before, after), "right": before}[align]
            room = min(room, max(usual, clear))
        return enlarged(words, style.font, style.size, room, self.look.sized(style).size)

    def headline(
        self,
        words: str,
        x: float,
        y: float,
        style: Type = theme.BANNER,
        shades: Shades = GOLDEN,
        *,
        room: float = WIDTH,
        scale: float = 1,
        angle: float = 0,
    ) -> None:
        """Each new wording takes a millisecond or two to draw, so a large number counts up in few steps."""
        words, size, squeeze = fitted(words, style.font, style.size, room)
        self.picture(
            headline(words, size, style.font, shades), x, y, scale=scale, angle=angle, squeeze=squeeze
        )

    def pill(
        self,
        words: str,
        x: float,
        y: float,
        style: Type = theme.SMALL_LABEL,
        colour: Colour = theme.CREAM,
        fill: Colour = theme.INK,
        *,
        edge: Colour | None = None,
        align: Align = "centre",
        room: float = WIDTH,
    ) -> Rect:
        """A few words on a rounded tag of their own size."""
        wide = self.look.sized(style) if room < WIDTH else style  # it grows only into room that it was given
        width = min(room, width_of(words, *wide) + 1.3 * style.size)
        rect = Rect(x + PULL[align] * width, y, width, 1.7 * style.size)
        self.panel(rect, edge or fill, 0.7 * style.size, fill)
        self.text(words, rect.x, y, style, colour, room=min(room - style.size, width - style.size / 2))
        return rect
