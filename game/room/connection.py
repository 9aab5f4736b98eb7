"""What an interface holds in place of a Room: moves go in, and updates come out."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from game.logic.errors import IllegalMove
from game.logic.kernel.events import AnyEvent, Dealt, Event
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Table
from game.logic.kernel.view import AnyView, Standings, View
from game.room.room import Room

Purpose: TypeAlias = Literal["play", "watch", "learn"]
"""At a table that is watched, the screen offers nothing to press."""


@dataclass(frozen=True, slots=True)
class Update:
    """What one seat learns from one change to the table."""

    events: tuple[AnyEvent, ...]
    view: AnyView
    standings: Standings

    @property
    def is_new_deal(self) -> bool:
        return any(isinstance(event, Dealt) for event in self.events)


class Connection(Protocol):
    table: Table
    rules: AnyRules
    """For reading cards, views and the rules page. It holds nothing of the deal."""
    people: tuple[int, ...]
    """The seats played from this screen."""
    purpose: Purpose

    @property
    def bot_due(self) -> float | None:
        """Seconds until a bot acts, if one is about to."""

    @property
    def waited(self) -> float:
        """Seconds ticked since the last move, which the view's own clock does not yet include."""

    def receive(self) -> Update | None:
        """The next update in order, if there is one."""

    def look(self, seat: int | None) -> None:
        """From now on see the table as one of `people`, or as a spectator. An update follows."""

    def send(self, seat: int, move: Move | str) -> None:
        """Raises IllegalMove, or where the judge is far away, leaves the refusal to `take_notices`."""

    def take_notices(self) -> list[str]:
        """What the player should be told that no call could raise: late refusals, trouble with the line."""

    def tick(self, seconds: float) -> None:
        """Let time pass. An interface holds it back while it animates, pauses or shows a cover."""

    def next_deal(self) -> None:
        """Or once the match is over, a rematch."""


class NearConnection:
    """What the connections within this process share: updates wait in a queue, and no refusal comes late."""

    purpose: Purpose = "play"

    def __init__(self, table: Table, rules: AnyRules, people: tuple[int, ...]) -> None:
        self.table, self.rules, self.people = table, rules, people
        self._updates: deque[Update] = deque()

    def receive(self) -> Update | None:
        return self._updates.popleft() if self._updates else None

    def take_notices(self) -> list[str]:
        return []

    def post(self, events: Sequence[Event], view: View, standings: Standings) -> None:
        """The events must have had their secrets taken out."""
        self._updates.append(Update(tuple(events), view, standings))


class LocalConnection(NearConnection):
    """A Room in this process. A lone person sees their hand at once; several begin as spectators."""

    def __init__(self, room: Room, *, patient: bool = False) -> None:
        """For a `patient` interface, such as a terminal, `tick` waits for a bot that is still thinking."""
        super().__init__(room.table, room.match.rules, room.table.people)
        self._room, self._patient = room, patient
        self._viewer = self.people[0] if len(self.people) == 1 else None
        room.listeners.append(self._hear)
        self._hear(room.match.opening if room.moves_made == 0 else ())

    @property
    def bot_due(self) -> float | None:
        return self._room.bot_due

    @property
    def waited(self) -> float:
        return self._room.waited

    def look(self, seat: int | None) -> None:
        if seat is not None:
            self._require_person(seat)
        self._viewer = seat
        self._hear(())

    def send(self, seat: int, move: Move | str) -> None:
        self._require_person(seat)
        self._room.play(seat, move)

    def tick(self, seconds: float) -> None:
        self._room.tick(seconds, patient=self._patient)

    def next_deal(self) -> None:
        if len(self.people) > 1:
            self._viewer = None
        self._room.next_deal()
        self.table = self._room.table

    def _require_person(self, seat: int) -> None:
        if seat not in self.people:
            raise IllegalMove("That seat is not played from here.")

    def _hear(self, events: Sequence[Event]) -> None:
        seen = [event.seen_by(self._viewer) for event in events]
        self.post(seen, self._room.match.view(self._viewer), self._room.series.standings)
