"""Things that tumble and collide. It is all decoration: nothing here decides anything."""

import math
import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import pymunk

from game.art.picture import Picture
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect
from game.ui.motion import Glide, Pose, approach
from game.ui.props import prop

_STEP = 1 / 60
_COIN_RADIUS = 27
_CARD_SCALE = 0.42
_DROPS_A_SECOND = 45
_STILL_AT, _SLOWING = 8, 2
"""In seconds. Nothing else stops a coin that rolls, and it would keep the window awake."""
_BLAST_REACH, _BLAST_DAMPING, _BLOWN_SCALE = Point(500, 170), 0.004, 0.54


class _World:
    """A space stepped at a fixed rate, however the frames fall."""

    def __init__(self) -> None:
        self.space = pymunk.Space()
        self._owed = 0.0

    def run(self, seconds: float) -> None:
        self._owed = min(self._owed + seconds, 6 * _STEP)
        while self._owed >= _STEP:
            self._owed -= _STEP
            self.space.step(_STEP)

    def add(self, make_shape: Callable[[pymunk.Body], pymunk.Shape], at: Point) -> pymunk.Body:
        body = pymunk.Body()
        body.position = at
        shape = make_shape(body)
        shape.mass, shape.elasticity, shape.friction = 1, 0.45, 0.8
        self.space.add(body, shape)
        return body


class Shower:
    """Coins and cards that pour from spouts, and pile on the floor of the window."""

    def __init__(
        self,
        room: Rect,
        spouts: Sequence[Point],
        coins: int,
        cards: Sequence[Picture] = (),
        fling: float = 260,
        *,
        ledge: Sequence[Point] = (),
    ) -> None:
        """Things heap on the `ledge` too, which is a line through those points."""
        self._world, self._fling = _World(), fling
        space = self._world.space
        space.gravity, space.iterations, space.sleep_time_threshold = (0, 1900), 6, 0.4
        corners = [(room.left - 60, room.top - 900), (room.left - 60, room.bottom + 60)]
        corners += [(room.right + 60, room.bottom + 60), (room.right + 60, room.top - 900)]
        for start, end in pairwise(corners):
            wall = pymunk.Segment(space.static_body, start, end, 60)
            wall.elasticity, wall.friction = 0.6, 1
            space.add(wall)
        for one, other in pairwise(ledge):
            side = pymunk.Segment(space.static_body, one, other, 8)
            side.friction = 1
            space.add(side)
        self._spouts, self._coin = spouts, prop("coin")
        self._waiting = [self._coin] * coins + list(cards)
        random.shuffle(self._waiting)
        self._bodies: list[tuple[pymunk.Body, Picture]] = []
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds
        while self._waiting and len(self._bodies) < self._age * _DROPS_A_SECOND:
            self._drop(self._waiting.pop(), self._spouts[len(self._bodies) % len(self._spouts)])
        self._world.run(seconds * max(0, min(1, (_STILL_AT - self._age) / _SLOWING)))

    def _drop(self, picture: Picture, spout: Point) -> None:
        def shape(body: pymunk.Body) -> pymunk.Shape:
            if picture is self._coin:
                return pymunk.Circle(body, _COIN_RADIUS - 3)
            return pymunk.Poly.create_box(body, (picture.width * _CARD_SCALE, picture.height * _CARD_SCALE))

        body = self._world.add(shape, Point(spout.x + random.uniform(-90, 90), spout.y))
        body.velocity = (random.uniform(-1, 1) * self._fling, 560 - 2 * self._fling)
        body.angular_velocity = random.uniform(-7, 7)
        self._bodies.append((body, picture))

    def paint(self, canvas: Canvas) -> None:
        for number, (body, picture) in enumerate(self._bodies):
            (x, y), angle = body.position, body.angle
            if picture is self._coin:
                turned = 0.55 + 0.45 * abs(math.cos(angle + number))
                canvas.picture(picture, x, y, angle=math.degrees(angle), squeeze=turned)
            else:
                canvas.picture(picture, x, y, angle=math.degrees(angle), scale=_CARD_SCALE)


class Blast:
    """Cards on the felt, thrown outward to slide and jostle for a moment."""

    SECONDS = 1.1

    def __init__(self, glides: Sequence[Glide], centre: Point, size: tuple[float, float]) -> None:
        self._world = _World()
        self._world.space.damping = _BLAST_DAMPING
        self._left = self.SECONDS
        self._pairs = []
        for number, glide in enumerate(glides):
            pose = glide.pose
            box = size[0] * _BLOWN_SCALE * 0.6, size[1] * _BLOWN_SCALE * 0.6
            body = self._world.add(partial(pymunk.Poly.create_box, size=box), Point(pose.x, pose.y))
            is_central = abs(pose.x - centre.x) < _BLAST_REACH.x / 2
            side = (-1) ** number if is_central else math.copysign(1, pose.x - centre.x)
            rest = (
                centre.x + side * _BLAST_REACH.x * random.uniform(0.9, 1.1),
                centre.y + _BLAST_REACH.y * random.uniform(-1, 1),
            )
            body.angle, body.angular_velocity = math.radians(pose.angle), random.uniform(-7, 7)
            body.velocity = (body.position - rest) * math.log(_BLAST_DAMPING)  # so that it stops about there
            self._pairs.append((glide, body))

    def update(self, seconds: float) -> bool:
        """Whether the cards are still sliding."""
        self._left -= seconds
        self._world.run(seconds)
        for glide, body in self._pairs:
            scale = approach(glide.pose.scale, _BLOWN_SCALE, 2 * seconds)
            glide.put(Pose(body.position.x, body.position.y, math.degrees(body.angle), scale))
        return self._left > 0
