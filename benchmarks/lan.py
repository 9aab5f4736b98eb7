"""Times a LAN party on loopback: a move to ten seats, and the host's stalls while it draws cards for a phone.

Run `python -m benchmarks.lan`. The host is a process of its own, which saves to a real folder as it always
does, and keeps a frame loop as its window would. The ten guests share this process, so each move's time also
includes their taking turns to read their updates.
"""

import argparse
import multiprocessing
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from multiprocessing.connection import Connection as Pipe
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from game.bots.bot import ranked_moves
from game.logic.kernel.seats import Seat
from game.logic.kernel.view import View
from game.net import Guest, Host, Plan
from game.storage.home import Home

SEATS, TARGET_MS, PATIENCE = 10, 20, 30
BREATH = 0.23
"""Between moves: the time that a card takes to fly to the pile, which no table of people outruns."""
FRAME, BROWSER_CONNECTIONS = 1 / 60, 6
STALLS = "host's frame", "host's CPU in a frame", "guest's round trip"
CHAT_GAP = 0.15
"""Between the lines whose round trips are timed, so that none waits for the guest's own pace."""


def serve(folder: str, pipe: Pipe) -> None:
    plan = Plan(game="uno", seats=SEATS)
    with Host(Home(Path(folder)), plan, bind="127.0.0.1", port=0, seed=1) as host:
        pipe.send(host.invitations[0].link)
        while pipe.recv() == "watch":
            pipe.send([max(times) for times in zip(*frames_until(pipe), strict=True)])


def frames_until(pipe: Pipe) -> Iterator[tuple[float, float]]:
    """In ms: each one's length, and this process's CPU time in it, which other load does not sway."""
    wall, cpu = time.perf_counter(), time.process_time()
    while not pipe.poll(FRAME):
        yield 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)
        wall, cpu = time.perf_counter(), time.process_time()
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


def longest_stalls(guest: Guest, host: Pipe, is_over: Callable[[], bool]) -> list[float]:
    """One for each of STALLS, in ms."""
    host.send("watch")
    trips: list[float] = []
    while not (trips and is_over()):
        time.sleep(CHAT_GAP)
        guest.take_chat()
        last, began = guest.chat[-1].id, time.perf_counter()
        guest.say("ping")
        guest.wait(lambda last=last: guest.chat[-1].id != last, PATIENCE)  # type: ignore[misc]
        trips.append(1000 * (time.perf_counter() - began))
    host.send("stop")
    return [*host.recv(), max(trips)]


def time_drawing(guest: Guest, host: Pipe) -> None:
    """A phone fetches the whole deck, none of it drawn before. Then nothing is fetched, for as long."""
    assert guest.connection
    pack, opener = guest.connection.rules.pack, build_opener(ProxyHandler({}))
    urls = [guest.invitation.url(f"cards/any/{card}") for card in dict.fromkeys(pack.cards)]
    with ThreadPoolExecutor(BROWSER_CONNECTIONS) as phone:
        began = time.perf_counter()
        fetches = [phone.submit(lambda url: opener.open(url).read(), url) for url in urls]
        busy = longest_stalls(guest, host, lambda: all(fetch.done() for fetch in fetches))
        seconds = time.perf_counter() - began
    assert all(fetch.result() for fetch in fetches)
    idle = longest_stalls(guest, host, lambda: time.perf_counter() > began + 2 * seconds)
    print(f"A phone fetches {len(urls)} cards that were never drawn, in {seconds:.1f} s. The longest, in ms:")
    for what, fetching, still in zip(STALLS, busy, idle, strict=True):
        print(f"{what:22} fetching {fetching:6.1f}   idle {still:6.1f}   ratio {fetching / still:.1f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300)
    moves = parser.parse_args().moves
    with TemporaryDirectory() as folder, ExitStack() as stack:
        near, far = multiprocessing.Pipe()
        host = multiprocessing.get_context("spawn").Process(target=serve, args=[folder, far])
        host.start()
        try:
            guests = seat_guests(Home(Path(folder)), near.recv(), stack)
            times = list(time_moves(guests, moves))
            time_drawing(guests[0], near)
        finally:  # before the guests leave, or bots would be started to stand in for them
            near.send("done")
            host.join()
    cuts = statistics.quantiles(times, n=100)
    print(f"UNO, {SEATS} seats, {moves} moves: from a move to all ten updates, in ms")
    print(f"median {cuts[49]:.1f}   90th {cuts[89]:.1f}   99th {cuts[98]:.1f}   worst {max(times):.1f}")
    print(f"The 99th percentile is {'under' if cuts[98] < TARGET_MS else 'NOT under'} {TARGET_MS} ms.")
    return cuts[98] >= TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
