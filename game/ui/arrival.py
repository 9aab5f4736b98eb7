"""A scene's first moments, in which it gets its new pictures a few in each frame."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

_FRAMES = 24
_LEAST_SECONDS, _SHARE_OF_A_FRAME = 0.005, 0.4
"""For pictures in each frame. A machine whose frames are slow anyway has no need to take many over it."""


class Arrival:
    def __init__(self) -> None:
        self._frames_left, self._seconds_left = 0, 0.0
        self._frame_began: float | None = None

    @property
    def is_under_way(self) -> bool:
        return self._frames_left > 0

    @property
    def has_time(self) -> bool:
        return self._seconds_left >= 0

    def start(self) -> None:
        self._frames_left, self._seconds_left, self._frame_began = _FRAMES, _LEAST_SECONDS, None

    def prolong(self) -> None:
        """A picture had to wait."""
        self._frames_left = max(2, self._frames_left)

    def begin_frame(self) -> None:
        now = time.perf_counter()
        last_frame, self._frame_began = now - (self._frame_began or now), now
        self._frames_left = max(0, self._frames_left - 1)
        self._seconds_left = max(_LEAST_SECONDS, _SHARE_OF_A_FRAME * last_frame)

    @contextmanager
    def spending(self) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._seconds_left -= time.perf_counter() - began
