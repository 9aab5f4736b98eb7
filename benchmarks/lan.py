"""Times a move from one guest's `send` until all ten seats have its update, on loopback.

Run `python -m benchmarks.lan`. The host is a process of its own, which saves to a real folder as it always
does. The ten guests share this one, so each time also includes their taking turns to read their updates.
"""

import argparse
import multiprocessing
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from multiprocessing.connection import Connection as Pipe
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots.bot import ranked_moves
from game.logic.kernel.seats import Seat
from game.logic.kernel.view import View
from game.net import Guest, Host, Plan
from game.storage.home import Home

SEATS, TARGET_MS, PATIENCE = 10, 20, 30
BREATH = 0.23
"""Between moves: the time that a card takes to fly to the pile, which no table of people outruns."""


def serve(folder: str, pipe: Pipe) -> None:
    plan = Plan(game="uno", seats=SEATS)
    with Host(Home(Path(folder)), plan, bind="127.0.0.1", port=0, seed=1) as host:
        pipe.send(host.invitations[0].link)
        pipe.recv()


def next_view(guest: Guest) -> View:
    views: list[View] = []

    def has_come() -> bool:
        if not views and guest.connection and (update := guest.connection.receive()):
            views.append(update.view)
        return bool(views)

    guest.wait(has_come, PATIENCE)
    return views[0]


def seat_guests(home: Home, link: str, stack: ExitStack) -> list[Guest]:
    guests = []
    for number in range(SEATS):
        guests.append(stack.enter_context(Guest.join(home, link, "", [Seat(f"Guest {number}")])))
        guests[-1].ready()
        guests[-1].wait(lambda: guests[-1].lobby and guests[-1].lobby.me.ready, PATIENCE)
    guests[0].start()
    return guests


def time_moves(guests: list[Guest], moves: int) -> Iterator[float]:
    views = list(map(next_view, guests))
    tables = [guest.connection for guest in guests if guest.connection]
    for _ in range(moves):
        while (turn := views[0].turn) is None:
            for table in tables:
                table.next_deal()
            views = list(map(next_view, guests))
        move = ranked_moves(tables[turn].rules, views[turn])[0]
        time.sleep(BREATH)
        began = time.perf_counter()
        tables[turn].send(turn, move)
        views = list(map(next_view, guests))
        yield 1000 * (time.perf_counter() - began)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300)
    moves = parser.parse_args().moves
    with TemporaryDirectory() as folder, ExitStack() as stack:
        near, far = multiprocessing.Pipe()
        host = multiprocessing.get_context("spawn").Process(target=serve, args=[folder, far])
        host.start()
        stack.callback(host.join)
        stack.callback(near.send, "done")
        times = list(time_moves(seat_guests(Home(Path(folder)), near.recv(), stack), moves))
    cuts = statistics.quantiles(times, n=100)
    print(f"UNO, {SEATS} seats, {moves} moves: from a move to all ten updates, in ms")
    print(f"median {cuts[49]:.1f}   90th {cuts[89]:.1f}   99th {cuts[98]:.1f}   worst {max(times):.1f}")
    print(f"The 99th percentile is {'under' if cuts[98] < TARGET_MS else 'NOT under'} {TARGET_MS} ms.")
    return cuts[98] >= TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
