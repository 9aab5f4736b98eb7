"""What a guest has yet to send. Pasted chat goes at a pace that the host accepts, and holds up no move."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from game.net.limits import CHAT_PACE, RateLimit
from game.net.messages import React, Request, Say


class Outbox:
    def __init__(self) -> None:
        self.chat: deque[Request] = deque()
        self._others: deque[Request] = deque()
        self._pace = RateLimit(CHAT_PACE, 1)
        self._added = asyncio.Event()

    def put(self, request: Request) -> None:
        """From any thread, which must then have `wake` called on the network's."""
        (self.chat if isinstance(request, Say | React) else self._others).append(request)

    def wake(self) -> None:
        self._added.set()

    async def take(self) -> Request:
        while True:
            if self.chat and self._pace.remains(time.monotonic()):
                self._pace.spend()
                return self.chat.popleft()
            if self._others:
                return self._others.popleft()
            self._added.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(1 / CHAT_PACE if self.chat else None):
                    await self._added.wait()
