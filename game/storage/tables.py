"""Saved tables: who sits there, the series so far, and the record of the deal in play."""

import hashlib
import math
import re
from collections.abc import Iterable, Iterator, Sized
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from datetime import date, datetime, time
from pathlib import Path

from game.logic import english
from game.logic.errors import SetupError
from game.logic.kernel.codec import Json, dump, load
from game.logic.kernel.game import Game
from game.logic.kernel.history import History
from game.logic.kernel.seats import Table
from game.logic.kernel.view import Standings, winners_of
from game.logic.match import Match, Snapshot
from game.logic.modes.series import Series
from game.storage import disk
from game.storage.file_names import endings
from game.storage.home import Home
from game.storage.journal import Journal
from game.storage.recordings import Recording
from game.versions import NotUnderstood

_ID = re.compile("[0-9a-f]+")


@dataclass(frozen=True)
class ListedTable:
    """What a list of tables shows of one. The start of its file tells it."""

    table: Table
    game: Game
    standings: Standings

    @property
    def summary(self) -> str:
        """Such as "President · deal 3 · Mei leads by 2"."""
        standings, names = self.standings, self.table.names
        best, second, *_ = *sorted({*standings.tally}, reverse=True), 0
        leaders = [names[seat] for seat in winners_of(standings.places)]
        parts = [self.game.title, f"{self.game.deal_word} {standings.deal}"]
        if standings.over:
            parts.append(english.who_won(leaders))
        elif leaders and best > second:
            parts.append(f"{english.listed(leaders)} {'lead' if leaders[1:] else 'leads'} by {best - second}")
        return " · ".join(parts)


@dataclass(frozen=True)
class SavedTable:
    table: Table
    series: Series
    recording: Recording

    @property
    def listed(self) -> ListedTable:
        standings = replace(self.series.standings, scores=None)  # which would not fit the start of a file
        return ListedTable(self.table, self.series.match.rules.game, standings)

    def checked(self) -> "SavedTable":
        """Look into the recording too, which only playing needs. Raises SetupError."""
        try:
            Match.restore(self.recording.opening)
            list(self.recording.frames())
        except ValueError as error:
            reason = error if isinstance(error, NotUnderstood) else "has a damaged record of its deal"
            raise SetupError(f'The table "{self.table.name}" {reason}. It is left as it is.') from None
        return self


@dataclass(frozen=True)
class _Stored:
    table: Table
    seed: int
    scores: tuple[tuple[int, ...], ...]
    match: Snapshot
    recording: Recording
    deals: int | None = None
    game: Json | None = None
    standings: Json | None = None
    """This and the game are for lists alone."""


def _dump(saved: SavedTable) -> Json:
    series, recording, state = saved.series, saved.recording, saved.series.match.state
    # The two lists that grow with the deal stay as they are, for the journal to encode their new items.
    state_data = dump(replace(state, history=History())) | {"history": list(state.history)}
    recorded = {each.name: getattr(recording, each.name) for each in fields(recording)}
    return vars(saved.listed) | {
        "seed": series.seed,
        "scores": series.scores,
        "deals": series.deals,
        "match": {"state": state_data},
        "recording": recorded | {"steps": list(recording.steps)},
    }


def _load(data: Json) -> SavedTable:
    match data:
        case {"match": dict(now), "recording": {"opening": dict(opening)}}:
            data = data | {"match": opening | now}  # only what has changed since the deal need be stored
    stored = load(_Stored, data)
    _check(stored.table, [range(stored.match.seats), *stored.scores])
    if not stored.recording.steps:
        raise ValueError("the deal has no record")
    match = Match.restore(stored.match)
    return SavedTable(stored.table, Series(stored.seed, match, stored.scores, stored.deals), stored.recording)


def _check(table: Table, rows: Iterable[Sized]) -> None:
    if any(len(row) != len(table.seats) for row in rows):
        raise ValueError("the seats do not add up")
    if not _ID.fullmatch(table.id):
        raise ValueError("the table's id is not fit for a file name")


def _note_of(folder: Path, name: str) -> Path:
    """Holds the id of the last table played by that name. Without it, `find_table` is only slower."""
    return folder / "cache" / "tables" / hashlib.sha256(ascii(name.strip().casefold()).encode()).hexdigest()


class _TableJournal(Journal[SavedTable]):
    def store(self, path: Path, data: Json, earlier: object = None) -> object:
        written = super().store(path, data, earlier)
        if earlier is None:
            with suppress(OSError):
                disk.write(_note_of(path.parents[1], data["table"].name), path.stem.encode())
        return written


TABLE = _TableJournal("table", _dump, _load, (dict,), heading=("table", "game", "standings"))
"""Version 1 is a journal with no changes, and only the table for a heading."""


def _file(table: Table) -> str:
    return f"tables/{table.id}.json"


def save_table_soon(home: Home, saved: SavedTable) -> None:
    home.write_soon(_file(saved.table), TABLE, saved)


def save_table_behind(home: Home, saved: SavedTable) -> None:
    """For a host, whose guests must never wait for its disk."""
    home.write_behind(_file(saved.table), TABLE, saved)


def listed_tables(home: Home, since: float = -math.inf) -> Iterator[ListedTable]:
    """The last played first. Each is read when it is asked for."""
    return filter(None, (listed_table(home, name) for name in home.names_in("tables", since=since)))


def find_table(home: Home, called: str) -> ListedTable | None:
    """By its id or its name: of several, the last played here."""

    def likeliest_first() -> Iterator[str]:
        ids = [called.strip().casefold()]
        with suppress(OSError, ValueError):
            ids.append(_note_of(home.folder, called).read_text("ascii"))
        yield from (f"tables/{each}.json" for each in ids if _ID.fullmatch(each))
        yield from home.names_in("tables")

    return next(filter(None, (listed_table(home, name, called) for name in likeliest_first())), None)


def listed_table(home: Home, name: str, called: str | None = None) -> ListedTable | None:
    """The file is read whole only if its heading will not do."""
    heading = TABLE.glance(home.start_of(name))
    with suppress(ValueError):
        if called is not None and not load(Table, heading.get("table")).is_called(called):
            return None
    try:
        listed = load(ListedTable, heading)
        _check(listed.table, [listed.standings.tally])
    except ValueError:
        if not (saved := home.read(name, TABLE)):
            return None
        listed = saved.listed
    own = _file(listed.table)
    if name != own and not home.rename(name, own):  # or else opening or deleting it would reach another file
        home.notify_once(f"{name} is a copy of {own}, and opens only once that is gone.")
        return None
    return listed if called is None or listed.table.is_called(called) else None


def free_name(home: Home | None) -> str:
    """Today's date, with a number if a table has that name already."""
    midnight = datetime.combine(date.today(), time())
    taken = {each.table.name for each in listed_tables(home, since=midnight.timestamp())} if home else set()
    day = f"{midnight:%A %d %b}"
    return next(day + ending for ending in endings(" #{}") if day + ending not in taken)


def open_table(home: Home, table: Table) -> SavedTable:
    """Take a table to play at, as it stands by now. Raises SetupError."""
    _claim(home, table)
    if saved := home.read(_file(table), TABLE):
        return saved.checked()
    raise SetupError(" ".join(home.take_notices()) or f'The table "{table.name}" will not open, or is gone.')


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
