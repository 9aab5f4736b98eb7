"""Saved tables: who sits there, the series so far, and the record of the deal in play."""

import re
from collections.abc import Iterator
from copy import copy as shallow_copy
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from itertools import chain, count

from game.logic.english import who_won
from game.logic.errors import SetupError
from game.logic.kernel.codec import Json, dump, load
from game.logic.kernel.seats import Table
from game.logic.kernel.view import winners_of
from game.logic.match import Match, Snapshot
from game.logic.modes.series import Series
from game.storage.formats import Format
from game.storage.home import Home
from game.storage.recordings import Recording
from game.versions import NotUnderstood


@dataclass(frozen=True)
class SavedTable:
    table: Table
    series: Series
    recording: Recording

    def copy(self) -> "SavedTable":
        """One that further play leaves as it is."""
        match, recording = self.series.match, shallow_copy(self.recording)
        recording.steps = [*recording.steps]
        return SavedTable(
            self.table, replace(self.series, match=Match(match.rules, match.state.copy())), recording
        )

    def checked(self) -> "SavedTable":
        """Look into the recording too, which a list of tables has no time for. Raises SetupError."""
        try:
            Match.restore(self.recording.opening)
            list(self.recording.frames())
        except ValueError as error:
            reason = error if isinstance(error, NotUnderstood) else "has a damaged record of its deal"
            raise SetupError(f'The table "{self.table.name}" {reason}. It is left as it is.') from None
        return self

    @property
    def summary(self) -> str:
        """Such as "President · deal 3 · Mei leads by 2"."""
        standings = self.series.standings
        best, second, *_ = *sorted(standings.tally, reverse=True), 0
        leader = self.table.names[standings.tally.index(best)]
        game = self.series.match.rules.game
        parts = [game.title, f"{game.deal_word} {standings.deal}"]
        if standings.over:
            parts.append(who_won([self.table.names[seat] for seat in winners_of(standings.places)]))
        elif best > second:
            parts.append(f"{leader} leads by {best - second}")
        return " · ".join(parts)


@dataclass(frozen=True)
class _Stored:
    table: Table
    seed: int
    scores: tuple[tuple[int, ...], ...]
    match: Snapshot
    recording: Recording
    deals: int | None = None


def _dump(saved: SavedTable) -> Json:
    series, match = saved.series, saved.series.match.snapshot()
    return dump(_Stored(saved.table, series.seed, series.scores, match, saved.recording, series.deals))


def _load(data: Json) -> SavedTable:
    stored = load(_Stored, data)
    if {len(row) for row in (stored.table.seats, *stored.scores)} != {stored.match.seats}:
        raise ValueError("the seats do not add up")
    if not stored.recording.steps:
        raise ValueError("the deal has no record")
    if not re.fullmatch("[0-9a-f]+", stored.table.id):
        raise ValueError("the table's id is not fit for a file name")
    match = Match.restore(stored.match)
    return SavedTable(stored.table, Series(stored.seed, match, stored.scores, stored.deals), stored.recording)


def _images(data: Json) -> list[Json]:
    match data:
        case {
            "match": {"pack": {"images": dict(now)}},
            "recording": {"opening": {"pack": {"images": dict(then)}}},
        }:
            return [now, then]
    return []


TABLE = Format[SavedTable]("table", _dump, _load, images=_images, is_claimed=True)


def _file(table: Table) -> str:
    return f"tables/{table.id}.json"


def save_table(home: Home, saved: SavedTable) -> None:
    home.write(_file(saved.table), TABLE, saved)


def save_table_soon(home: Home, saved: SavedTable) -> None:
    home.write_soon(_file(saved.table), TABLE, saved.copy())


def saved_tables(home: Home) -> Iterator[SavedTable]:
    """The last played first. Each is read only when it is asked for."""
    return filter(None, (home.read(name, TABLE) for name in home.names_in("tables")))


def free_name(home: Home | None) -> str:
    """Today's date, with a number if a table has that name already."""
    midnight = datetime.combine(date.today(), time())
    todays = (
        (home.read(name, TABLE) for name in home.names_in("tables", since=midnight.timestamp()))
        if home
        else ()
    )
    taken, day = {saved.table.name for saved in todays if saved}, f"{midnight:%A %d %b}"
    return next(
        name for name in chain([day], (f"{day} #{number}" for number in count(2))) if name not in taken
    )


def open_table(home: Home, table: Table) -> SavedTable:
    """Take a table to play at, as it stands by now. Raises SetupError."""
    _claim(home, table)
    if saved := home.read(_file(table), TABLE):
        return saved.checked()
    raise SetupError(f'The table "{table.name}" is no longer saved.')


def _claim(home: Home, table: Table) -> None:
    if not home.claim(_file(table)):
        raise SetupError(f'The table "{table.name}" is open in another Cardcade. Leave it there first.')


def delete_table(home: Home, table: Table) -> None:
    """Raises SetupError."""
    _claim(home, table)
    home.delete(_file(table))
    home.delete(roster_file(table))


def roster_file(table: Table) -> str:
    """Where the host of a LAN party keeps who sits at it."""
    return f"lan/{table.id}.json"


def was_hosted(home: Home, table: Table) -> bool:
    return (home.folder / roster_file(table)).exists()
