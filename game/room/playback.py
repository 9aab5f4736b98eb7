"""Connections that are only watched: to a finished deal, and to a table of bots."""

from collections.abc import Sequence
from dataclasses import replace

from game.logic.errors import IllegalMove
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import only_of
from game.logic.kernel.view import Standings
from game.room.connection import LocalConnection, NearConnection, Purpose
from game.storage.replays import Replay

_BEAT, _LONGEST_THOUGHT = 0.7, 5
"""Seconds before each move. Where thinking is timed, a long think is shown speeded up."""


class OverAShoulder(LocalConnection):
    """A table of bots, seen as the first of them sees it."""

    purpose: Purpose = "watch"

    def _hear(self, events: Sequence[Event]) -> None:
        view = replace(self._room.match.view(0), legal_moves=())
        self.post([event.seen_by(0) for event in events], view, self._room.series.standings)


class Playback(NearConnection):
    """It passes on what was recorded, and asks the rules nothing."""

    purpose: Purpose = "watch"
    bot_due = None

    def __init__(self, replay: Replay, seat: int, at: int = 0, *, all_open: bool = False) -> None:
        """The table after `at` moves, as that seat saw it or with every hand face up."""
        super().__init__(replay.table, replay.rules, people=())
        self._replay, self._seat, self._all_open = replay, seat, all_open
        self.at, self.is_playing = at, False
        self._ticked = 0.0
        self._show(acted=False)

    @property
    def is_over(self) -> bool:
        return self.at == self._replay.moves

    def step(self) -> None:
        if not self.is_over:
            self.at += 1
            self._show(acted=True)
        self.is_playing &= not self.is_over

    @property
    def _thought(self) -> float:
        timed = self.rules.timed and not self.is_over
        return self._replay.recording.steps[self.at + 1].seconds if timed else 0

    @property
    def _wait(self) -> float:
        return max(_BEAT, min(self._thought, _LONGEST_THOUGHT))

    @property
    def waited(self) -> float:
        return self._thought * self._ticked / self._wait

    def tick(self, seconds: float) -> None:
        if self.is_playing:
            self._ticked += seconds
            if self._ticked >= self._wait:
                self.step()

    def look(self, seat: int | None) -> None:
        raise IllegalMove("No seat is played from a replay.")

    def send(self, seat: int, move: Move | str) -> None:
        raise IllegalMove("This is a replay.")

    def next_deal(self) -> None:
        raise IllegalMove("A replay holds one deal.")

    def _show(self, *, acted: bool) -> None:
        recording, (events, view) = self._replay.recording, self._replay.frames[self.at]
        is_open = self._all_open or recording.steps[self.at].face_up
        view = replace(
            view,
            seat=self._seat,
            hand=view.open_hands[self._seat],
            open_hands=view.open_hands if is_open else only_of(self.rules.shown_seats(view), view.open_hands),
        )
        seen = tuple(event if self._all_open else event.seen_by(self._seat) for event in events)
        points = view.outcome.points if view.outcome else (0,) * self.rules.seats
        self.post(seen if acted else (), view, Standings(recording.deal, points, False))
        self._ticked = 0
