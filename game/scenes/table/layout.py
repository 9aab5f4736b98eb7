"""Where seats and cards go. These are pure functions of how many there are."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple
from zlib import crc32

from game.art import cards
from game.ui.geometry import MIDDLE, WIDTH, Point, Rect
from game.ui.motion import Pose

FELT = Rect.between(150, 138, 1770, 900)
PILE = Pose(MIDDLE, 416, scale=0.84)
OFF_TABLE = Pose(1440, 420, 40, 0.5)
INFO_Y, BUTTONS_Y = 584, 676
HAND_TOP = 740
"""A card dropped above this line is played."""
ONE_ROW = 30

_LEFT, _TOP_Y, _TOP_STEP = 150, 140, 260
_SIDE_YS = {0: (), 1: (380,), 2: (612, 352)}


class Spot(NamedTuple):
    """The centre of a seat's avatar."""

    x: float
    y: float
    side: Literal["near", "left", "top", "right"]

    @property
    def bubble(self) -> Point:
        across, down = {"near": (0, -100), "left": (200, 0), "top": (0, 140), "right": (-200, 0)}[self.side]
        return Point(self.x + across, self.y + down)


def spots(order: Sequence[int], near: int) -> dict[int, Spot]:
    """Each seat's spot, clockwise from the one that sits nearest."""
    others = len(order) - 1
    each_side = 0 if others < 2 else 1 if others < 6 else 2
    on_top = others - 2 * each_side
    step = _TOP_STEP if on_top > 3 else 1.3 * _TOP_STEP
    ring = [
        Spot(_LEFT + 14, 912, "near"),
        *(Spot(_LEFT, y, "left") for y in _SIDE_YS[each_side]),
        *(Spot(MIDDLE + offset * step, _TOP_Y, "top") for offset in _offsets(on_top)),
        *(Spot(WIDTH - _LEFT, y, "right") for y in reversed(_SIDE_YS[each_side])),
    ]
    start = order.index(near)
    return {order[(start + at) % len(order)]: spot for at, spot in enumerate(ring)}


def _offsets(count: int) -> list[float]:
    return [at - (count - 1) / 2 for at in range(count)]


def fan(count: int, centre: Pose, step: float, span: float, spread: float = 24) -> list[Pose]:
    """Cards along an arc, up to `step` and 3° apart, within `span` and `spread` degrees in all."""
    gaps = max(1, count - 1)
    step, turn = min(step, span / gaps), min(spread / 8, spread / gaps)
    return [
        Pose(
            centre.x + offset * step,
            centre.y + offset * step * math.tan(math.radians(offset * turn / 2)),
            offset * turn,
            centre.scale,
        )
        for offset in _offsets(count)
    ]


def near_hand(count: int) -> list[Pose]:
    if count <= ONE_ROW:
        scale = 1 if count <= 21 else 0.84
        spread = 20 if count <= 14 else 12
        return fan(count, Pose(MIDDLE, 908, scale=scale), 104, 1220 - cards.WIDTH * scale, spread)
    rows = 2 if count <= 2 * ONE_ROW else 3
    each = math.ceil(count / rows)
    ys = (868, 972) if rows == 2 else (850, 930, 1010)
    return [
        pose
        for row, y in enumerate(ys)
        for pose in fan(min(each, count - row * each), Pose(MIDDLE, y, scale=0.74), 70, 1120, spread=3)
    ]


def set_back(pose: Pose) -> Pose:
    """A card of the near hand on a screen that only watches, where its back is not worth the full size."""
    return Pose(MIDDLE + (pose.x - MIDDLE) * 0.55, 912 + (pose.y - 908) * 0.55, pose.angle, pose.scale * 0.6)


def far_hand(count: int, spot: Spot, *, face_up: bool) -> list[Pose]:
    if face_up:
        return fan(count, Pose(spot.x, spot.y - 68, scale=0.44), 26, 164, spread=8)
    return fan(count, Pose(spot.x, spot.y - 66, scale=0.4), 15, 136, spread=44)


def askew(card: str, pose: Pose, slack: float = 1) -> Pose:
    """A card as it lands on a pile. It always lands the same way, so a pile looks the same when resumed."""
    across, down, turn, _ = ((byte - 128) / 128 * slack for byte in crc32(card.encode()).to_bytes(4))
    return Pose(pose.x + 12 * across, pose.y + 5 * down, pose.angle + 7 * turn, pose.scale)
