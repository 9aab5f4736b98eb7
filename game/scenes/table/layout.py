"""Where seats and cards go. A game's own subclass of `TableLayout` moves what it must."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple
from zlib import crc32

from game.art import cards
from game.logic.kernel.cards import Face
from game.logic.kernel.rules import AnyRules
from game.logic.table.model import Zone
from game.scenes.table import top_bar
from game.scenes.table.cards import BEATEN, HELD_UP, PILE, ZoneKey
from game.scenes.table.felt import paint_felt
from game.scenes.table.sorting import Rank
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, WIDTH, Point, Rect
from game.ui.motion import Pose
from game.ui.theme import Colour

CENTRE = Point(MIDDLE, 416)
PILE_POSE = Pose(*CENTRE, scale=0.84)
CORNER = top_bar.CORNER
BESIDE_TITLE = Rect(470, 56, 300, 72)
BUTTONS_Y, INFO_WIDTH = 676, 1060
HAND_TOP = 740
"""A card dropped above this line is played."""
ONE_ROW = 30

_LEFT, _TOP_Y, _TOP_STEP = 150, 140, 260
_SIDE_YS = {0: (), 1: (380,), 2: (612, 352)}


class SeatPlace(NamedTuple):
    """The centre of a seat's avatar."""

    x: float
    y: float
    side: Literal["near", "left", "top", "right"]

    @property
    def bubble(self) -> Point:
        across, down = {"near": (0, -100), "left": (200, 0), "top": (0, 140), "right": (-200, 0)}[self.side]
        return Point(self.x + across, self.y + down)


def spots(order: Sequence[int], near: int, side_ys: Sequence[float] | None = None) -> dict[int, SeatPlace]:
    """Each seat's spot, clockwise from the one that sits nearest. Each side has a seat at each of its ys."""
    others = len(order) - 1
    if side_ys is None:
        side_ys = _SIDE_YS[0 if others < 2 else 1 if others < 6 else 2]
    on_top = others - 2 * len(side_ys)
    step = _TOP_STEP if on_top > 3 else 1.3 * _TOP_STEP
    ring = [
        SeatPlace(_LEFT + 14, 912, "near"),
        *(SeatPlace(_LEFT, y, "left") for y in side_ys),
        *(SeatPlace(MIDDLE + offset * step, _TOP_Y, "top") for offset in _offsets(on_top)),
        *(SeatPlace(WIDTH - _LEFT, y, "right") for y in reversed(side_ys)),
    ]
    start = order.index(near)
    return {order[(start + at) % len(order)]: spot for at, spot in enumerate(ring)}


def around(rects: Sequence[Rect]) -> list[Rect]:
    """The one rectangle that holds them all, if there are any."""
    if not rects:
        return []
    left, top = min(rect.left for rect in rects), min(rect.top for rect in rects)
    return [Rect.between(left, top, max(rect.right for rect in rects), max(rect.bottom for rect in rects))]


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


def held_up(count: int) -> list[Pose]:
    """Flat and side by side, to be read."""
    rows = 1 if count <= 24 else 2
    each, scale = math.ceil(count / rows), 0.76 if rows == 1 else 0.43
    centres = (Pose(MIDDLE, 420 + 104 * offset, scale=scale) for offset in _offsets(rows))
    return [
        pose
        for row, centre in enumerate(centres)
        for pose in fan(min(each, count - row * each), centre, (cards.WIDTH + 12) * scale, 1040, spread=0)
    ]


def set_back(pose: Pose) -> Pose:
    """A card of the near hand on a screen that only watches, where its back is not worth the full size."""
    return Pose(MIDDLE + (pose.x - MIDDLE) * 0.55, 912 + (pose.y - 908) * 0.55, pose.angle, pose.scale * 0.6)


def askew(card: str, pose: Pose, slack: float = 1) -> Pose:
    """A card as it lands on a pile. It always lands the same way, so a pile looks the same when resumed."""
    across, down, turn, _ = ((byte - 128) / 128 * slack for byte in crc32(card.encode()).to_bytes(4))
    return Pose(pose.x + 12 * across, pose.y + 5 * down, pose.angle + 7 * turn, pose.scale)


class TableLayout:
    stock = PILE_POSE._replace(x=CENTRE.x - 220)
    off_table = Pose(1440, 420, 40, 0.5)
    info_y: float = 584
    counter_y: float = 206
    info_width: float = INFO_WIDTH
    note_foot: float = 724
    coach_place = Rect.between(444, 14, 1600, 254)
    results_place = Rect(1728, 920, 344, 88)
    sorts_hand, high_cards_first = True, False
    counts_hands = True
    """Whether each portrait tells how many cards its seat holds."""
    sweeps = False
    """Whether dragging across the hand picks cards."""

    def __init__(self, rules: AnyRules, *, has_coach: bool) -> None:
        self.rules, self.has_coach = rules, has_coach
        self.spots: dict[int, SeatPlace] = {}

    def seat(self, order: Sequence[int], near: int) -> None:
        self.spots = spots(order, near)

    def rank_of(self, face: Face) -> Rank:
        """What a hand is sorted by, suits apart."""
        return (self.rules.rank_order[face.card],)

    def suit_of(self, face: Face) -> Rank:
        """What a hand is grouped by. A duel's cards have types in place of suits."""
        return face.wild, not face.suit, face.suit_place, face.type

    def near_hand(self, count: int) -> list[Pose]:
        return near_hand(count)

    def far_hand(self, seat: int, count: int, *, face_up: bool) -> list[Pose]:
        x, y, _ = self.spots[seat]
        if face_up:
            return fan(count, Pose(x, y - 68, scale=0.44), 26, 164, spread=8)
        return fan(count, Pose(x, y - 66, scale=0.4), 15, 136, spread=44)

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        """For a zone outside the hands. A card that is face down is ""."""
        if zone.seat is not None:
            x, y, side = self.spots[zone.seat]
            across = -0.2 if side == "near" else max(-1.0, min(1.0, (x - MIDDLE) / 700)) or 0.2
            down = {"near": 36, "top": -50}.get(side, (y - CENTRE.y) / 3)
            return fan(
                len(cards), Pose(MIDDLE + 340 * across, CENTRE.y + down, scale=0.56), 40, 200, spread=6
            )
        if zone == HELD_UP:
            return held_up(len(cards))
        if zone == BEATEN:
            scattered = (askew(card, PILE_POSE._replace(scale=0.7), 3) for card in cards)
            return [pose._replace(x=CENTRE.x + (pose.x - CENTRE.x) * 5) for pose in scattered]
        if zone != PILE:
            return fan(len(cards), Pose(CENTRE.x + 430, CENTRE.y, scale=0.7), 50, 300)
        if shape == "pile":
            return [askew(card, PILE_POSE) for card in cards]
        poses = fan(len(cards), PILE_POSE, 76, 300, spread=16)
        return [askew(card, pose, 0.3) for card, pose in zip(cards, poses, strict=True)]

    def seat_area(self, seat: int) -> Rect:
        """Its cards, portrait and plate."""
        return Rect(self.spots[seat].x, self.spots[seat].y - 6, 252, 244)

    def folded_place(self, zone: Zone, at: int) -> Rect:
        """For the button that opens the zone, which is at that place among the folded ones."""
        return Rect(150, 208 + 64 * at, 244, 56)

    def paint_felt(self, canvas: Canvas, accent: Colour) -> None:
        paint_felt(canvas, self.rules.game.title, accent)
