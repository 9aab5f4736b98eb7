"""When the window may stop drawing. It is judged from the frames themselves, so no scene has to say.

A frame is news if it shows other pictures than the last, or boxes of other sizes, or if something in it has
begun or ceased to move. What only goes on bobbing, circling or pulsing is decoration.
"""

from game.ui import theme
from game.ui.renderer import QUAD

_SHAPE = slice(8, 32)
"""The bytes of a quad that hold its size and which picture it is."""
_LONGEST_PAUSE = 2
"""Seconds for which a thing may stand still and count as going on moving."""


class Activity:
    def __init__(self) -> None:
        self.is_focused = self.is_shown = True
        self.touches = 0
        self._now = self._news_at = self._touched_at = self._compared_at = 0.0
        self._quads: list[bytes] = []
        self._moved_at: dict[int, float] = {}

    @property
    def _is_attended(self) -> bool:
        return self.is_focused or self._now - self._touched_at < theme.UNFOCUSED_REST_AFTER_SECONDS

    @property
    def is_resting(self) -> bool:
        patience = theme.REST_AFTER_SECONDS if self.is_focused else theme.UNFOCUSED_REST_AFTER_SECONDS
        return not self.is_shown or self._now - self._news_at > patience

    @property
    def tick_seconds(self) -> float:
        if self.is_resting:
            return theme.RESTING_TICK_SECONDS
        return theme.FRAME_SECONDS if self._is_attended else theme.UNFOCUSED_FRAME_SECONDS

    @property
    def wants_a_frame(self) -> bool:
        return self._now - self._compared_at >= theme.RESTING_TICK_SECONDS

    def update(self, seconds: float) -> None:
        self._now += seconds

    def touch(self) -> None:
        """The player did something, or the window needs painting afresh."""
        self._news_at = self._touched_at = self._now
        self.touches += 1

    def compare(self, frame: bytes) -> None:
        now, before, moving = self._now, self._quads, self._moved_at
        self._compared_at = now
        self._quads = quads = [frame[at : at + QUAD.size] for at in range(0, len(frame), QUAD.size)]
        changed = [at for at, (old, new) in enumerate(zip(before, quads, strict=False)) if old != new]
        self._moved_at = {at: then for at, then in moving.items() if now - then < _LONGEST_PAUSE}
        self._moved_at |= dict.fromkeys(changed, now)
        is_other = len(before) != len(quads) or any(before[at][_SHAPE] != quads[at][_SHAPE] for at in changed)
        if is_other or self._moved_at.keys() != moving.keys():
            self._news_at = now
