"""Runs a Room on a clock that nobody can hold back: paces bots, times turns, stands in for the absent."""

from collections.abc import Callable, Container, Sequence

from game.bots.bot import FALLBACK_LEVEL, bot_for, ranked_moves
from game.bots.thinking import Thought, ponder
from game.logic.engines import description_of
from game.logic.errors import IllegalMove
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.events import Dealt, Event
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View
from game.logic.table.picking import Picking
from game.room.room import Room

_EVENT_SECONDS, _DEAL_SECONDS, _LONGEST_SHOW = 0.35, 2.0, 3.0
"""What screens are allowed for showing a change, before any clock runs."""
_STAND_IN_SECONDS = 0.8
_LONGEST_THOUGHT = 5
"""A bot is charged all the time that it takes, but nobody is kept waiting for longer than this."""
_MEEK_VERBS = ("pass", "skip", "end", "accept", "draw")


def default_move(rules: AnyRules, view: View) -> Move:
    """For a player out of time: the move that commits them least, or where they must choose, a bot's."""
    meek = (move for verb in _MEEK_VERBS for move in view.legal_moves if move.verb == verb)
    return next(meek, None) or ranked_moves(rules, view)[0]


class TableClock:
    def __init__(
        self, room: Room, timer: int, pace: float, changed: Callable[[Sequence[Event]], None]
    ) -> None:
        self.room, self._timer, self._pace, self._changed = room, timer, pace, changed
        self._standing_in: Thought[Move] | None = None
        self._pickings: dict[int | None, Picking] = {}
        self._restart(room.match.opening)
        room.listeners.append(self._hear)

    @property
    def at(self) -> str:
        """Names the position, in a way that holds when the table is reopened."""
        return f"{self.room.table.id}.{self.room.series.standings.deal}.{self.room.moves_made}"

    @property
    def seconds_left(self) -> float | None:
        if not self._timer or self.room.match.turn not in self.room.table.people:
            return None
        return self._timer - self.waited

    def picking(self, seat: int | None) -> Picking:
        """With nothing picked. It is kept for the position, since a phone asks at every tap."""
        if seat not in self._pickings:
            room, description = self.room, description_of(self.room.match.rules)
            model = description.describe(room.match.view(seat), room.table, room.series.standings)
            self._pickings[seat] = description.picking(model)
        return self._pickings[seat]

    def check(self, at: str) -> None:
        """Raises IllegalMove for a move that was chosen in any other position."""
        if at != self.at:
            raise IllegalMove("The table changed just before your move. Have another look.")

    def play(self, seat: int, at: str, move: Move | str) -> None:
        """Raises IllegalMove, changing nothing."""
        self.check(at)
        self.room.play(seat, move)

    def tick(self, seconds: float, gone: Container[int]) -> None:
        """Makes one move at most."""
        room, turn, moves = self.room, self.room.match.turn, self.room.moves_made
        self.waited += seconds
        if turn is None or self.waited < 0:
            return
        seconds = min(seconds, self.waited)
        due = room.bot_due
        room.tick(due if due is not None and self.waited >= self._pace * self._thought else seconds)
        if room.moves_made != moves:
            return
        if turn in gone and self.waited >= self._pace * _STAND_IN_SECONDS:
            self._stand_in(turn)
        elif (left := self.seconds_left) is not None and left <= 0:
            room.play(turn, default_move(room.match.rules, room.match.view(turn)))

    def _stand_in(self, seat: int) -> None:
        room, view = self.room, self.room.match.view(seat)
        seed = derive_seed(room.series.seed, "stand-in", len(room.series.scores), room.moves_made)
        self._standing_in = thought = self._standing_in or ponder(
            room.match.rules, view, FALLBACK_LEVEL, seed
        )
        if not thought.is_ready:
            return
        if room.bot_due is None:  # where time is scored, leaving must not be the quick way to answer
            room.tick(bot_for(room.match.rules, FALLBACK_LEVEL, seed).delay(view))
        room.play(seat, thought.result(), stand_in=True)

    def _hear(self, events: Sequence[Event]) -> None:
        self._standing_in, self._pickings = None, {}
        self._restart(events)
        self._changed(events)

    def _restart(self, events: Sequence[Event]) -> None:
        show = sum(_DEAL_SECONDS if isinstance(event, Dealt) else _EVENT_SECONDS for event in events)
        beat = sum(map(description_of(self.room.match.rules).beat_after, events))
        self.waited = -self._pace * (min(show, _LONGEST_SHOW) + beat)
        self._thought = min(self.room.bot_due or 0, _LONGEST_THOUGHT)
