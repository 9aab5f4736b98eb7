"""A thread for slow work whose results stay in this process, and that lets the window go on drawing."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Future
from threading import Lock, Thread
from typing import Generic, TypeVar

from game.progress import WATCHED, Progress

T = TypeVar("T")
_TURN_SECONDS = 0.0001
"""A frame gives up the GIL at each call to OpenGL, and by default waits 5 ms to get it back."""


class _Busy:
    """How the interpreter runs while any thread is inside: it takes short turns, and collects no garbage."""

    def __init__(self) -> None:
        self._lock, self._jobs, self._usual_turn = Lock(), 0, sys.getswitchinterval()

    def __enter__(self) -> None:
        with self._lock:
            self._jobs += 1
            sys.setswitchinterval(_TURN_SECONDS)
            gc.disable()  # a job makes many objects and little garbage, and a search for it would drop frames

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._jobs -= 1
            if not self._jobs:
                sys.setswitchinterval(self._usual_turn)
                gc.enable()


BUSY = _Busy()


class Job(Thread, Generic[T]):
    """A call into C holds the GIL until it returns, so the task must make no long one."""

    def __init__(self, task: Callable[[], T], *, daemon: bool = False) -> None:
        super().__init__(name="job", daemon=daemon)
        self.task, self.progress, self.outcome = task, Progress(), Future[T]()

    def run(self) -> None:
        WATCHED.set(self.progress)
        with BUSY:
            self.work()

    def work(self) -> None:
        try:
            self.outcome.set_result(self.task())
        except Exception as error:
            self.outcome.set_exception(error)
