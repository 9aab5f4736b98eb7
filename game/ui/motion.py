"""Easing, and poses that glide to wherever they were last sent."""

import math
from typing import NamedTuple


def ease_out(progress: float) -> float:
    return 1 - (1 - min(1, max(0, progress))) ** 3


def overshoot(progress: float) -> float:
    """Eases out a little past the mark and back."""
    left = min(1, max(0, progress)) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def approach(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)


class Pose(NamedTuple):
    x: float
    y: float
    angle: float = 0
    scale: float = 1


class Glide:
    def __init__(self, pose: Pose) -> None:
        self.put(pose)

    def put(self, pose: Pose) -> None:
        self.pose = self.goal = self._start = pose
        self.left = self._seconds = self._arc = 0.0

    def send(self, goal: Pose, seconds: float, arc: float = 0) -> None:
        """Head for the goal from wherever it is now. A flight under way keeps the time it has left."""
        if goal != self.goal:
            self._start, self.goal, self._arc = self.pose, goal, arc
            self.left = self._seconds = max(seconds, self.left)

    def step(self, seconds: float) -> None:
        if not self.left:
            return
        self.left = max(0, self.left - seconds)
        share = ease_out(1 - self.left / self._seconds)
        (x, y, angle, scale), goal = self._start, self.goal
        self.pose = (
            Pose(
                x + (goal.x - x) * share,
                y + (goal.y - y) * share - self._arc * math.sin(math.pi * share),
                angle + (goal.angle - angle) * share,
                scale + (goal.scale - scale) * share,
            )
            if self.left
            else goal
        )
