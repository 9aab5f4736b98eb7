"""Where bots and hints are thought out: in the shared worker, which is left alone for a while once lost."""

import json
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from threading import RLock
from typing import Any, Generic, TypeVar

from game.bots.bot import FALLBACK_LEVEL, decide
from game.logic.engines import rules_with
from game.logic.kernel.codec import dump, load
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import AnyRules, Rules
from game.logic.kernel.view import View
from game.worker import Worker, WorkerLost

T = TypeVar("T")
_RULES_KEPT = 4


@cache
def shared_worker() -> Worker:
    """For the short jobs of bots and hints. Long work takes a Worker of its own, which it can stop."""
    return Worker()


@dataclass(frozen=True)
class SentRules:
    """An argument that reaches a worker as the Rules, built once there so that their caches last."""

    rules: AnyRules

    def __reduce__(self) -> tuple[object, ...]:
        return _built, (_written(self.rules),)


@lru_cache(_RULES_KEPT)
def _written(rules: AnyRules) -> str:
    pack = dump(rules.pack)
    del pack["images"]  # a mod's may be megabytes, and no bot looks at them
    return json.dumps([dump(rules.game), rules.seats, dump(rules.options), pack])


@lru_cache(_RULES_KEPT)
def _built(written: str) -> AnyRules:
    game, seats, options, pack = json.loads(written)
    return rules_with(load(Game, game), seats, options, load(Pack, pack))


class Thinker:
    PATIENCE = 10.0
    """Seconds for one thought, which on a usual machine takes less than one."""
    REST = 15.0
    """Seconds from a loss until another worker is tried, so that a broken one does not hold up every move."""

    def __init__(self) -> None:
        self.uses_worker = True
        """False for whatever keeps a clock of its own. Each thought is then had here, as it is needed."""
        self._lost_at = -math.inf
        self._waiting: set[Future[Any]] = set()
        self._lock = RLock()

    def prepare(self, rules: AnyRules) -> None:
        """Have the worker started, and holding these rules, before it is needed."""
        if self.uses_worker:
            self.submit(_learn, rules)

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """The future is cancelled if the worker is lost before its turn, or has been lately."""
        with self._lock:
            if time.monotonic() < self._lost_at + self.REST:
                refused: Future[T] = Future()
                refused.cancel()
                return refused
            sent = [SentRules(each) if isinstance(each, Rules) else each for each in arguments]
            future = shared_worker().submit(function, *sent, patience=self.PATIENCE)
            self._waiting.add(future)
            future.add_done_callback(self._note_end)
            return future

    def _note_end(self, future: Future[Any]) -> None:
        failure = None if future.cancelled() else future.exception()
        with self._lock:
            self._waiting.discard(future)
            if isinstance(failure, WorkerLost):
                self._lost_at = time.monotonic()
                for waiting in list(self._waiting):
                    waiting.cancel()
            elif failure:
                logging.getLogger(__name__).error("A bot failed to think", exc_info=failure)


THINKER = Thinker()


def _learn(rules: AnyRules) -> None:
    """Being called is all: it takes this module's imports, and the rules, to the worker."""


class Thought(Generic[T]):
    """A call that is under way in the worker, and what to do here instead if nothing comes of it."""

    def __init__(self, function: Callable[..., T], *arguments: object, instead: Callable[[], T]) -> None:
        self._here, self._instead = partial(function, *arguments), instead
        self._future = THINKER.submit(function, *arguments) if THINKER.uses_worker else None
        self.fell_back = False

    @property
    def is_ready(self) -> bool:
        return self._future is None or self._future.done()

    def result(self) -> T:
        """Waits until it is ready."""
        if self._future is None:
            return self._here()
        with suppress(CancelledError):
            if self._future.exception() is None:
                return self._future.result()
        self.fell_back = True
        return self._instead()

    def drop(self) -> None:
        if self._future:
            self._future.cancel()


def ponder(rules: AnyRules, view: View, level: str, seed: int, style: str = "") -> Thought[Move]:
    """A bot's move. Without the worker, any level but `expert` can make the same one here."""
    quick = FALLBACK_LEVEL if level == "expert" else level
    return Thought(
        decide, rules, view, level, seed, style, instead=partial(decide, rules, view, quick, seed, style)
    )
