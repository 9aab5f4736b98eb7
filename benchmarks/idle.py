"""What a window that is left alone costs, under the real event loop: python -m benchmarks.idle

CPU is the whole process's, with every thread, as a share of one core. Music is on.
"""

import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pyglet

from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.scenes.launch import open_window
from game.storage.home import Home
from game.ui.window import Window

SECONDS = 10
_GIVE_UP_AFTER = 90

Script = Iterator[float]
"""Yields the seconds for which the loop is to run before the script goes on."""


class Meter:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.frames: list[float] = []
        window.push_handlers(on_draw=lambda: self.frames.append(time.perf_counter()))

    def measure(self, name: str, seconds: float = SECONDS) -> Script:
        self.frames.clear()
        began, spent = time.perf_counter(), time.process_time()
        yield seconds
        taken = time.perf_counter() - began
        print(
            f"{name:44}{(time.process_time() - spent) / taken:7.1%}{len(self.frames) / taken:10.1f}",
            flush=True,
        )

    def at_rest(self, name: str) -> Script:
        yield 3
        for _ in range(_GIVE_UP_AFTER):  # a window that never rests is measured as it is
            if self.window.activity.is_resting:
                break
            yield 1
        yield from self.measure(name)

    def wake(self) -> Script:
        """The pointer moves while the loop is asleep."""
        sent: list[float] = []

        def nudge() -> None:
            sent.append(time.perf_counter())
            pyglet.app.platform_event_loop.post_event(self.window, "on_mouse_motion", 5, 5, 1, 1)

        self.frames.clear()
        threading.Timer(0.25, nudge).start()
        yield 1
        delay = next(frame for frame in self.frames if frame > sent[0]) - sent[0]
        print(f"From input at rest to the start of a frame: {1000 * delay:.0f} ms", flush=True)


def visit(window: Window) -> Script:
    meter = Meter(window)
    print(f"{'':44}{'CPU':>7}{'Frames/s':>10}")
    yield 2
    yield from meter.measure("Menu, in use", 3)
    yield from meter.at_rest("Menu, idle")
    yield from meter.wake()
    window.dispatch_event("on_deactivate")
    yield from meter.at_rest("Menu, unfocused")
    for game, seats in (("uno", 4), ("sorcery", 2)):
        who = (Seat("Mei"), *[Seat(bot="easy")] * (seats - 1))
        rules = rules_for(game, seats)
        window.go(routes.Play(Room.new(rules, Table(who), window.home, 1)))
        window.dispatch_event("on_activate")
        yield from meter.at_rest(f"{rules.game.title}, waiting for a person")
        window.dispatch_event("on_deactivate")
        yield from meter.at_rest(f"{rules.game.title}, unfocused")
        window.go_home()
    room = Room.new(rules_for("uno", 4), Table((Seat(bot="easy"),) * 4), window.home, 1)
    window.go(routes.Play(room))
    yield 4
    yield from meter.measure("UNO between bots, unfocused", 5)
    window.dispatch_event("on_hide")
    before = room.moves_made
    yield from meter.measure("UNO between bots, minimised")
    print(f"The bots made {room.moves_made - before} moves meanwhile.")


def follow(script: Script, done: Callable[[], None]) -> None:
    if (seconds := next(script, None)) is None:
        done()
    else:
        pyglet.clock.schedule_once(lambda _: follow(script, done), seconds)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        window = open_window(Home(Path(folder)), windowed=True, mute=False)
        follow(visit(window), window.close)
        window.run()


if __name__ == "__main__":
    main()
