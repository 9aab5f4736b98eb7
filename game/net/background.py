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

    def start(self) -> None:
        self._thread.start()

    def call(self, action: Callable[[], object]) -> None:
        """Have it done on the thread, soon; or never, if the work is over."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(action)

    def wait(self, seconds: float | None) -> None:
        self._thread.join(seconds)

    def _run(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(work())
