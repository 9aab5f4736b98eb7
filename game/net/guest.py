"""One screen's place in a room: it joins, keeps up with the lobby and chat, and comes back when cut off."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from http import HTTPStatus
from typing import Self, TypeVar

import aiohttp
from pydantic import ValidationError

from game.logic.english import counted
from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat
from game.net import messages as m
from game.net.finished_deals import keep_deal
from game.net.invitation import Invitation
from game.net.limits import CHAT_KEPT, CHAT_PACE, HEARTBEAT, MAX_CHAT, MAX_MESSAGE, MAX_REPORT, RateLimit
from game.net.loop_thread import LoopThread, wait_in_steps
from game.net.pictures import PictureFetcher
from game.net.remote import RemoteConnection
from game.net.saved_seats import token_for
from game.storage.home import Home

T = TypeVar("T")
_CONNECT_SECONDS, _FIRST_TRIES = 3, 3
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0
_PARTING_SECONDS = 1
_LOST = "The host is out of reach. Trying again: your seat is kept, even if they must reopen the table."
_GARBLED = "The host sent something that this Cardcade cannot read. Update both to the same version."


class Status(Enum):
    JOINING = auto()
    JOINED = auto()
    RECONNECTING = auto()
    ENDED = auto()


class _Outbox:
    """What has yet to be sent. Pasted chat goes at a pace that the host accepts, and holds up no move."""

    def __init__(self) -> None:
        self.chat: deque[m.Request] = deque()
        self._others: deque[m.Request] = deque()
        self._pace = RateLimit(CHAT_PACE, 1)
        self.added = asyncio.Event()

    def put(self, request: m.Request) -> None:
        """From any thread, which must then have `added` set on the network's."""
        (self.chat if isinstance(request, m.Say | m.React) else self._others).append(request)

    async def take(self) -> m.Request:
        while True:
            if self.chat and self._pace.remains(time.monotonic()):
                self._pace.spend()
                return self.chat.popleft()
            if self._others:
                return self._others.popleft()
            self.added.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(1 / CHAT_PACE if self.chat else None):
                    await self.added.wait()


class Guest:
    """Read its attributes each frame; they are replaced whole, never changed. Only `wait` and `with` block.

    Requests return at once. What they achieve shows in `lobby`; if they are refused, `take_notices` says why.
    """

    def __init__(
        self,
        to: Invitation,
        people: Sequence[Seat],
        token: str,
        pictures: PictureFetcher,
        *,
        home: Home | None = None,
        watching: bool = False,
        patient: bool = False,
    ) -> None:
        """Use `Guest.join` or `Host.join`. The host's own screen has no need of a `home`."""
        self.status = Status.JOINING
        self.problem = ""
        """While reconnecting or once ended: what is wrong and what to do, in words for the player."""
        self.lobby: m.Lobby | None = None
        self.chat: tuple[m.ChatLine, ...] = ()
        """The latest lines, reactions among them, oldest first."""
        self.connection: RemoteConnection | None = None
        """The table in play, for a scene or a sitting to hold. A new table brings a new one."""
        self.patient, self.refusals = patient, 0
        self.invitation, self.pictures, self._home = to, pictures, home
        device = token_for(home, to.code) if home else ""
        self._hello = _checked(
            lambda: m.Hello(
                code=to.code, token=token, device=device, people=_named(people), watching=watching
            )
        )
        self._notices: deque[str] = deque(maxlen=CHAT_KEPT)
        self._unread: deque[m.ChatLine] = deque(maxlen=CHAT_KEPT)
        self._news = threading.Condition()
        self._outbox = _Outbox()
        self._leaving = asyncio.Event()
        self._thread = LoopThread(self._run, "guest")
        self._thread.start()

    @classmethod
    def join(
        cls,
        home: Home,
        address: str,
        code: str,
        people: Sequence[Seat],
        *,
        watching: bool = False,
        patient: bool = False,
    ) -> Self:
        """Start joining. The same people from the same home get their seats back, even after a crash.

        `patient` is for a terminal, which needs no pictures: see RemoteConnection.
        Raises SetupError for a malformed address or name.
        """
        to = Invitation.read(address, code)
        token = token_for(home, to.code, (seat.name for seat in people))
        pictures = PictureFetcher(home.cache / "pictures")
        return cls(to, people, token, pictures, home=home, watching=watching, patient=patient)

    @property
    def leads(self) -> bool:
        """Whether this screen may `arrange`, `start`, `remove` and `adjourn`."""
        return (lobby := self.lobby) is not None and lobby.leader == lobby.you

    def sit(self, people: Sequence[Seat], *, watching: bool = False) -> None:
        """Change who is at this screen, or whether they play. Raises SetupError for too long a name."""
        self.request(_checked(lambda: m.Sit(people=_named(people), watching=watching)))

    def ready(self, ready: bool = True) -> None:
        self.request(m.Ready(ready=ready))

    def say(self, text: str) -> None:
        """Raises SetupError for too long a line, or if too many are waiting."""
        if self.chat_waiting >= CHAT_KEPT:
            raise SetupError(m.not_sent(text, f"{counted(CHAT_KEPT, 'line')} are waiting to go."))
        try:
            self.request(m.Say(text=text))
        except ValidationError:
            raise SetupError(m.not_sent(text, f"A line can have {MAX_CHAT} characters at most.")) from None

    def react(self, emoji: m.Reaction) -> None:
        self.request(m.React(emoji=emoji))

    @property
    def chat_waiting(self) -> int:
        """How many lines have yet to be sent."""
        return len(self._outbox.chat)

    def arrange(self, plan: m.Plan) -> None:
        self.request(m.Arrange(plan=plan))

    def start(self) -> None:
        self.request(m.Start())

    def remove(self, member: m.Presence) -> None:
        self.request(m.Remove(member=member.id))

    def adjourn(self) -> None:
        """Take everyone back to the lobby. The table stays saved."""
        self.request(m.Adjourn())

    def leave(self) -> None:
        """A bot takes over any seats at once; joining again gets them back."""
        self.request(m.Leave())
        self.hang_up()

    def hang_up(self) -> None:
        """Go without giving up any seat, as the host's own screen does when its room closes."""
        self._thread.call(self._leaving.set)

    def request(self, request: m.Request) -> None:
        if len(request.model_dump_json().encode()) > MAX_MESSAGE:
            self._hear(m.Refused(reason=m.not_sent(request.type, m.TOO_LONG)))
        else:
            self._outbox.put(request)
            self._thread.call(self._outbox.added.set)

    def take_chat(self) -> list[m.ChatLine]:
        """The lines that have come since this was last called."""
        return _drain(self._unread)

    def take_notices(self) -> list[str]:
        """Refusals and trouble with the line, each once. The connection's come from the same queue."""
        return _drain(self._notices)

    @property
    def has_notices(self) -> bool:
        return bool(self._notices)

    def wait(self, until: Callable[[], object], seconds: float | None = None) -> bool:
        """Block until that holds, the guest has ended or the time is up; say whether it holds."""
        with self._news:
            step = partial(self._news.wait_for, lambda: until() or self.status == Status.ENDED)
            wait_in_steps(step, seconds)
            return bool(until())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.leave()
        self._thread.wait(2 * _PARTING_SECONDS)

    # The rest runs on the network's thread.

    async def _run(self) -> None:
        async with aiohttp.ClientSession() as session:
            connecting = asyncio.create_task(self._keep_connecting(session))
            connecting.add_done_callback(lambda _: self._leaving.set())
            fetching = asyncio.create_task(self.pictures.run(session, self.invitation))
            await self._leaving.wait()
            fetching.cancel()
            await asyncio.wait([connecting], timeout=_PARTING_SECONDS if self.status == Status.JOINED else 0)
            connecting.cancel()
            self._become(Status.ENDED, "You have left the room.")
            with suppress(asyncio.CancelledError):
                await connecting

    async def _keep_connecting(self, session: aiohttp.ClientSession) -> None:
        tries = 0
        while self.status != Status.ENDED:
            try:
                await self._converse(session)
            except (aiohttp.ClientError, OSError) as error:
                if isinstance(error, aiohttp.WSServerHandshakeError) and error.status == HTTPStatus.FORBIDDEN:
                    self._become(Status.ENDED, m.NOT_NEARBY)
            except ValueError:
                self._become(Status.ENDED, _GARBLED)
            tries = 0 if self.status == Status.JOINED else tries + 1
            if self.status == Status.JOINED:
                self._become(Status.RECONNECTING, _LOST)
            elif self.status == Status.JOINING and tries == _FIRST_TRIES:
                self._become(
                    Status.ENDED,
                    f"No Cardcade room answers at {self.invitation.address}. "
                    "Check the address on the host's screen, "
                    "that you are on the same network, and that the host's firewall lets Cardcade in.",
                )
            await asyncio.sleep(min(_LONGEST_PAUSE, _FIRST_PAUSE * (1 + tries) ** 2))

    async def _converse(self, session: aiohttp.ClientSession) -> None:
        async with asyncio.timeout(_CONNECT_SECONDS):
            url = self.invitation.url("ws")
            socket = await session.ws_connect(url, heartbeat=HEARTBEAT, max_msg_size=MAX_REPORT)
        async with socket:
            await socket.send_str(self._hello.model_dump_json())
            writer = asyncio.create_task(self._write(socket))
            try:
                await self._read(socket)
            finally:
                writer.cancel()

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        unshown: list[m.Report] = []
        async for frame in socket:
            if frame.type == aiohttp.WSMsgType.TEXT:
                unshown.append(report := m.read_report(frame.data))
                if isinstance(report, m.Recorded) and self._home:
                    await asyncio.to_thread(keep_deal, self._home, report, self.pictures.images)
                    self.request(m.Kept(deal=report.deal))
                while unshown and not (isinstance(report, m.Changed) and report.record_follows):
                    self._hear(unshown.pop(0))
            elif getattr(frame.data, "code", None) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG:
                self._become(Status.ENDED, m.TOO_LARGE)  # it would be as large the next time

    async def _write(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(aiohttp.ClientError, OSError):
            while True:
                try:
                    async with asyncio.timeout(HEARTBEAT / 2):
                        request = await self._outbox.take()
                except TimeoutError:
                    await socket.pong()  # unasked, since the host's ping may be stuck behind a long message
                else:
                    await socket.send_str(request.model_dump_json())

    def _hear(self, report: m.Report) -> None:
        with self._news:
            self._take(report)
            self._news.notify_all()

    def _take(self, report: m.Report) -> None:
        match report:
            case m.Lobby():
                if report.you not in (member.id for member in report.members):
                    raise m.BadMessage("a lobby without its reader")
                self.lobby = report
                self._become(Status.JOINED, "")
                if not report.playing:
                    self._close_table()
            case m.Chat(lines=lines):
                known = {line.id for line in self.chat}
                fresh = [line for line in lines if line.id not in known]
                self.chat = (*self.chat, *fresh)[-CHAT_KEPT:]
                self._unread += fresh
            case m.Changed(seating=seating):
                if seating and not self.patient:
                    self.pictures.expect(seating.pack)
                if self.connection and (seating is None or seating.table.id == self.connection.table.id):
                    self.connection.arrive(report)
                elif seating:
                    self._close_table()
                    self.connection = RemoteConnection(self, seating, report)
                if self.connection:
                    self.pictures.see(self.connection.rules.pack, report.updates)
            case m.Refused(reason=reason):
                self._notices.append(reason)
                self.refusals += 1
            case m.Goodbye(reason=reason, final=final):
                self._become(Status.ENDED if final or not self.lobby else Status.RECONNECTING, reason)

    def _become(self, status: Status, problem: str) -> None:
        with self._news:
            if self.status not in (status, Status.ENDED):
                self.problem, self.status = problem, status
                if problem:
                    self._notices.append(problem)
                if status == Status.ENDED:
                    self._close_table()
                self._news.notify_all()

    def _close_table(self) -> None:
        if self.connection:
            self.connection.closed, self.connection = True, None


def _named(people: Sequence[Seat]) -> tuple[m.Person, ...]:
    return tuple(m.Person(name=seat.name, avatar=seat.avatar) for seat in people)


def _checked(make: Callable[[], T]) -> T:
    try:
        return make()
    except ValidationError as error:
        raise SetupError(m.complaint(error)) from None


def _drain(queue: deque[T]) -> list[T]:
    return [queue.popleft() for _ in range(len(queue))]
