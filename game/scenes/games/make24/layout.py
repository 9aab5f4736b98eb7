"""Where things lie on the Make 24 table, and the large type that only it uses."""

from game.art import cards
from game.art.fonts import Font
from game.ui import theme
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.motion import Pose

ACCENT = theme.GREEN
SUM, NUMBER = theme.Type(Font.NAME, 52), theme.Type(Font.NAME, 76)

FELT_CORNER = 150
METER = Rect(MIDDLE, 208, 1290, 84)
CARDS_Y = 412
STOCK = Pose(MIDDLE, -180, 0, 0.7)
ENTRY = Rect(MIDDLE, 712, 1290, 84)
MESSAGE_Y, MESSAGE_WIDTH = 786, 860
BUTTON = Rect(MIDDLE, 850, 260, 58)
SKIP, HINT = Rect(MIDDLE - 548, 844, 194, 58), Rect(MIDDLE + 500, 844, 290, 58)
GATE = Rect(MIDDLE, 510, 980, 500)


def slots(count: int) -> list[Rect]:
    return side_by_side([cards.WIDTH] * count, MIDDLE, CARDS_Y, cards.HEIGHT, 30 if count > 5 else 56)


def keys(count: int) -> list[Rect]:
    """A key for each sign, and then a wider one to undo."""
    return side_by_side([*[104] * count, 190], MIDDLE, 608, 72, 22)


def plates(count: int) -> list[Rect]:
    return side_by_side([452] * count, MIDDLE, 1008, 112, 18)
