"""A coroutine on a thread of its own, so that the network never holds up a frame."""

import asyncio
import math
import threading
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

_LONGEST_WAIT = 0.2


def wait_in_steps(wait: Callable[[float], object], seconds: float | None) -> bool:
    """Repeat a wait until it succeeds or the time is up. Windows acts on Ctrl-C only between two of them."""
    end = math.inf if seconds is None else time.monotonic() + seconds
    while not wait(max(0, min(_LONGEST_WAIT, end - time.monotonic()))):
        if time.monotonic() >= end:
            return False
    return True


class LoopThread:
    def __init__(self, work: Callable[[], Coroutine[Any, Any, None]], name: str) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, args=[work], name=name, daemon=True)
        self._over = threading.Event()

    def start(self) -> None:
        self._thread.start()

    def call(self, action: Callable[[], object]) -> None:
        """Have it done on the thread, soon; or never, if the work is over."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(action)

    def wait(self, seconds: float | None) -> bool:
        """Whether the work is over."""
        # Once Ctrl-C has broken into `Thread.join`, Python takes the thread for dead and will not wait again.
        return wait_in_steps(self._over.wait, seconds)

    def _run(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(work())
        finally:
            self._over.set()
