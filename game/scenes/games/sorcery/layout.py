"""Where things stand in a duel. `near` is the side of whoever holds the screen."""

from game.scenes.table.layout import Spot, fan
from game.ui.geometry import MIDDLE, Rect
from game.ui.motion import Pose

BOARD = Rect.between(300, 146, 1620, 794)
SIDE_PANEL = Rect.between(1640, 108, 1904, 540)
CASTING = Pose(MIDDLE, BOARD.y, scale=1.5)
_ROW, _SCALE, _STEP, _MINIONS_X = 166, 0.95, 214, 1066


def seat_spot(*, near: bool) -> Spot:
    return Spot(150, 720 if near else 190, "left")


def minions(count: int, *, near: bool) -> list[Pose]:
    centre = Pose(_MINIONS_X if count > 4 else MIDDLE + 20, _row_y(near), scale=_SCALE)
    return fan(count, centre, _STEP, 4 * _STEP, spread=0)


def ritual(*, near: bool) -> Pose:
    return Pose(414, _row_y(near), scale=0.84)


def player(*, near: bool) -> Rect:
    """A seat's portrait, plate, life and magic: what to aim at to hit its player."""
    return Rect(150, seat_spot(near=near).y + 60, 272, 254)


def graveyard(*, near: bool) -> Rect:
    return Rect(150, seat_spot(near=near).y + 228, 244, 56)


def near_hand(count: int) -> list[Pose]:
    return fan(count, Pose(MIDDLE, 936), 200, 1020, spread=8)


def far_hand(count: int) -> list[Pose]:
    return [
        pose._replace(angle=-pose.angle) for pose in fan(count, Pose(MIDDLE, 40, scale=0.62), 64, 420, 12)
    ]


def _row_y(near: bool) -> float:
    return BOARD.y + (_ROW if near else -_ROW)
