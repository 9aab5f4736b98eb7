"""Plays scripts one after another, at whatever pace the clock it is given runs."""

from collections import deque

from game.scenes.table.presenter import Script


class Animator:
    def __init__(self) -> None:
        self._scripts: deque[Script] = deque()
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    @property
    def backlog(self) -> int:
        """Scripts that wait behind the one being played."""
        return max(0, len(self._scripts) - 1)

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        while self._scripts and self._wait <= 0:
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            else:
                self._wait += wait
        if not self._scripts:
            self._wait = 0

    def finish(self) -> None:
        self.update(float("inf"))
