"""The podium: the finishers as whole figures, the best in the middle, each over its points."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.art import cast
from game.art.drawings import Frame
from game.art.picture import Picture
from game.art.svg import part
from game.scenes.portrait import medals, paint_portrait, paint_rosette
from game.scenes.table.finishers import Finisher
from game.scenes.table.prompt import giving_way
from game.scenes.table.rain import paint_rain
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect
from game.ui.layout import Aligned
from game.ui.look import Look
from game.ui.motion import ease_out, overshoot
from game.ui.props import paint_rays
from game.ui.theme import Colour

_MOST_ABREAST, _BESIDE_A_LIST = 5, 3
_WIDTH, _WIDER, _NARROW = 356, 500, 300
_WIDER_FOR_THREE = 420
"""At which the outer figures can still step out from under the plates above."""
_SIDE, _ABOVE_THE_NAME, _FOOT, _SLAB = 34, 40, 26, 34
"""The margins of a block's face, and the depth of its top."""
_STEPS = {1: 110, 2: 56, 3: 24}
_TALLEST = 470
_HEADROOM = 250
"""For an outer figure, under the plates that hang above it. Enlarged text gives way to leave this."""
_LINE, _LINE_GAP, _BESIDE_A_LINE = 100, 10, 112
_FIGURE_WIDTH, _FIGURE_HEIGHT, _CLOUD_HEIGHT = 300, 450, 110
_SMALLEST_UNDER_A_CLOUD = 0.42
_MARBLE, _MARBLE_SHADE = Colour.of("#f6e8d2"), Colour.of("#b89c8c")
_DRAPES = {
    1: (theme.GOLD, Colour.of("#8f1236")),
    2: (Colour.of("#c9d8f5"), Colour.of("#1c2f8c")),
    3: (Colour.of("#e09a62"), Colour.of("#42207f")),
}
"""By place: its trim and its cloth."""


def _cloud() -> Picture:
    return part("stage", Frame(-140, -110, 280, 116), ("cloud",))


def _coins() -> Picture:
    return part("stage", Frame(-76, -38, 188, 80), ("coins",))


def podium_pictures() -> list[Picture]:
    return [_cloud(), _coins(), *medals()]


class _Figure(NamedTuple):
    avatar: str
    pose: cast.Pose
    feet: Point
    scale: float
    has_cloud: bool = False


class _Stand(NamedTuple):
    finisher: Finisher
    rect: Rect
    figures: list[_Figure]
    is_line: bool = False

    @property
    def is_block(self) -> bool:
        return not self.is_line and _is_raised(self.finisher)


def _is_raised(finisher: Finisher) -> bool:
    return finisher.place in _STEPS and finisher.pose != "sulking"


class Podium:
    def __init__(self, finishers: Sequence[Finisher], area: Rect, above: Sequence[Rect], look: Look) -> None:
        """The finishers come best first. No figure reaches into the plates `above`."""
        self._area, self._above = area, above
        abreast = len(finishers) if len(finishers) <= _MOST_ABREAST else _BESIDE_A_LIST
        first, rest = finishers[:abreast], finishers[abreast:]
        is_wordy = len(finishers) < 3 or any(each.scores for each in first)
        wider = _WIDER_FOR_THREE if abreast == 3 else _WIDER
        self._width = _NARROW if rest else min(wider if is_wordy else _WIDTH, area.width / abreast)
        lowest = max(plate.bottom for plate in above) if abreast > _BESIDE_A_LIST else area.top
        room = min(_TALLEST, area.bottom - lowest - _HEADROOM)
        self._look = giving_way(look, lambda each: self._tallest_face(first, each, wraps=True) <= room)
        self._wraps = self._tallest_face(first, self._look, wraps=True) <= _TALLEST - 100
        self._stands = [*self._abreast(first), *self._listed(rest)]

    # Places.

    def _tallest_face(self, finishers: Sequence[Finisher], look: Look, *, wraps: bool) -> float:
        faces = (each.face(1, look, wraps=wraps) for each in finishers)
        return max(face.height_in(self._width - 2 * _SIDE, look) for face in faces) + _ABOVE_THE_NAME + _FOOT

    def _abreast(self, finishers: Sequence[Finisher]) -> Iterator[_Stand]:
        order = [*finishers[1::2][::-1], *finishers[::2]]
        least = min(_TALLEST, self._tallest_face(finishers, self._look, wraps=self._wraps))
        rise = min(1, max(0.3, (_TALLEST - 110 - least) / _STEPS[1]))
        for at, finisher in enumerate(order):
            is_raised = _is_raised(finisher)
            height = least + (rise * _STEPS[finisher.place] if is_raised else -_FOOT)
            x = self._area.x + (at - (len(order) - 1) / 2) * self._width
            rect = Rect(x, self._area.bottom - height / 2, self._width - (0 if is_raised else 40), height)
            yield _Stand(finisher, rect, list(self._figures_on(rect, finisher)))

    def _figures_on(self, rect: Rect, finisher: Finisher) -> Iterator[_Figure]:
        count, floor = len(finisher.avatars), rect.top - (_SLAB / 2 if _is_raised(finisher) else 4)
        scale, middle = min(0.98 if finisher.has_won else 0.76, self._width / count / _FIGURE_WIDTH), rect.x
        height, room = _FIGURE_HEIGHT + _CLOUD_HEIGHT * (finisher.pose == "sulking"), floor - self._area.top
        for plate in self._above:
            overlap = (plate.width + count * scale * _FIGURE_WIDTH) / 2 - abs(plate.x - middle)
            if overlap <= 0 or floor - scale * height >= plate.bottom:
                continue
            step = min(overlap, rect.width / 5)
            aside = scale - 2 * (overlap - step) / (count * _FIGURE_WIDTH)
            if aside > (floor - plate.bottom) / height:  # it stays larger beside the plate than under it
                scale, middle = aside, middle + math.copysign(step, middle - plate.x)
            else:
                room = min(room, floor - plate.bottom)
        if room / height < _SMALLEST_UNDER_A_CLOUD:
            scale = min(scale, max(0.2, room / _FIGURE_HEIGHT))
            has_cloud = False
        else:
            scale, has_cloud = min(scale, room / height), finisher.pose == "sulking"
        for at, avatar in enumerate(finisher.avatars):
            x = middle + (at - (count - 1) / 2) * scale * _FIGURE_WIDTH
            yield _Figure(avatar, finisher.pose, Point(x, floor), scale, has_cloud)

    def _listed(self, finishers: Sequence[Finisher]) -> Iterator[_Stand]:
        area, half = self._area, math.ceil(len(finishers) / 2)
        width = (area.width - _BESIDE_A_LIST * _NARROW) / 2 - 24
        for x, some in (area.left + width / 2, finishers[:half]), (area.right - width / 2, finishers[half:]):
            tops = accumulate([_LINE + _LINE_GAP] * half, initial=area.bottom - half * (_LINE + _LINE_GAP))
            for finisher, top in zip(some, tops, strict=False):
                rect = Rect(x, top + _LINE_GAP + _LINE / 2, width, _LINE)
                apart = 30 * (len(finisher.avatars) - 1)
                figures = [
                    _Figure(
                        avatar,
                        finisher.pose,
                        Point(rect.left + 70 - apart / 2 + 30 * at, rect.bottom - 4),
                        0.22,
                    )
                    for at, avatar in enumerate(finisher.avatars)
                ]
                yield _Stand(finisher, rect, figures, is_line=True)

    # Painting.

    def paint_light(self, canvas: Canvas, colour: Colour, time: float) -> None:
        """Behind the winners."""
        winners = [each for stand in self._stands if stand.finisher.has_won for each in stand.figures]
        if winners and not canvas.look.high_contrast:
            x = sum(each.feet.x for each in winners) / len(winners)
            with canvas.ambient():
                paint_rays(canvas, x, winners[0].feet.y - 220 * winners[0].scale, 560, colour, 4 * time)

    def paint(self, canvas: Canvas, age: float, time: float, counted: float, *, has_coins: bool) -> None:
        """They rise with `age`, and move with `time`."""
        with canvas.layer(down=(sunk := 50 * (1 - ease_out(age / 0.35)))):
            for stand in self._stands[::-1]:
                looks = self, stand.rect, stand.finisher.counted_points(counted)
                canvas.repeat(looks, self._paint_stand, canvas, stand, counted)
        if has_coins:
            canvas.still(self._paint_coins)
        with canvas.ambient():
            for at, stand in enumerate(self._stands):
                for figure in stand.figures:
                    grown = overshoot((age - 0.1 - 0.05 * at) / 0.35)
                    _paint_figure(
                        canvas, figure._replace(scale=figure.scale * grown), time + at / 3 * bool(time)
                    )
        with canvas.layer(down=sunk):
            canvas.still(self._paint_places)

    def _paint_places(self, canvas: Canvas) -> None:
        """Of those who have no rosette."""
        for stand in self._stands:
            if stand.finisher.place and not stand.is_block:
                disc = Rect(stand.rect.left + 8, stand.rect.top + (14 if stand.is_line else -2), 46, 46)
                canvas.panel(disc, theme.LILAC, 23, theme.LILAC)
                canvas.text(str(stand.finisher.place), disc.x, disc.y, theme.LABEL, theme.INK)

    def _paint_coins(self, canvas: Canvas) -> None:
        blocks = [stand.rect for stand in self._stands if stand.is_block]
        left, right = min(each.left for each in blocks), max(each.right for each in blocks)
        for x, side in (left + 60, 1), (right - 60, -1):
            canvas.picture(_coins(), x, self._area.bottom, scale=0.8, squeeze=side)

    def _paint_stand(self, canvas: Canvas, stand: _Stand, counted: float) -> None:
        finisher, rect = stand.finisher, stand.rect
        if stand.is_block:
            _paint_block(canvas, rect, finisher.place)
            face = rect.inset(_SIDE, _ABOVE_THE_NAME + 6, _SIDE, _FOOT + 6)
        else:
            canvas.panel(rect, theme.GOLD if finisher.has_won else theme.EDGE)
            face = rect.inset(_BESIDE_A_LINE + 12, 4, 16, 4) if stand.is_line else rect.inset(14, 22, 14, 12)
        words = (
            finisher.line(counted) if stand.is_line else finisher.face(counted, self._look, wraps=self._wraps)
        )
        Aligned(words, None, -1 if finisher.scores and not stand.is_line else 0).paint(canvas, face)


def _paint_block(canvas: Canvas, rect: Rect, place: int) -> None:
    trim, cloth = _DRAPES[place]
    canvas.box(Rect(rect.x, rect.bottom, rect.width + 50, 36), theme.NIGHT.faded(0.6), 18, blur=14)
    for stone in Rect(rect.x, rect.top - _SLAB / 2 + 6, rect.width - 16, _SLAB + 12), rect.inset(4, 0, 4):
        canvas.panel(stone, _MARBLE_SHADE, 8, _MARBLE)
    canvas.box(rect.inset(8, 4, 8, 4), _MARBLE_SHADE.faded(0), 4, to=_MARBLE_SHADE)
    canvas.panel(rect.inset(22, 4, 22, 24), trim, 6, cloth)
    for y in rect.top + 6, rect.bottom - 6:
        canvas.panel(Rect(rect.x, y, rect.width + 4, 14), trim.toward(theme.WHITE, 0.4), 5, trim)
    paint_rosette(canvas, place, rect.x, rect.top + 12, 84 if place == 1 else 67)


def _paint_figure(canvas: Canvas, figure: _Figure, time: float) -> None:
    avatar, pose, (x, y), scale, has_cloud = figure
    if scale < 0.05:
        return
    if not canvas.is_ready(picture := cast.figure(avatar, pose)):
        paint_portrait(canvas, avatar, x, y - 160 * scale, 140 * scale, theme.EDGE)
        return
    hop = {"cheering": 22, "clapping": 6}.get(pose, 0) * abs(math.sin(3.4 * time))
    sway = {"gloating": 2.5, "waving": 2, "fretting": 0.8}.get(pose, 0) * math.sin(2.2 * time)
    tall = (cast.FEET_Y - cast.FIGURE.middle[1]) * picture.height / cast.FIGURE.height * scale
    if pose != "sulking":
        canvas.box(Rect(x, y - 2, 190 * scale, 22 * scale), theme.NIGHT.faded(0.3), 11, blur=4)
    across = tall * math.sin(math.radians(sway))  # so that it turns about its feet
    canvas.picture(picture, x + across, y - tall - hop * scale, scale=scale, angle=sway)
    if has_cloud:
        top = y - _FIGURE_HEIGHT * scale
        paint_rain(
            canvas, Rect.between(x - 130 * scale, top, x + 130 * scale, y - 60 * scale), 16, time, scale
        )
        canvas.picture(_cloud(), x + 5 * math.sin(time), top - 40 * scale, scale=1.1 * scale)
