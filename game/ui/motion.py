"""Easing, and poses that glide to wherever they were last sent."""

import math
from typing import NamedTuple

_SWELL, _SQUASH, _TWIST = 0.14, 0.05, 9
"""How much a thrown thing grows at the top of its arc, shrinks as it lands, and turns on the way."""
_LANDING_SECONDS = 0.13
_ARC_SHARE, _HIGHEST_ARC = 0.16, 80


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
        self.left = self._seconds = self._arc = self._landing = 0.0
        self.height = 0.0
        """Rises to 1 at the top of a throw."""

    def send(self, goal: Pose, seconds: float, arc: float = 0) -> None:
        """Head for the goal from wherever it is now. A flight under way keeps the time it has left."""
        if goal != self.goal:
            self._start, self.goal, self._arc = self.pose, goal, arc
            self.left = self._seconds = max(seconds, self.left - self._landing)
            self._landing = self.height = 0

    def throw(self, goal: Pose, seconds: float) -> None:
        """Through the air, to land with a bump."""
        if goal != self.goal:
            self.send(goal, seconds, min(_HIGHEST_ARC, _ARC_SHARE * math.dist(self.pose[:2], goal[:2])))
            self._landing = _LANDING_SECONDS
            self.left += _LANDING_SECONDS

    def spin(self, seconds: float) -> None:
        """Once round, on its way to the same goal."""
        goal = self.goal
        self.put(self.pose._replace(angle=self.pose.angle - 360))
        self.send(goal, seconds)

    def step(self, seconds: float) -> None:
        if not self.left:
            return
        self.left = max(0, self.left - seconds)
        (x, y, angle, scale), goal = self._start, self.goal
        if self.left <= self._landing:
            squash = _SQUASH * math.sin(math.pi * self.left / _LANDING_SECONDS)
            self.pose, self.height = goal._replace(scale=goal.scale * (1 - squash)), 0
            return
        flown = 1 - (self.left - self._landing) / self._seconds
        share = ease_out(flown)
        self.height = math.sin(math.pi * flown) if self._landing else 0
        self.pose = Pose(
            x + (goal.x - x) * share,
            y + (goal.y - y) * share - self._arc * math.sin(math.pi * share),
            angle + (goal.angle - angle) * share + math.copysign(_TWIST, goal.x - x) * self.height,
            (scale + (goal.scale - scale) * share) * (1 + _SWELL * self.height),
        )
