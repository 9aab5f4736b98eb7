"""Hosting a room: the server's life from the first listening to the last goodbye."""

import asyncio
import errno
import socket
import time
from collections.abc import Sequence
from typing import Self

from aiohttp import web

from game.logic.content import Content
from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat, Table
from game.net.addresses import is_answered, plain
from game.net.endpoint import Endpoint
from game.net.guest import Guest
from game.net.invitation import Invitation, own_addresses
from game.net.limits import PORT, Limits
from game.net.loop_thread import LoopThread
from game.net.messages import Plan
from game.net.pictures import PictureFetcher
from game.net.server import Server
from game.net.site import Site
from game.storage.home import Home
from game.storage.tables import ListedTable

EVERYWHERE = "0.0.0.0"
_LIMITS = Limits()


class Host:
    """A room that is open from now until `close`. It has no controls: the leading `Guest` has those.

    with Host(home, Plan(game="landlord")) as host:
        print(host.invitations[0].address, host.code)
        me = host.join([Seat("Mei")])
    """

    def __init__(
        self,
        home: Home,
        table: Plan | ListedTable,
        *,
        bind: str = EVERYWHERE,
        port: int = PORT,
        content: Content | None = None,
        seed: int | None = None,
        limits: Limits = _LIMITS,
    ) -> None:
        """Open a lobby for a plan, or reopen one of `hosted_tables` with its old code and seats.

        Without `content` it deals the installed cards, as their files stand at each new table.
        Port 0 takes any free one. Raises SetupError for a plan, an address or a port that will not do.
        """
        self._server = Server(table, home, limits, content, seed)
        self._home, self._limits, self._closing = home, limits, False
        self._socket = _listen(bind := bind.strip("[]"), port, limits)
        self.code, self.port = self._server.roster.code, int(self._socket.getsockname()[1])
        is_everywhere = plain(self._socket.getsockname()[0]).is_unspecified
        self._own = Invitation("127.0.0.1" if is_everywhere else bind, self.port, self.code)
        addresses = own_addresses(limits.networks) if is_everywhere else [bind]
        self.invitations = [Invitation(address, self.port, self.code) for address in addresses]
        """One for each of this computer's addresses, the likeliest first."""
        self._thread = LoopThread(self._serve, "host")
        self._thread.start()

    def join(self, people: Sequence[Seat], *, watching: bool = False, patient: bool = False) -> Guest:
        """The host's own screen, which leads. A screen that only shows the table joins `watching`.

        At a reopened table it gets back the people that it had.
        """
        token, pictures = self._server.roster.host_token, PictureFetcher(store=self._server.pictures)
        return Guest(self._own, people, token, pictures, watching=watching, patient=patient)

    @property
    def table(self) -> Table | None:
        """The one in play, or left in play when the room closed, unless its game is over."""
        clock = self._server.clock
        return clock.room.table if clock and not clock.room.series.standings.over else None

    def close(self) -> None:
        """Tell the guests and stop listening, in a moment. What is unsaved then shows in `Home.trouble`."""
        self._closing = True

    def wait_closed(self, seconds: float | None = None) -> bool:
        """The one call that blocks: for a headless host, or to let the goodbyes out before exiting."""
        return self._thread.wait(seconds)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
        self.wait_closed()

    async def _serve(self) -> None:
        endpoint = Endpoint(self._server, self._limits)
        app = web.Application(middlewares=[endpoint.check_address])
        app.router.add_get("/ws", endpoint.answer)
        Site(self._server, self._home.cache).add_to(app)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        site = web.SockSite(runner, self._socket)
        await site.start()
        try:
            await self._keep_time()
        finally:
            self._server.close()
            await runner.cleanup()

    async def _keep_time(self) -> None:
        last = time.monotonic()
        while not self._closing:
            before, last = last, time.monotonic()
            self._server.tick(last - before)
            await asyncio.sleep(self._limits.beat_seconds)


def _listen(bind: str, port: int, limits: Limits) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in bind else socket.AF_INET
        address, _, *scope = socket.getaddrinfo(bind, None, family)[0][4]
        ip = plain(str(address))
        if not (ip.is_unspecified or is_answered(str(ip), limits.networks)):
            raise SetupError(
                f"{bind} is not on a private network, so nobody there would be answered. "
                "If you trust that network, host from a shell and name it with --allow."
            )
        is_dual = family == socket.AF_INET6 and ip.is_unspecified
        return socket.create_server((address, port, *scope), family=family, dualstack_ipv6=is_dual)
    except (OSError, OverflowError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is busy. Close the other Cardcade that is hosting, or choose another port."
            ) from None
        raise SetupError(
            f"Cannot listen on {bind}, port {port}. Give one of this computer's own addresses, "
            "and a port from 1024 to 65535."
        ) from None
