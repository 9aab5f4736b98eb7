"""A Connection to a table on another computer, or on this one's host thread."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from typing import Protocol

from game.logic.engines import rules_with
from game.logic.errors import IllegalMove
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move
from game.logic.match import Match
from game.net.limits import MAX_CHAT
from game.net.messages import BadMessage, Changed, NextDeal, Play, Request, Seating, viewers
from game.room.connection import Purpose, Update

_SOON = 0.05


class Link(Protocol):
    """What a connection needs of its guest."""

    problem: str
    patient: bool
    refusals: int

    @property
    def has_notices(self) -> bool: ...

    def request(self, request: Request) -> None: ...

    def take_notices(self) -> list[str]: ...

    def wait(self, until: Callable[[], object], seconds: float | None = None) -> bool: ...


class RemoteConnection:
    """Get one from `Guest.connection`. It lasts for the table's life, through any number of reconnections.

    Nothing here blocks. `send` raises for a move that the seat can see is illegal; if the host refuses one,
    as when the table changed first, that comes later through `take_notices`.
    For a `patient` guest, such as a terminal, `send`, `tick` and `next_deal` wait for the host's next word
    instead, and raise EOFError once the table is no more.
    """

    purpose: Purpose = "play"

    def __init__(self, link: Link, seating: Seating, first: Changed) -> None:
        self.table, self.people = seating.table, seating.people
        self.rules = rules_with(seating.game, len(self.table.seats), seating.options, seating.pack)
        self.closed = False
        """Whether the room has gone back to its lobby, or the guest is out of it."""
        self._link = link
        self._arrived: deque[tuple[str, tuple[Update, ...]]] = deque()
        self._history: tuple[Event, ...] = ()
        self.arrive(first)
        self._at, self._updates = self._arrived[0]
        """The position that the interface has been given, which its moves are chosen in."""
        self._viewer = viewers(self.people)[0]
        self._looked = False
        self._unanswered: tuple[str, int] | None = None

    def arrive(self, change: Changed) -> None:
        """Called on the network's thread. Raises ValueError if the change does not fit the table."""
        self._check(change)
        self._history = history = self._history[: change.kept] + change.told
        updates = tuple(replace(each, view=replace(each.view, history=history)) for each in change.updates)
        self._clock = time.monotonic(), change.waited, change.seconds_left
        self._arrived.append((change.at, updates))

    def _check(self, change: Changed) -> None:
        seats = list(range(self.rules.seats))
        if [update.view.seat for update in change.updates] != [*viewers(self.people)]:
            raise BadMessage("views for other seats")
        for update in change.updates:
            view, points = update.view, (update.standings.tally, *(update.standings.scores or ()))
            shown = chain(view.hand, view.pile, *view.open_hands, *(move.cards for move in view.legal_moves))
            if (
                view.game != self.rules.game.id
                or sorted(view.order) != seats
                or {len(view.hand_sizes), *map(len, points)} != {len(seats)}
                or not {view.seat, view.turn} <= {None, *seats}
                or not self.rules.faces.keys() >= set(shown)
            ):
                raise BadMessage("a view that does not fit its table")

    @property
    def bot_due(self) -> float | None:
        """Whoever plays elsewhere is as a bot to this screen, and may act at any moment."""
        return None if self._updates[0].view.turn in (None, *self.people) else _SOON

    @property
    def is_behind(self) -> bool:
        """Whether an update or a notice is waiting."""
        return bool(self._arrived) or self._link.has_notices

    @property
    def waited(self) -> float:
        since, waited, _ = self._clock
        return max(0, waited + time.monotonic() - since)

    @property
    def seconds_left(self) -> float | None:
        """On the turn timer, if one is running."""
        since, _, left = self._clock
        return None if left is None else max(0, left - (time.monotonic() - since))

    def receive(self) -> Update | None:
        looked, self._looked = self._looked, False
        if not looked:
            if not self._arrived:
                return None
            deal = self._updates[0].standings.deal
            self._at, self._updates = self._arrived.popleft()
            self._unanswered = None
            if len(self.people) > 1 and self._updates[0].standings.deal != deal:
                self._viewer = None
        update = self._update_for(self._viewer)
        return replace(update, events=()) if looked else update

    def look(self, seat: int | None) -> None:
        if seat is not None:
            self._person_in(seat)
        self._viewer, self._looked = seat, True

    def send(self, seat: int, move: Move | str) -> None:
        person, link = self._person_in(seat), self._link
        if self.closed or link.problem:
            self._await_news()
            raise IllegalMove(link.problem or "This table has closed.")
        if len(str(move)) > MAX_CHAT:
            raise IllegalMove(f"A move can have {MAX_CHAT} characters at most.")
        view = self._update_for(seat).view
        if move not in view.legal_moves:  # a seat's view is enough to say at once what is wrong
            Match(self.rules, self.rules.guess(view, Dice(0))).checked(seat, move)
        if self._unanswered == (self._at, link.refusals):
            return  # a double click
        self._unanswered = self._at, link.refusals
        link.request(Play(at=self._at, move=str(move), person=person))
        self._await_news()
        if link.patient and not self._arrived and (notices := link.take_notices()):
            raise IllegalMove(" ".join(notices))

    def tick(self, seconds: float) -> None:
        """The host keeps the time."""
        if self.bot_due is not None:
            self._await_news()

    def next_deal(self) -> None:
        """It comes when everyone at the table has asked."""
        self._link.request(NextDeal(at=self._at))
        self._await_news()

    def take_notices(self) -> list[str]:
        """A window shows the guest's `problem` for as long as it lasts, so only a terminal is told of it."""
        link = self._link
        return [notice for notice in link.take_notices() if link.patient or notice != link.problem]

    def _update_for(self, seat: int | None) -> Update:
        """A lone person sees their own hand, however they ask to look."""
        return next((each for each in self._updates if each.view.seat == seat), self._updates[0])

    def _person_in(self, seat: int) -> int:
        if seat not in self.people:
            raise IllegalMove("That seat is not played from here.")
        return self.people.index(seat)

    def _await_news(self) -> None:
        if self._link.patient:
            self._link.wait(lambda: self.is_behind or self.closed)
            if self.closed and not self._arrived:
                raise EOFError
