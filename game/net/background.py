"""A coroutine on a thread of its own, so that the network never holds up a frame."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any


class Background:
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

    def wait(self, seconds: float | None) -> None:
        # Once Ctrl-C has broken into `Thread.join`, Python takes the thread for dead and will not wait again.
        self._over.wait(seconds)

    def _run(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(work())
        finally:
            self._over.set()
