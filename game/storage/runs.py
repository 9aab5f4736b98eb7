"""Runs under way: one file for each profile, which holds the round in play as well."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.logic.content.slots import Spin
from game.logic.errors import SetupError
from game.logic.kernel.codec import Json, load
from game.logic.modes.arcade_run import ArcadeRun, RoundInPlay
from game.logic.modes.scorecard import NotedRound, Round, Scorecard, Spins
from game.storage.home import Home
from game.storage.journal import Journal
from game.storage.records import KINDS_OF_VERSION_1
from game.storage.tables import TABLE, ListedTable, SavedTable, listed_table
from game.versions import NotUnderstood


@dataclass(frozen=True)
class SavedRun:
    run: ArcadeRun
    table: SavedTable | None = None
    """The round in play, which shares its series with the run."""


@dataclass(frozen=True)
class _Stored:
    seed: int
    card: Scorecard
    decided: Spin | None
    table: Json | None


def _dump(saved: SavedRun) -> Json:
    run, table = saved.run, TABLE.dump(saved.table) if saved.table else None
    card = replace(run.card, entries=[*run.card.entries])
    return {"card": card, "seed": run.seed, "decided": run.decided, "table": table}


def _load(data: Json) -> SavedRun:
    stored = load(_Stored, data)
    card, run = stored.card, ArcadeRun(stored.seed, stored.card, decided=stored.decided)
    for entry in card.entries:
        if isinstance(entry, NotedRound) and entry.game not in run.content.games:
            raise NotUnderstood.holding(entry.game)
        if isinstance(entry, Round) and not (entry.match.outcome and len(entry.seats) == entry.ending.seats):
            raise ValueError("a round does not fit its own deal")
    kinds = [isinstance(entry, Spins) for entry in card.entries]
    whole = card.entries[:-1] if kinds[-1:] == [True] else card.entries
    if (
        not card.people
        or kinds != [stop.is_spin for stop in card.route[: len(kinds)]]
        or any(len(entry.points) != len(card.people) for entry in whole)
    ):
        raise ValueError("the scorecard does not fit its own route")
    if stored.table is None:
        return SavedRun(run)
    saved = TABLE.load(stored.table)
    if not set(card.people) <= set(saved.table.seats):
        raise ValueError("the run's people are not at its table")
    run.playing = RoundInPlay(saved.table, saved.series)
    return SavedRun(run, saved)


def _keep_no_names(data: Json) -> Json:
    """Version 1 held the names of its kind, and of the mode in play, which the round's rules tell."""
    card = data["card"] | {"kind": KINDS_OF_VERSION_1[data["card"]["kind"]]}
    return {key: value for key, value in data.items() if key != "mode"} | {"card": card}


RUN = Journal[SavedRun]("run", _dump, _load, (_keep_no_names,), heading=("card",))


def _file(run: ArcadeRun) -> str:
    """A run is its first player's, so joining a friend's Game night ends no run of one's own."""
    return f"runs/{run.card.people[0].profile}.json"


def claim_run(home: Home, run: ArcadeRun) -> None:
    """Raises SetupError."""
    if not home.claim(_file(run)):
        raise SetupError(
            f"{run.card.people[0].name}'s run is open in another Cardcade. Leave it there first."
        )


def open_run(home: Home, run: ArcadeRun) -> SavedRun:
    """Take a run to play on, as it stands by now. Raises SetupError."""
    claim_run(home, run)
    if saved := home.read(_file(run), RUN):
        return replace(saved, table=saved.table and saved.table.checked())
    raise SetupError(f"{run.card.people[0].name}'s run is no longer saved.")


def save_run(home: Home, saved: SavedRun) -> None:
    home.write(_file(saved.run), RUN, saved)


def save_run_soon(home: Home, saved: SavedRun) -> None:
    home.write_soon(_file(saved.run), RUN, saved)


def delete_run(home: Home, run: ArcadeRun) -> None:
    home.delete(_file(run))


def saved_runs(home: Home) -> Iterator[SavedRun]:
    """The last played first."""
    return filter(None, (home.read(name, RUN) for name in home.names_in("runs")))


def last_played(home: Home) -> SavedRun | ListedTable | None:
    """The latest run or table that can be carried on."""
    for name in home.names_in("runs", "tables"):
        if name.startswith("runs/"):
            if run := home.read(name, RUN):
                return run
        elif (table := listed_table(home, name)) and not table.standings.over:
            return table
    return None
