"""Where seats and cards go. A game's own subclass of `TableLayout` moves what it must."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple
from zlib import crc32

from game.art import cards
from game.logic.kernel.cards import Face
from game.logic.kernel.rules import AnyRules
from game.logic.table.model import TableModel, Zone
from game.scenes.table.bubbles import Tail
from game.scenes.table.cards import BEATEN, HELD_UP, PILE, ZoneKey
from game.scenes.table.sorting import Rank
from game.ui.geometry import MIDDLE, WIDTH, Point, Rect
from game.ui.motion import Pose

CENTRE = Point(MIDDLE, 540)
PILE_POSE = Pose(*CENTRE, scale=1.05)
BUTTONS = Rect.between(1558, 876, 1900, 1054)
HAND = Rect.between(308, 816, 1528, 1080)
HAND_TOP = 770
"""A card dropped above this line is played."""
ONE_ROW = 30
TUCK = 14
"""How much of a portrait its plate covers."""

_INDEX = 52
"""The width of a card that must show for it to be read."""
_SMALLEST_WITH_A_FAN, _PLATE_HEIGHT, _WIDEST_PLAY = 80, 80, 680
_PAST_THE_COUNT = 66
_OPEN_SCALE, _OPEN_ACROSS, _OPEN_ROWS, _OPEN_SPAN, _OPEN_ROWS_APART = 0.46, 9, 4, 196, 52


class SeatPlace(NamedTuple):
    """A seat's portrait, from which the rest of it is placed."""

    x: float
    y: float
    side: Literal["near", "left", "top", "right"]
    radius: float = 52

    @property
    def inward(self) -> int:
        """The way across to the middle of the table."""
        return -1 if self.side == "right" else 1

    @property
    def is_small(self) -> bool:
        return self.radius < _SMALLEST_WITH_A_FAN

    @property
    def has_cards_below(self) -> bool:
        return self.side in ("left", "right") and not self.is_small

    @property
    def plate(self) -> Rect:
        """The most width that its plate may take, at its usual height."""
        top = self.y + self.radius + (58 if self.has_cards_below else -TUCK)
        width = (
            264 if self.side == "near" else 300 if not self.is_small else 252 if self.side == "top" else 232
        )
        return Rect(self.x, top + _PLATE_HEIGHT / 2, width, _PLATE_HEIGHT)

    @property
    def backs(self) -> Pose:
        if self.has_cards_below:
            return Pose(self.x, self.y + self.radius + 50, scale=0.45)
        if self.is_small:
            return Pose(self.x + self.radius + 4, self.y + 4, scale=0.26)
        return Pose(self.x + self.radius + 74, self.y + 30, scale=0.42)


_NEAR = SeatPlace(150, 916, "near", 84)
_ROUND_THE_RIM = (124, 574, 66), (190, 346, 66)
_SIDES = {
    2: [(190, 372, 132)],
    3: [(184, 392, 112)],
    4: [(180, 400, 100)],
    5: [(176, 420, 92)],
    6: [(176, 436, 84)],
    7: [(176, 448, 80)],
    8: _ROUND_THE_RIM,
    9: _ROUND_THE_RIM,
}
"""For so many rivals, the place and radius of each on the left, from the nearest. The right mirrors them."""
_TOPS = {1: (0, 176, 96), 2: (560, 196, 82), 3: (390, 200, 76), 4: (320, 204, 70), 5: (268, 206, 66)}
"""For so many along the top: how far apart they are, how far down, and their radius."""
_BESIDE_THE_TOP_SEAT = Rect.between(336, 92, 808, 432)
_RIM_CURVES_FROM, _RIM_DROP = 460, 24


def spots(order: Sequence[int], near: int) -> dict[int, SeatPlace]:
    """Each seat's spot, clockwise from the one that sits nearest. The fewer they are, the larger."""
    sides = _SIDES.get(len(order) - 1, ())
    on_top = len(order) - 1 - 2 * len(sides)
    step, top, size = _TOPS[on_top or 1]
    ring = [
        _NEAR,
        *(SeatPlace(x, y, "left", radius) for x, y, radius in sides),
        *(
            SeatPlace(MIDDLE + at * step, top + _RIM_DROP * (abs(at) * step > _RIM_CURVES_FROM), "top", size)
            for at in _offsets(on_top)
        ),
        *(SeatPlace(WIDTH - x, y, "right", radius) for x, y, radius in reversed(sides)),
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


def legible_scale(count: int, width: float) -> float:
    """The largest at which a row of so many cards has every index in sight."""
    return width / (cards.WIDTH + _INDEX * max(0, count - 1))


def in_one_row(count: int) -> list[Pose]:
    scale = min(1, legible_scale(count, HAND.width))
    centre = Pose(HAND.x, HAND.y - 60 * (1 - scale), scale=scale)
    return fan(count, centre, 124, HAND.width - cards.WIDTH * scale, 18 if count <= 14 else 10)


def near_hand(count: int) -> list[Pose]:
    if count <= ONE_ROW:
        return in_one_row(count)
    ys, scale = ((902, 1000), 0.72) if count <= 2 * ONE_ROW else ((888, 964, 1040), 0.66)
    each, span = math.ceil(count / len(ys)), HAND.width - cards.WIDTH * scale
    return [
        pose
        for row, y in enumerate(ys)
        for pose in fan(min(each, count - row * each), Pose(HAND.x, y, scale=scale), 70, span, spread=3)
    ]


def in_rows(count: int, corner: Point, way: int) -> list[Pose]:
    """Small and flat with every index in sight, downward from a top corner and that way across from it."""
    across = max(_OPEN_ACROSS, math.ceil(count / _OPEN_ROWS))
    step = min(32, _OPEN_SPAN / max(1, min(count, across) - 1))
    width = cards.WIDTH * _OPEN_SCALE + step * (min(count, across) - 1)
    left = corner.x - (width if way < 0 else 0) + cards.WIDTH * _OPEN_SCALE / 2
    top = corner.y + cards.HEIGHT * _OPEN_SCALE / 2
    return [
        Pose(left + step * (at % across), top + _OPEN_ROWS_APART * (at // across), scale=_OPEN_SCALE)
        for at in range(count)
    ]


def held_up(count: int) -> list[Pose]:
    """Flat and side by side, to be read."""
    rows = 1 if count <= 24 else 2
    each, scale = math.ceil(count / rows), 0.76 if rows == 1 else 0.43
    centres = (Pose(MIDDLE, CENTRE.y + 104 * offset, scale=scale) for offset in _offsets(rows))
    return [
        pose
        for row, centre in enumerate(centres)
        for pose in fan(min(each, count - row * each), centre, (cards.WIDTH + 12) * scale, 1040, spread=0)
    ]


def set_back(pose: Pose) -> Pose:
    """A card of the near hand on a screen that only watches, where its back is not worth the full size."""
    return Pose(
        HAND.x + (pose.x - HAND.x) * 0.55, 912 + (pose.y - HAND.y) * 0.55, pose.angle, pose.scale * 0.6
    )


def askew(card: str, pose: Pose, slack: float = 1) -> Pose:
    """A card as it lands on a pile. It always lands the same way, so a pile looks the same when resumed."""
    across, down, turn, _ = ((byte - 128) / 128 * slack for byte in crc32(card.encode()).to_bytes(4))
    return Pose(pose.x + 12 * across, pose.y + 5 * down, pose.angle + 7 * turn, pose.scale)


class TableLayout:
    stock, pile = Pose(CENTRE.x - 182, CENTRE.y + 8, scale=0.94), PILE_POSE._replace(x=CENTRE.x + 190)
    suit_in_force, penalty = Point(CENTRE.x - 6, CENTRE.y - 14), Point(CENTRE.x - 6, CENTRE.y - 126)
    off_table = Pose(1440, 540, 40, 0.5)
    prompt_place = Rect.between(470, 680, 1450, 768)
    """Its plate stands on the bottom of this, and is no wider. Larger text gives way to its height."""
    cover_place = Rect.between(304, 786, 1540, 1066)
    results_place = BUTTONS.inset(bottom=BUTTONS.height / 2)
    note_place: Rect | None = None
    """For a replay's note, if that is not to lie in the prompt's place."""
    coach_place = Rect.between(370, 92, 1550, 316)
    sorts_hand, high_cards_first = True, False
    counts_hands = True
    """Whether each portrait tells how many cards its seat holds."""
    tells_next = False
    """Whether the seat that plays next has a tag."""
    sweeps = False
    """Whether dragging across the hand picks cards."""

    def __init__(self, rules: AnyRules, *, has_coach: bool) -> None:
        self.rules, self.has_coach = rules, has_coach
        self.spots: dict[int, SeatPlace] = {}
        self._pile_size = 1.0

    def seat(self, order: Sequence[int], near: int) -> None:
        self.spots = spots(order, near)
        if any(spot.side == "top" for spot in self.spots.values()):
            self.coach_place = _BESIDE_THE_TOP_SEAT

    def make_room(self, text_scale: float) -> None:
        """Larger text makes a taller prompt, from which the piles draw back."""
        before, self._pile_size = self._pile_size, 1 - 0.4 * (text_scale - 1)
        kept = self._pile_size / before
        usual = type(self).prompt_place
        self.prompt_place = usual.inset(top=-cards.HEIGHT * (1 - self._pile_size))
        self.stock, self.pile = (
            pose._replace(y=pose.y - cards.HEIGHT * pose.scale * (1 - kept) / 2, scale=pose.scale * kept)
            for pose in (self.stock, self.pile)
        )

    def follow(self, model: TableModel) -> None:
        """For a layout that changes as the deal goes on."""

    def rank_of(self, face: Face) -> Rank:
        """What a hand is sorted by, suits apart."""
        return (self.rules.rank_order[face.card],)

    def suit_of(self, face: Face) -> Rank:
        """What a hand is grouped by. A duel's cards have types in place of suits."""
        return face.wild, not face.suit, face.suit_place, face.type

    def near_hand(self, count: int) -> list[Pose]:
        return near_hand(count)

    def far_hand(self, seat: int, count: int, *, face_up: bool) -> list[Pose]:
        spot = self.spots[seat]
        if not face_up:
            step, span, spread = (7, 24, 50) if spot.is_small else (22, 132, 46)
            return fan(count, spot.backs, step, span * (0.8 if spot.side == "top" else 1), spread)
        if spot.side != "top":
            corner = Point(spot.x + spot.inward * (spot.plate.width / 2 + 16), spot.y - 50)
            return in_rows(count, corner, spot.inward)
        if spot.is_small:
            return fan(count, Pose(spot.x, spot.plate.bottom + 56, scale=0.38), 26, 180, spread=0)
        return in_rows(count, Point(spot.x + spot.radius + 36, spot.y - 84), 1)

    def tail(self, seat: int) -> Tail:
        """Of its speech bubble, which keeps off a coach and the plates along the top."""
        x, y, side, radius = spot = self.spots[seat]
        if side == "near":
            return Tail(x + 30, y - radius - 62)
        if side != "top" and spot.is_small and y < CENTRE.y:  # below the plate of the seat in the corner
            return Tail(x + spot.inward * 124, y + 160, "left" if side == "right" else "right")
        if side != "top":
            is_crowded = any(each.side == "top" and each.is_small for each in self.spots.values())
            down = (
                0
                if spot.is_small
                else 1.3 * radius
                if is_crowded
                else 1.1 * radius
                if self.has_coach
                else -26
            )
            return Tail(x + spot.inward * (radius + 2), y + down, "left" if side == "right" else "right")
        if spot.is_small:
            return Tail(x, spot.plate.bottom + 2, "down")
        return Tail(x + radius, y + 10, "right") if self.has_coach else Tail(x - radius - 2, y + 14, "left")

    def in_front(self, seat: int, count: int) -> list[Pose]:
        """What it has played, small and near to it."""
        spot = self.spots[seat]
        if spot.side == "top":
            return in_rows(count, Point(spot.plate.left - 12, spot.y + 30), -1)
        if spot.side == "near":
            return fan(count, Pose(376, 730, scale=0.42), 26, 90, spread=0)
        corner = Point(spot.x + spot.inward * (spot.plate.width / 2 + _PAST_THE_COUNT), spot.plate.top - 24)
        return in_rows(count, corner, spot.inward)

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        """For a zone outside the hands. A card that is face down is ""."""
        if zone.seat is not None:
            return self.in_front(zone.seat, len(cards))
        if zone == HELD_UP:
            return held_up(len(cards))
        if zone == BEATEN:
            scattered = (askew(card, self.pile._replace(scale=0.72), 3) for card in cards)
            return [pose._replace(x=self.pile.x + (pose.x - self.pile.x) * 7) for pose in scattered]
        if zone != PILE:
            return fan(len(cards), Pose(CENTRE.x + 430, CENTRE.y, scale=0.7), 50, 300)
        if shape == "pile":
            return [askew(card, self.pile, 1.5) for card in cards]
        return [askew(card, pose, 0.3) for card, pose in zip(cards, self.laid_out(len(cards)), strict=True)]

    def laid_out(self, count: int) -> list[Pose]:
        """The play to beat, as large as it can be."""
        scale = min(self.pile.scale, legible_scale(count, _WIDEST_PLAY))
        span = _WIDEST_PLAY - cards.WIDTH * scale
        return fan(count, self.pile._replace(scale=scale), 116, span, spread=18 if count <= 6 else 8)

    def seat_area(self, seat: int) -> Rect:
        """Its portrait and plate."""
        spot = self.spots[seat]
        return around([Rect(spot.x, spot.y, 2 * spot.radius, 2 * spot.radius), spot.plate])[0]

    def folded_place(self, zone: Zone, at: int) -> Rect:
        """For the button that opens the zone, which is at that place among the folded ones."""
        return Rect(BUTTONS.x, BUTTONS.top - 56 - 68 * at, BUTTONS.width, 56)
