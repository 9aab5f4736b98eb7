"""What saving costs as a deal grows long, and as tables pile up: python -m benchmarks.saving

Both are CPU time. A move's counts every thread, and a resume's is that of the whole command
(on Windows, which does not tell a child's, the time that it took).
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.storage.home import Home
from game.storage.tables import SavedTable, listed_tables, open_table, save_table_soon

EARLY, LATE, SPAN = 200, 2000, 100
FEW, MANY, TRIES = 100, 1000, 5
AIM = 2


def long_deal(home: Home, moves: int) -> tuple[Room, random.Random]:
    seats, dice = tuple(map(Seat, ("Mei", "Tom", "Ann", "Zoë"))), random.Random(1)
    room = Room.new(rules_for("uno", len(seats)), Table(seats, "Long"), home, seed=1)
    for _ in range(moves):
        move_once(room, dice)
    return room, dice


def move_once(room: Room, dice: random.Random) -> None:
    """Nobody with few cards plays one, so the deal goes on with hands of the usual size."""
    view = room.match.view(room.match.turn)
    plays = [move for move in view.legal_moves if move.cards]
    others = [move for move in view.legal_moves if move.verb in ("draw", "pass", "accept")]
    wanted = others if len(view.hand) < 4 else plays
    room.play(view.seat, dice.choice(wanted or others or view.legal_moves))


def move_costs(folder: Path) -> tuple[float, ...]:
    """The mean over the moves just before each mark, since the 2,000th ends a deal of UNO.

    Two tables take turns, so that both meet the same machine.
    """
    tables, costs = [], [0.0, 0.0]
    for mark in (EARLY, LATE):
        home = Home(folder / str(mark))
        home.writes_behind = True
        tables.append((home, *long_deal(home, mark - SPAN - 1)))
        home.finish_writing()
    for _ in range(SPAN):
        for at, (home, room, dice) in enumerate(tables):
            began = time.process_time()
            move_once(room, dice)
            home.finish_writing()
            costs[at] += (time.process_time() - began) / SPAN
    for home, room, _ in tables:
        assert open_table(Home(home.folder), room.table).series.match.state == room.match.state
    return tuple(costs)


def filled(folder: Path, tables: int) -> Path:
    """The table called "Long" is the oldest, and so the last to be looked at."""
    home = Home(folder / f"{tables} tables")
    room, _ = long_deal(home, 30)
    for number in range(1, tables):
        table = replace(room.table, name=f"Table {number}", id=f"{number:012x}")
        save_table_soon(home, SavedTable(table, room.series, room.recording))
    home.let_go()
    return home.folder


def command_cost(folder: Path) -> float:
    def spent() -> float:
        times = os.times()
        return times.elapsed if sys.platform == "win32" else times.children_user + times.children_system

    began, line = spent(), [sys.executable, "-m", "game", "resume", "Long", "--text"]
    environment = os.environ | {"CARDCADE_HOME": str(folder)}
    subprocess.run(line, input=b"quit\n", env=environment, capture_output=True, check=True)
    return spent() - began


def search_cost(folder: Path) -> float:
    began = time.process_time()
    next(listed_tables(Home(folder), called="Long"))
    return time.process_time() - began


def report(what: str, small: float, large: float) -> None:
    print(f"{what}: {small * 1000:.1f} ms and {large * 1000:.1f} ms, ratio {large / small:.2f} (aim: {AIM})")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        report(f"A move with its save, at moves {EARLY} and {LATE:,}", *move_costs(Path(scratch)))
        folders = [filled(Path(scratch), tables) for tables in (FEW, MANY)]
        tries = [[command_cost(folder) for folder in folders] for _ in range(TRIES)]
        report(
            f"Resuming by name, among {FEW} and {MANY:,} tables",
            *map(statistics.median, zip(*tries, strict=True)),
        )
        few, many = (search_cost(folder) * 1000 for folder in folders)
        print(f"  of which finding the table: {few:.1f} ms and {many:.1f} ms")


if __name__ == "__main__":
    main()
