"""How far an area of equal rows is scrolled, which rows that leaves in sight, and the wheel."""

import math

from game.ui import theme
from game.ui.geometry import Rect


class Scroll:
    notch: float = 140
    """How far a notch of the wheel moves it."""

    def __init__(self, name: str, area: Rect, step: float, *, is_one_stop: bool = False) -> None:
        """`step` is from one row to the next. Tab passes over an area that `is_one_stop` in one press."""
        self.name, self.area, self.step, self.is_one_stop = name, area, step, is_one_stop
        self.rows = 0
        self.is_live = False
        """Whether its rows lay themselves out as it moves, so that the rest of the scene need not."""
        self.offset = self._goal = 0.0

    @property
    def reach(self) -> float:
        """The offset at which the last row is in sight."""
        return max(0, self.rows * self.step - self.area.height)

    def near(self) -> range:
        """The rows in sight or coming into it, and one more each way for the keys to move to."""
        low, high = sorted((self.offset, self._goal))
        first, last = int(low / self.step) - 1, math.ceil((high + self.area.height) / self.step)
        return range(max(0, first), min(self.rows, last + 1))

    def row(self, at: int) -> Rect:
        area = self.area
        return Rect(area.x, area.top + (at + 0.5) * self.step - self.offset, area.width, self.step)

    def shows(self, rect: Rect) -> bool:
        return rect.bottom > self.area.top and rect.top < self.area.bottom

    def go_to(self, offset: float) -> None:
        self._goal = max(0, min(self.reach, offset))
        # A long way is jumped, so that the rows between are never laid out.
        if abs(self._goal - self.offset) > 1.5 * self.area.height:
            self.offset = self._goal

    def move(self, distance: float) -> None:
        self.go_to(self._goal + distance)

    def reveal(self, y: float) -> None:
        """Bring the whole of the row that is now at this height into sight."""
        top = (y - self.area.top + self.offset) // self.step * self.step
        self.go_to(max(top + self.step - self.area.height, min(top, self._goal)))

    def update(self, seconds: float) -> None:
        self.go_to(self._goal)  # rows may have gone
        left = (self._goal - self.offset) * math.exp(-seconds / theme.SCROLL_SECONDS)
        self.offset = self._goal - left if abs(left) > 0.5 else self._goal


class Wheel:
    """Touchpads and smooth wheels send parts of a notch, which add up to whole lines."""

    def __init__(self) -> None:
        self._part = 0.0

    def turn(self, notches: float) -> int:
        """The lines that this completes. What was left over from turning the other way is forgotten."""
        turned = notches + (self._part if self._part * notches >= 0 else 0)
        lines = int(round(turned, 6))
        self._part = turned - lines
        return lines
