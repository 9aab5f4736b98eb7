"""Many games, played a few at a time in other processes, and the tallies that they add up to."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, Self

from game.analysis.simulation import wilson_interval
from game.worker import Worker, WorkerLost

_PROCESSES = max(1, min(4, (os.cpu_count() or 1) - 1))
"""One core is left for the window."""


@dataclass
class Tally:
    name: str
    wins: int = 0
    games: int = 0
    draws: int = 0

    def add(self, has_won: bool) -> None:
        self.wins += has_won
        self.games += 1

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0

    @property
    def ci95(self) -> tuple[float, float]:
        return wilson_interval(self.win_rate, self.games) if self.games else (0, 1)

    def against(self, rate: float) -> int:
        """1 if it is surely above that rate, -1 if it is surely below, and 0 if these games cannot tell."""
        low, high = self.ci95
        return (low > rate) - (high < rate)


class Bout(NamedTuple):
    games: int
    play: Callable[[], Any]
    """Called in another process."""
    tally: Callable[[Any], object]
    """Called in this one, with what came of that."""


class Study:
    """It starts at once. Its bouts are tallied in order, so a seed gives the same figures on any machine."""

    def __init__(self, bouts: Iterator[Bout], total: int) -> None:
        """A bout is asked for only just before it is needed, so it may depend on what is known by then."""
        self.played, self.total = 0, total
        self._bouts, self._worker = bouts, Worker(_PROCESSES)
        self._begun = deque[tuple[Bout, Future[Any]]]()
        self._begin(3 * _PROCESSES)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def is_running(self) -> bool:
        return bool(self._begun)

    def collect(self, patience: float | None = None) -> Iterator[int]:
        """Tally the bouts as they end, telling how many games each had, until one takes too long to come."""
        while self._begun:
            bout, result = self._begun[0]
            try:
                bout.tally(result.result(patience))
            except TimeoutError:
                return
            except WorkerLost:
                self.total -= bout.games
            else:
                self.played += bout.games
                yield bout.games
            self._begun.popleft()
            self._begin(1)
        self.stop()

    def stop(self) -> None:
        """The games already tallied stand."""
        self._begun.clear()
        self._worker.stop()

    def _begin(self, bouts: int) -> None:
        self._begun += ((bout, self._worker.submit(bout.play)) for bout in islice(self._bouts, bouts))
