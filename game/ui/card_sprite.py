"""One card on screen: where it is gliding to, and which side it is turning up."""

import math
from collections.abc import Sequence
from operator import attrgetter

from game.art.cards import CORNER, HEIGHT, WIDTH, card_back
from game.art.picture import Picture
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.motion import Glide, Pose, approach
from game.ui.theme import Colour

_DIMMED = Colour(0.7, 0.67, 0.77)
_MOST_TILT, _TILT_A_PIXEL, _LEVELLING = 12, 0.5, 70
"""In degrees: at most, for each pixel of a drag's step, and lost each second."""


def card_rect(pose: Pose) -> Rect:
    return Rect(pose.x, pose.y, WIDTH * pose.scale, HEIGHT * pose.scale)


def paint_card(
    canvas: Canvas,
    picture: Picture,
    pose: Pose,
    halo: Colour | None = None,
    flatness: float = 1,
    dimness: float = 0,
    height: float = 0,
    opacity: float = 1,
    tilt: float = 0,
) -> None:
    """`flatness` falls to 0 as a card turns on its edge, and `height` rises to 1 as it is lifted."""
    x, y, angle, scale = pose
    angle += tilt
    squeeze, corner = math.sin(flatness * math.pi / 2), CORNER * scale
    rect = Rect(x, y, WIDTH * scale * squeeze, HEIGHT * scale)
    if height or (scale > 0.5 and not halo):
        drop, shade = 3 + 11 * height, theme.BLACK.faded(0.42 * opacity)
        canvas.box(rect.moved(0.6 * drop - 3, 1.4 * drop), shade, corner, blur=4 + drop, angle=angle)
    if halo:
        canvas.box(rect.grown(7), halo, corner + 7, blur=17, angle=angle)
        canvas.box(rect.grown(4), halo, corner + 4, angle=angle)
    tint = theme.WHITE.toward(_DIMMED, dimness) if dimness else theme.WHITE
    if opacity < 1:
        tint = tint.faded(opacity)
    # An angle of exactly 0 would snap the card to whole pixels as it glides.
    canvas.picture(picture, x, y, scale=scale, angle=angle or 1e-6, tint=tint, squeeze=squeeze)


class CardSprite:
    def __init__(self, pose: Pose, back: Picture | None = None) -> None:
        self.glide = Glide(pose)
        self.face: Picture | None = None
        """None while it lies face down: a hidden card's sprite does not know what it is."""
        self.dimmed = self.held = self.leaving = False
        self.is_raised = False
        """Whether it is picked or pointed at."""
        self.halo: Colour | None = None
        self.opacity = 1.0
        self._showing = self._back = back or card_back()
        self._width, self._dimness, self._height, self.tilt = 1.0, 0.0, 0.0, 0.0

    @property
    def card(self) -> str | None:
        return self.face.name if self.face else None

    def turn_to(self, face: Picture | None, *, at_once: bool = False) -> None:
        self.face = face
        if at_once:
            self._showing = face or self._back
        if at_once and not face:  # dimmed backs would tell which cards could be played
            self.dimmed, self._dimness, self.halo = False, 0, None

    def lean(self, speed: float) -> None:
        """Into a drag of so many pixels a step. It levels out once the drag slows."""
        self.tilt = (self.tilt + max(-_MOST_TILT, min(_MOST_TILT, speed * _TILT_A_PIXEL))) / 2

    def update(self, seconds: float) -> None:
        if self.glide.left:
            self.glide.step(seconds)
        if self._showing is not (wanted := self.face or self._back):
            self._width -= seconds / (theme.FLIGHT_SECONDS / 2)
            if self._width <= 0:
                self._showing, self._width = wanted, min(1, -self._width)
        elif self._width < 1:
            self._width = min(1, self._width + seconds / (theme.FLIGHT_SECONDS / 2))
        height = 1 if self.held else self.glide.height
        if self._dimness != self.dimmed or self._height != height or self.tilt:
            self._dimness = approach(self._dimness, self.dimmed, seconds / theme.SHIFT_SECONDS)
            self._height = approach(self._height, height, seconds / theme.HOVER_SECONDS)
            self.tilt = approach(self.tilt, 0, seconds * _LEVELLING)
        if self.leaving:
            self.opacity = max(0, self.opacity - seconds / (1.5 * theme.FLIGHT_SECONDS))

    def paint(self, canvas: Canvas) -> None:
        if self.glide.left:
            paint_card(canvas, *_look(self))
        else:
            canvas.still(paint_card, *_look(self))


_look = attrgetter("_showing", "glide.pose", "halo", "_width", "_dimness", "_height", "opacity", "tilt")
"""A sprite as `paint_card` takes it."""


def paint_sprites(canvas: Canvas, sprites: Sequence[CardSprite]) -> None:
    """A hand or a pile, which is repeated as one while all of it lies still."""
    if sprites:
        canvas.repeat(tuple(map(_look, sprites)), _paint_each, canvas, sprites)


def _paint_each(canvas: Canvas, sprites: Sequence[CardSprite]) -> None:
    for sprite in sprites:
        sprite.paint(canvas)
