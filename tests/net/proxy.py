"""A bad network on loopback: it splits and delays what it carries, and now and then cuts the line."""

import asyncio
import socket
from contextlib import suppress
from random import Random

from game.net.loop_thread import LoopThread


class Proxy:
    def __init__(self, to_port, seed=0):
        self.cut_chance, self.cuts, self.down = 0, 0, False
        self.carried, self.bytes_a_second = 0, None
        """All its connections share the one speed."""
        self._air = asyncio.Lock()
        self._to_port, self._random, self._writers = to_port, Random(seed), set()
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.port = self._socket.getsockname()[1]
        self._done = asyncio.Event()
        self._thread = LoopThread(self._serve, "proxy")
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._thread.call(self._done.set)
        self._thread.wait(5)

    def go_down(self):
        self.down = True
        self._thread.call(lambda: [writer.transport.abort() for writer in self._writers])

    async def _serve(self):
        server = await asyncio.start_server(self._carry, sock=self._socket)
        await self._done.wait()
        server.close()

    async def _carry(self, near_reader, near):
        writers = [near]
        with suppress(OSError, asyncio.CancelledError):
            if not self.down:
                far_reader, far = await asyncio.open_connection("127.0.0.1", self._to_port)
                writers.append(far)
                self._writers.update(writers)
                pumps = map(asyncio.create_task, [self._pump(near_reader, far), self._pump(far_reader, near)])
                await asyncio.wait(list(pumps), return_when=asyncio.FIRST_COMPLETED)
        for writer in writers:
            writer.close()
        self._writers.difference_update(writers)

    async def _pump(self, reader, writer):
        chance = self._random
        with suppress(OSError):
            while data := await reader.read(65536):
                self.carried += len(data)
                if self.bytes_a_second:
                    async with self._air:
                        await asyncio.sleep(len(data) / self.bytes_a_second)
                split = chance.randrange(len(data))
                writer.write(data[:split])
                await asyncio.sleep(chance.choice([0, 0, 0.001, 0.005]))
                if chance.random() < self.cut_chance:
                    self.cuts += 1
                    return
                writer.write(data[split:])
                await writer.drain()
