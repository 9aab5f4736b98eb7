"""Whether anyone has come since the demo began."""

from game.ui.rest import Rest


class Quiet:
    def __init__(self, rest: Rest) -> None:
        self._rest, self._touches = rest, rest.touches

    @property
    def is_broken(self) -> bool:
        rest = self._rest
        return rest.touches != self._touches or not (rest.is_focused and rest.is_shown)
