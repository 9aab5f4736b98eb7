"""The host's WebSocket: who is let in, and how much each may say and leave unread."""

import asyncio
import ipaddress
import secrets
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from game.logic.errors import SetupError
from game.net import messages as m
from game.net.addresses import is_answered, plain
from game.net.limits import HEARTBEAT, MAX_MESSAGE, MAX_REPORT, Limits, RateLimit
from game.net.roster import Member
from game.net.server import Server

_PARTING_SECONDS = 1
_FLOOD_PAUSE = 0.005
"""After each message over the limit, so that a flood leaves the host time for the others."""


class _SocketClient:
    """Reports queue here, so that a slow client holds up nobody but itself."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse, limits: Limits) -> None:
        self._transport, self._socket, self._limits = request.transport, socket, limits
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self.writer = asyncio.create_task(self._write())

    def send(self, report: m.Report) -> None:
        if len((text := report.model_dump_json()).encode()) >= MAX_REPORT:
            self.hang_up(m.Goodbye(reason=m.TOO_LARGE))
        elif self._outbox.qsize() < self._limits.backlog:
            self._outbox.put_nowait(text)
        else:
            self._cut()

    def hang_up(self, goodbye: m.Goodbye | None = None) -> None:
        if goodbye:
            self.send(goodbye)
        self._outbox.put_nowait(None)
        asyncio.get_running_loop().call_later(_PARTING_SECONDS, self._cut)

    async def texts(self) -> AsyncIterator[str]:
        """Those within the limits; the rest are refused. Raises BadMessage for what is not text."""
        most = self._limits.messages_a_second
        limit = RateLimit(most, 1)
        async for frame in self._socket:
            if not limit.remains(time.monotonic()):
                if frame.type == WSMsgType.TEXT:
                    self._refuse(frame.data, f"The limit is {most} messages a second.")
                await asyncio.sleep(_FLOOD_PAUSE)
                continue
            limit.spend()
            if frame.type == WSMsgType.PING:
                await self._socket.pong(frame.data)
            elif frame.type == WSMsgType.BINARY:
                raise m.BadMessage("Messages must be text.")
            elif frame.type == WSMsgType.TEXT and len(frame.data.encode()) > MAX_MESSAGE:
                self._refuse(frame.data, m.TOO_LONG)
            elif frame.type == WSMsgType.TEXT:
                yield frame.data

    def _refuse(self, text: str, why: str) -> None:
        what = ""
        with suppress(m.BadMessage):
            request = m.read_request(text)
            what = request.text if isinstance(request, m.Say) else request.type
        self.send(m.Refused(reason=m.not_sent(what, why)))

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_str(text)
            await self._socket.close()

    def _cut(self) -> None:
        if self._transport:
            self._transport.abort()


class Endpoint:
    def __init__(self, server: Server, limits: Limits) -> None:
        self._server, self._limits = server, limits
        self._open = 0
        self._guesses: dict[str | None, RateLimit] = defaultdict(
            lambda: RateLimit(limits.guesses_a_minute, 60)
        )

    @web.middleware
    async def check_address(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """It stands before every route."""
        if is_answered(request.remote, self._limits.networks):
            return await handler(request)
        refusal = web.Response(status=web.HTTPForbidden.status_code, text=m.NOT_NEARBY)
        refusal.force_close()
        return refusal

    async def answer(self, request: web.Request) -> web.WebSocketResponse:
        if not _from_own_page(request):
            raise web.HTTPForbidden(text="Only the host's own page may connect. Scan its QR code.")
        # Pings are answered by hand so that they count as messages. A message a little too long is read,
        # to be told the limit; at one far too long, aiohttp hangs up unread.
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT, autoping=False, compress=False, max_msg_size=4 * MAX_MESSAGE
        )
        try:
            await socket.prepare(request)
        except ConnectionError:  # the guest gave up during the handshake
            raise web.HTTPBadRequest from None
        client = _SocketClient(request, socket, self._limits)
        self._open += 1
        try:
            await self._converse(client, request)
        except (m.BadMessage, SetupError) as refusal:
            client.hang_up(m.Goodbye(reason=str(refusal)))
        except (TimeoutError, StopAsyncIteration, ConnectionError):
            pass  # it never said hello, or is no longer there to be told anything
        finally:
            self._open -= 1
            client.hang_up()
        await client.writer
        return socket

    async def _converse(self, client: _SocketClient, request: web.Request) -> None:
        own, *_ = request.get_extra_info("sockname") or [""]
        address = address_elsewhere(request.remote or "", own)
        if self._open > self._limits.connections:
            full = f"The room is full: it takes {self._limits.connections} connections. Try again later."
            client.hang_up(m.Goodbye(reason=full, final=False))
            return
        texts = client.texts()
        async with asyncio.timeout(self._limits.hello_seconds):
            hello = m.read_hello(await anext(texts))
        self._check_code(hello, request.remote)
        member = self._server.admit(hello, client, address)
        try:
            async for text in texts:
                self._pass_on(text, member, client)
        finally:
            self._server.lose(member, client)

    def _pass_on(self, text: str, member: Member, client: _SocketClient) -> None:
        try:
            self._server.hear(member, client, m.read_request(text))
        except m.BadMessage as refusal:
            client.send(m.Refused(reason=str(refusal)))

    def _check_code(self, hello: m.Hello, address: str | None) -> None:
        roster, guesses = self._server.roster, self._guesses[address]
        if roster.holder_of(hello.token) or secrets.compare_digest(hello.token, roster.host_token):
            return
        if not guesses.remains(time.monotonic()):
            raise SetupError("Too many wrong codes. Wait a minute, then try again.")
        if not secrets.compare_digest(hello.code.upper().encode(), roster.code.encode()):
            guesses.spend()
            raise SetupError("That is not this room's code. Look for the four letters on the host's screen.")


def address_elsewhere(client: str, own: str) -> str:
    """The client's address; empty on the host's own computer, where it tells no guest from another."""
    return "" if client == own else str(plain(client))


def _from_own_page(request: web.Request) -> bool:
    """Only browsers send an origin. A public name is refused too: any site can point its own at this host."""
    origin = request.headers.get("Origin")
    if origin is None:
        return True
    name = request.url.host or ""
    with suppress(ValueError):
        name = "localhost" if ipaddress.ip_address(name) else name
    return origin == f"http://{request.host}" and ("." not in name or name.endswith(".local"))
