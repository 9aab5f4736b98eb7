"""What saving costs as a deal grows long, and as tables pile up: python -m benchmarks.saving

Both are CPU time. A move's counts every thread and the worker, and a resume's is that of the whole command
(on Windows, which does not tell a child's, the time that it took).
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.bots.thinking import ponder, shared_worker
from game.logic.kernel.moves import Move
from game.logic.kernel.seats import Seat, Table
from game.logic.kernel.view import View
from game.logic.match import rules_for
from game.net import Host, Plan
from game.net.limits import Limits
from game.room.room import Room
from game.storage.home import Home
from game.storage.tables import SavedTable, find_table, open_table, save_table_soon

Deal = Generator[None, None, None]
"""Each step makes one move."""
SEATS = tuple(map(Seat, ("Mei", "Tom", "Ann", "Zoë")))
EARLY, LATE, SPAN, AT_A_TIME = 200, 2000, 100, 20
FEW, MANY, TRIES = 100, 1000, 5
AIM = 2


def chosen(view: View, dice: random.Random) -> Move:
    """Nobody with few cards plays one, so the deal goes on with hands of the usual size."""
    plays = [move for move in view.legal_moves if move.cards]
    others = [move for move in view.legal_moves if move.verb in ("draw", "pass", "accept")]
    wanted = others if len(view.hand) < 4 else plays
    return dice.choice(wanted or others or view.legal_moves)


def new_room(home: Home) -> Room:
    return Room.new(rules_for("uno", len(SEATS)), Table(SEATS, "Long"), home, seed=1)


def by_people(home: Home, *, thinks: bool = False) -> Deal:
    """If it `thinks`, a bot first thinks out each move in the worker, though the long way is still played."""
    home.writes_behind = True
    room, dice = new_room(home), random.Random(1)
    try:
        while True:
            view = room.match.view(room.match.turn)
            if thinks:
                ponder(room.match.rules, view, "normal", 1).result()
            room.play(view.seat, chosen(view, dice))
            home.finish_writing()
            yield
    finally:
        assert open_table(Home(home.folder), room.table).series.match.state == room.match.state


def over_a_lan(home: Home) -> Deal:
    """From the guest's choice until it has the host's answer, both in this process."""
    limits, dice = Limits(messages_a_second=10_000, beat_seconds=1), random.Random(1)
    with (
        Host(
            home, Plan(game="uno", seats=len(SEATS)), bind="127.0.0.1", port=0, seed=1, limits=limits
        ) as host,
        host.join(SEATS, patient=True) as guest,
    ):
        guest.start()
        guest.wait(lambda: guest.connection)
        table = guest.connection
        assert table
        while update := table.receive():
            table.look(update.view.turn)
            own = table.receive()
            assert own and own.view.seat is not None
            table.send(own.view.seat, chosen(own.view, dice))
            home.finish_writing()
            yield


def spent_with_worker() -> float:
    worker = shared_worker().submit(time.process_time).result()
    return worker + time.process_time()


def move_costs(folder: Path, deal: Callable[[Home], Deal]) -> list[float]:
    """The mean over the moves just before each mark, since the 2,000th ends a deal of UNO.

    Two tables take turns, so that both meet the same machine.
    """
    deals, costs = [deal(Home(Path(tempfile.mkdtemp(dir=folder)))) for _ in (EARLY, LATE)], [0.0, 0.0]
    for moves, mark in zip(deals, (EARLY, LATE), strict=True):
        make(moves, mark - SPAN - 1)
    for _ in range(SPAN // AT_A_TIME):
        for at, moves in enumerate(deals):
            began = spent_with_worker()
            make(moves, AT_A_TIME)
            costs[at] += (spent_with_worker() - began) / SPAN
    for moves in deals:
        moves.close()
    return costs


def make(moves: Deal, count: int) -> None:
    for _ in range(count):
        next(moves)


def filled(folder: Path, tables: int) -> Path:
    """The table called "Long" is the oldest, and so the last to be looked at."""
    home = Home(folder / f"{tables} tables")
    room, dice = new_room(home), random.Random(1)
    for _ in range(30):
        view = room.match.view(room.match.turn)
        room.play(view.seat, chosen(view, dice))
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
    assert find_table(Home(folder), "Long")
    return time.process_time() - began


def report(what: str, small: float, large: float) -> None:
    print(f"{what}: {small * 1000:.1f} ms and {large * 1000:.1f} ms, ratio {large / small:.2f} (aim: {AIM})")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for whose, deal in (
            ("A move", by_people),
            ("A normal bot's move", partial(by_people, thinks=True)),
            ("A LAN move", over_a_lan),
        ):
            report(f"{whose} with its save, at moves {EARLY} and {LATE:,}", *move_costs(Path(scratch), deal))
        folders = [filled(Path(scratch), tables) for tables in (FEW, MANY)]
        tries = [[command_cost(folder) for folder in folders] for _ in range(TRIES)]
        report(
            f"Resuming by name, among {FEW} and {MANY:,} tables",
            *map(statistics.median, zip(*tries, strict=True)),
        )
        tries = [[search_cost(folder) for folder in folders] for _ in range(TRIES)]
        report("  of which finding the table", *map(statistics.median, zip(*tries, strict=True)))


if __name__ == "__main__":
    main()
