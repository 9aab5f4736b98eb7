"""The viewer: the table at three quarters of its size, a column to its right, and the controls beneath."""

from game.ui.geometry import HEIGHT, WIDTH, Rect

SCALE = 0.75
TABLE = Rect.between(0, 0, WIDTH * SCALE, HEIGHT * SCALE)
SIDE = Rect.between(TABLE.right + 8, 10, WIDTH - 10, HEIGHT - 10)
DESK = Rect.between(10, TABLE.bottom + 4, TABLE.right - 4, HEIGHT - 10)
