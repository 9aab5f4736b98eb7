"""Where things lie on Make 24's board, and the large type that only it uses."""

from game.art import cards
from game.art.fonts import Font
from game.ui import theme
from game.ui.geometry import MIDDLE, Point, Rect, side_by_side
from game.ui.motion import Pose

ACCENT = theme.GREEN
NUMBER = theme.Type(Font.NAME, 76)

BOARD = Rect.between(246, 110, 1674, 872)
FUSE = Rect(MIDDLE, 200, 1365, 170)
STOPWATCH, STREAK = Point(366, 420), Point(1554, 384)
CARDS = Rect(MIDDLE, 436, 950, cards.HEIGHT)
STOCK = Pose(MIDDLE, -180, 0, 0.7)
ENTRY = Rect(MIDDLE, 644, 1360, 124)
MESSAGE = Rect.between(270, ENTRY.bottom, 1650, 772)
NOTE = Rect.between(470, 780, 1450, 910)
KEYS_Y, BUTTONS_Y, BUTTONS_WIDTH = 829, 990, 780
GATE_Y = 490
COACH = Rect.between(1426, 292, 1906, ENTRY.top - 2)
_CARD_STEP, _PLATE = 232, Rect(282, 996, 532, 124)


def slots(count: int) -> list[Rect]:
    step = min(_CARD_STEP, CARDS.width / count)
    width = min(cards.WIDTH, step - 16)
    return side_by_side([width] * count, CARDS.x, CARDS.y, cards.HEIGHT * width / cards.WIDTH, step - width)


def plates(count: int) -> list[Rect]:
    """On the desk, to the left and the right of the buttons. More than two seats lie in two rows."""
    ys, height = ([_PLATE.y], _PLATE.height) if count <= 2 else ([946, 1034], 78)
    places = [Rect(x, y, _PLATE.width, height) for y in ys for x in (_PLATE.x, 2 * MIDDLE - _PLATE.x)]
    return places[:count]
