"""The one authority over an Arcade Run: it opens a Room for each round, and saves after every change."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Self

from game.logic.content import Content, shipped_content
from game.logic.content.slots import Machine, Spin
from game.logic.kernel.seats import Seat
from game.logic.modes.arcade_run import BOT_LEVELS, ArcadeRun, Mode
from game.logic.modes.scorecard import RunKind
from game.room.room import Room
from game.storage.home import Home
from game.storage.mods import installed_content
from game.storage.recordings import Recording
from game.storage.records import enter_high_scores, welcome
from game.storage.results import write_results
from game.storage.runs import SavedRun, claim_run, delete_run, open_run, save_run, save_run_soon
from game.storage.tables import SavedTable


def content_for_run(home: Home, *, with_mods: bool) -> Content:
    """High scores compare like with like, so a run that counts for one has only what ships."""
    return installed_content(home) if with_mods else shipped_content()


class RunRoom:
    def __init__(self, saved: SavedRun, home: Home) -> None:
        self.run, self._table, self._home = saved.run, saved.table, home
        if (card := self.run.card).with_mods is None:
            card.with_mods = self.run.was_altered(installed_content(home))
        self.run.content = content_for_run(home, with_mods=card.with_mods)

    @classmethod
    def new(
        cls,
        kind: RunKind,
        people: Sequence[Seat],
        machine: Machine | None,
        home: Home,
        seed: int | None = None,
        with_mods: bool = False,
    ) -> Self:
        """Start a run, in place of any that the first of the people has under way. Raises SetupError."""
        seed = secrets.randbits(128) if seed is None else seed
        room = cls(SavedRun(ArcadeRun.new(kind, people, machine, seed, datetime.now(), with_mods)), home)
        claim_run(home, room.run)
        welcome(home, room.run.card.people)
        room._save()
        return room

    @classmethod
    def resume(cls, saved: SavedRun, home: Home) -> Self:
        """Raises SetupError."""
        return cls(open_run(home, saved.run), home)

    def begin_round(self, mode: Mode, level: str = BOT_LEVELS[0]) -> None:
        playing = self.run.begin_round(mode, level)
        recording = Recording.begin(playing.table, 1, playing.series.match)
        self._keep_table(SavedTable(playing.table, playing.series, recording))

    def open_table(self) -> Room:
        """A Room for the round in play."""
        assert self._table, "a round has begun"
        return Room(self._table, self._home, self._keep_table)

    def settle(self) -> None:
        """Score the round in play, if its deal is over."""
        if self.run.playing and self.run.playing.series.standings.over:
            self.run.finish_round()
            self._keep_table(None)

    def spin(self, bet: int) -> Spin:
        """The spin is on disk before anyone can see it."""
        spin = self.run.spin(bet)
        self._save()
        return spin

    def move_on(self) -> None:
        self.run.move_on()
        self._save()

    def wrap_up(self) -> list[Path]:
        """Enter a finished run's scores if they count, and write its results. Doing so again adds nothing."""
        card = self.run.card
        is_entered = card.with_mods or enter_high_scores(self._home, card)
        files = write_results(self._home, self.run)
        if is_entered and len(files) == len(card.people):  # or else continuing the run tries again
            delete_run(self._home, self.run)
        return files

    def _keep_table(self, table: SavedTable | None) -> None:
        self._table = table
        save_run_soon(self._home, SavedRun(self.run, table))

    def _save(self) -> None:
        save_run(self._home, SavedRun(self.run, self._table))
