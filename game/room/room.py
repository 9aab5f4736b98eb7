"""The one authority over a table: it takes moves, lets the bots act, and saves after each."""

import math
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from game.bots.bot import Bot, bot_for, check_level
from game.bots.thinking import THINKER, Thought, ponder
from game.logic.errors import SetupError
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import MAX_NAME, MAX_WAGER, Table, introduce, tidy
from game.logic.match import Match
from game.logic.modes.series import Series
from game.storage.home import Home
from game.storage.recordings import Recording, save_replay
from game.storage.records import count_deal
from game.storage.tables import SavedTable, free_name, save_table_soon

EXPERT_LOST = "An expert bot lost its train of thought. It plays as a normal bot for a few moves."


def first_to_act(match: Match, bots: Mapping[int, Bot]) -> tuple[float, int] | None:
    """Of the bots that want to move, the quickest one's delay and seat."""
    delays = [(bot.delay(view), seat) for seat, bot in bots.items() if (view := match.view(seat)).legal_moves]
    return min((entry for entry in delays if entry[0] < math.inf), default=None)


class _BotMove(NamedTuple):
    delay: float
    seat: int
    thought: Thought[Move]


class Room:
    def __init__(
        self, saved: SavedTable, home: Home | None, keep: Callable[[SavedTable], None] | None = None
    ) -> None:
        """Carry on from a save. Without a home, nothing is written.

        The outermost is what gets saved, so whatever holds this table passes its own way to `keep` it.
        """
        self.table, self.series, self._recording = saved.table, saved.series, saved.recording
        for seat in self.table.seats:
            if seat.bot is not None:
                check_level(self.match.rules.game, seat.bot)
        self._home = home
        self._keep = keep or (partial(save_table_soon, home) if home else None)
        self.listeners: list[Callable[[Sequence[Event]], None]] = []
        self.warn: Callable[[str], None] | None = home.notify_once if home else None
        """Tells the players, once, if an expert has had to do without the worker."""
        self._next_bot: _BotMove | None = None
        if any(seat.bot for seat in self.table.seats):
            THINKER.prepare(self.match.rules)
        self._await_next_move()

    @classmethod
    def new(
        cls,
        rules: AnyRules,
        table: Table,
        home: Home | None,
        seed: int | None = None,
        setup: Mapping[str, object] | None = None,
        keep: Callable[[SavedTable], None] | None = None,
    ) -> Self:
        """Lay a table and deal. Raises SetupError."""
        return cls.laid(
            table, Series.new(rules, secrets.randbits(128) if seed is None else seed, setup), home, keep
        )

    @classmethod
    def laid(
        cls, table: Table, series: Series, home: Home | None, keep: Callable[[SavedTable], None] | None = None
    ) -> Self:
        """Lay a table for cards that have just been dealt. Raises SetupError."""
        rules = series.match.rules
        if len(table.seats) != rules.seats:
            raise SetupError(f"these rules are for {rules.seats} seats, and the table has {len(table.seats)}")
        table = replace(
            table,
            seats=introduce(table.seats),
            name=tidy(table.name, "a table's name", MAX_NAME) or free_name(home),
            wager=tidy(table.wager, "a wager", MAX_WAGER),
        )
        room = cls(SavedTable(table, series, Recording.begin(table, 1, series.match)), home, keep)
        room._save()
        return room

    @property
    def match(self) -> Match:
        return self.series.match

    @property
    def recording(self) -> Recording:
        """Of this deal, secrets and all."""
        return self._recording

    @property
    def moves_made(self) -> int:
        """In this deal."""
        return len(self._recording.steps) - 1

    @property
    def bot_due(self) -> float | None:
        """Seconds until a bot acts; None if the table waits for people alone."""
        return None if self._next_bot is None else max(0.0, self._next_bot.delay - self._waited)

    @property
    def is_thinking(self) -> bool:
        """Whether the next bot to act has yet to settle on its move."""
        return self._next_bot is not None and not self._next_bot.thought.is_ready

    @property
    def waited(self) -> float:
        """Seconds ticked since the last move."""
        return self._waited

    def tick(self, seconds: float, *, patient: bool = False) -> None:
        """Let time pass. At most one bot acts, so that each move can be shown before the next.

        A bot that is due but still thinking stops the clock. Only a `patient` caller waits for it.
        """
        due = self.bot_due
        self._waited += seconds if due is None else min(seconds, due)
        if due is None and self.match.rules.timed and self._waited > self._recording.waited:
            # Each second is saved as it begins, so that no way of leaving hands any of it back.
            self._recording.waited = math.ceil(self._waited)
            self._save()
        bot = self._next_bot
        if bot and due is not None and seconds >= due and (patient or not self.is_thinking):
            move = bot.thought.result()
            if bot.thought.fell_back and self.table.seats[bot.seat].bot == "expert" and self.warn:
                self.warn(EXPERT_LOST)
                self.warn = None
            self.play(bot.seat, move)

    def play(self, seat: int, move: Move | str, *, stand_in: bool = False) -> None:
        """Raises IllegalMove, changing nothing."""
        move, seconds = self.match.checked(seat, move), round(self._waited, 3)
        events = self.match.advance(seconds) + self.match.play(seat, move)
        self._recording.add(self.match, events, seat, str(move), seconds, stand_in)
        if self.match.outcome and self._home:
            # Before the save: a kill in between then repeats the last move, and the count ignores a repeat.
            count_deal(self._home, self.table, self.series, self._recording.played_by_people)
            save_replay(self._home, self._recording)
        self._changed(events)

    def next_deal(self) -> None:
        """Or once the match is over, a rematch. That is saved as a new table, and the old one is kept."""
        if self.series.standings.over:
            self.series = self.series.rematch()
            self.table = Table(self.table.seats, self.table.name, self.table.wager)
        else:
            self.series.next_deal()
        self._recording = Recording.begin(self.table, self.series.standings.deal, self.match)
        self._changed(self.match.opening)

    def _changed(self, events: Sequence[Event]) -> None:
        self._save()
        self._await_next_move()
        for listener in self.listeners:
            listener(events)

    def _save(self) -> None:
        if self._keep:
            self._keep(SavedTable(self.table, self.series, self._recording))

    def _await_next_move(self) -> None:
        # Bots are seeded afresh from the position, so a resumed table plays on just as it would have.
        position = derive_seed(self.series.seed, "bots", len(self.series.scores), self.moves_made)
        match = self.match
        levels = {at: seat.bot for at, seat in enumerate(self.table.seats) if seat.bot is not None}
        bots = {
            at: bot_for(match.rules, level, position + at)
            for at, level in levels.items()
            if not match.outcome and match.rules.legal_moves(match.state, at)
        }
        if self._next_bot:
            self._next_bot.thought.drop()  # it was about another position
        self._next_bot = None
        if first := first_to_act(match, bots):
            delay, at = first
            style = self.table.seats[at].style
            thought = ponder(match.rules, match.view(at), levels[at], position + at, style)
            self._next_bot = _BotMove(delay, at, thought)
        self._waited = self._recording.waited
