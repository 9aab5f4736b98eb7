"""A bare WebSocket client, for saying what no Guest would, and for recording all that comes back."""

import asyncio
import hashlib
import json
from contextlib import AsyncExitStack, ExitStack

import aiohttp

from game.net.messages import VERSION, Recorded
from tests.net.parties import PATIENCE


def token_of(name):
    return hashlib.sha256(name.encode()).hexdigest()[:32]


class Wire(ExitStack):
    """It reads only while a test waits on it."""

    def __init__(self, host, **headers):
        super().__init__()
        self.heard, self._code = [], host.code
        with ExitStack() as stack:
            self._run = stack.enter_context(asyncio.Runner(loop_factory=asyncio.new_event_loop)).run
            self._open = AsyncExitStack()
            stack.callback(lambda: self._run(self._open.aclose()))
            self._socket = self._run(self._connect(host.port, headers))
            self.push(stack.pop_all())

    async def _connect(self, port, headers):
        session = await self._open.enter_async_context(aiohttp.ClientSession())
        return await session.ws_connect(f"ws://127.0.0.1:{port}/ws", headers=headers)

    def hello(self, name, **changes):
        hello = {"version": VERSION, "code": self._code, "token": token_of(name), "people": [{"name": name}]}
        self.send("hello", **hello | changes)
        return self

    def send(self, kind, **fields):
        self.send_raw(json.dumps({"type": kind, **fields}))

    def send_raw(self, data):
        self._run(self._socket.send_str(data) if isinstance(data, str) else self._socket.send_bytes(data))

    def next(self, *kinds):
        """The next message of one of these kinds; None if the host hangs up first."""
        for _ in range(10_000):
            frame = self._run(self._socket.receive(PATIENCE))
            if frame.type != aiohttp.WSMsgType.TEXT:
                return None
            self.heard.append(json.loads(frame.data))
            if self.heard[-1]["type"] in kinds:
                return self.heard[-1]
        raise AssertionError(f"no {kinds} came")

    @property
    def reason(self):
        return self.next("goodbye", "refused")["reason"]


def forfeited(evening, host):
    """A client who has given up a Sorcery duel against a bot, and the record that it was then sent."""
    wire = evening.enter_context(Wire(host)).hello("Tom")
    wire.send("start")
    while (changed := wire.next("changed"))["updates"][0]["view"]["turn"] != 0:
        pass
    wire.send("play", at=changed["at"], move="forfeit")
    return wire, Recorded(**wire.next("recorded"))
