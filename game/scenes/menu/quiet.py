"""How long the menu has gone without a sign of anyone."""

from game.ui.rest import Rest

BEFORE_A_DEMO = 60


class Quiet:
    def __init__(self, rest: Rest) -> None:
        self._rest, self._touches = rest, rest.touches
        self._seconds = 0.0
        self._has_had_a_demo = False
        """One is shown for each absence, so that a window left alone comes to rest."""

    @property
    def is_broken(self) -> bool:
        rest = self._rest
        return rest.touches != self._touches or not (rest.is_focused and rest.is_shown)

    def calls_for_a_demo(self, seconds: float) -> bool:
        if self.is_broken:
            self._touches, self._seconds, self._has_had_a_demo = self._rest.touches, 0, False
        self._seconds += seconds
        is_due = self._seconds >= BEFORE_A_DEMO and not self._has_had_a_demo
        self._has_had_a_demo |= is_due
        return is_due
