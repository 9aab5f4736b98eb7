"""The viewer: the table at three quarters of its size, a column to its right, and the controls beneath."""

from game.ui.geometry import HEIGHT, WIDTH, Rect

SCALE = 0.75
TABLE = Rect.between(0, 0, WIDTH * SCALE, HEIGHT * SCALE)
SIDE = Rect.between(1448, 10, 1910, 1070)
SEEN_BY, ALL_OPEN = (Rect(SIDE.x, y, SIDE.width - 28, 54) for y in (52, 112))
SIDE_BODY = Rect.between(SIDE.left + 14, 148, SIDE.right - 14, SIDE.bottom - 10)
DESK = Rect.between(10, 816, 1438, 1070)
CAPTION_Y, BUTTONS_Y = 842, 1028
TIMELINE = Rect.between(26, 866, 1422, 990)
CODE = Rect(SIDE.x, SIDE.bottom - 56, SIDE_BODY.width, 84)
STORY = Rect.between(SIDE_BODY.left + 10, SIDE_BODY.top + 26, SIDE_BODY.right - 10, CODE.top)
UNDER_VERDICT = Rect.between(STORY.left, SIDE_BODY.top + 270, STORY.right, STORY.bottom - 20)
