"""A thread for slow work whose results stay in this process, and that lets the window go on drawing."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Generic, TypeVar

from game.progress import WATCHED, Progress

T = TypeVar("T")
_TURN_SECONDS = 0.0001
"""A frame gives up the GIL at each call to OpenGL, and by default waits 5 ms to get it back."""


class Job(Thread, Generic[T]):
    """One at a time. A call into C holds the GIL until it returns, so the task must make no long one."""

    def __init__(self, task: Callable[[], T]) -> None:
        super().__init__(name="job")
        self.task, self.progress, self.outcome = task, Progress(), Future[T]()

    def run(self) -> None:
        WATCHED.set(self.progress)
        usual_turn = sys.getswitchinterval()
        sys.setswitchinterval(_TURN_SECONDS)
        gc.disable()  # loading makes many objects and little garbage, and a search for it would drop frames
        try:
            self.work()
        finally:
            sys.setswitchinterval(usual_turn)
            gc.enable()

    def work(self) -> None:
        try:
            self.outcome.set_result(self.task())
        except Exception as error:
            self.outcome.set_exception(error)
