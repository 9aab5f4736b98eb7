"""Runs under way: one file for each profile, which holds the round in play as well."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.logic.content.games import shipped_games
from game.logic.content.slots import Spin
from game.logic.errors import SetupError
from game.logic.kernel.codec import Json, dump, load
from game.logic.modes.arcade_run import ArcadeRun, RoundInPlay
from game.logic.modes.scorecard import Round, Scorecard, Spins
from game.storage.formats import Format
from game.storage.home import Home
from game.storage.tables import TABLE, SavedTable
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
    mode: str
    table: Json | None


def _dump(saved: SavedRun) -> Json:
    run, table = saved.run, TABLE.dump(saved.table) if saved.table else None
    return dump(_Stored(run.seed, run.card, run.decided, run.playing.mode if run.playing else "", table))


def _load(data: Json) -> SavedRun:
    stored = load(_Stored, data)
    card, run = stored.card, ArcadeRun(stored.seed, stored.card, decided=stored.decided)
    for entry in card.entries:
        if isinstance(entry, Round) and entry.game not in shipped_games():
            raise NotUnderstood.holding(entry.game)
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
    run.playing = RoundInPlay(stored.mode, saved.table, saved.series)
    return SavedRun(run, saved)


RUN = Format[SavedRun](
    "run", _dump, _load, images=lambda data: TABLE.images(data.get("table") or {}), is_claimed=True
)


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
    card = saved.run.card
    run = replace(saved.run, card=replace(card, entries=[*card.entries]))
    home.write_soon(_file(run), RUN, SavedRun(run, saved.table and saved.table.copy()))


def delete_run(home: Home, run: ArcadeRun) -> None:
    home.delete(_file(run))


def saved_runs(home: Home) -> Iterator[SavedRun]:
    """The last played first."""
    return filter(None, (home.read(name, RUN) for name in home.names_in("runs")))


def last_played(home: Home) -> SavedRun | SavedTable | None:
    """The latest run or table that can be carried on."""
    for name in home.names_in("runs", "tables"):
        if name.startswith("runs/"):
            if run := home.read(name, RUN):
                return run
        elif (table := home.read(name, TABLE)) and not table.series.standings.over:
            return table
    return None
