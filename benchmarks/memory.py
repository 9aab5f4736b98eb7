"""The window's memory over deal after deal, with the scenes between them: python -m benchmarks.memory"""

import argparse
import gc
import os
import random
import resource
import tempfile
from pathlib import Path

import pyglet

from game.logic.content import shipped_content
from game.scenes.launch import calm_the_collector
from game.scenes.table.celebration import Celebration
from game.storage.home import Home
from game.ui.audio import Audio
from scripts.pilot import Pilot
from scripts.tours import BOT, play_on

_DOORS = "Replays", "Records", "Settings", "Saved tables", "Slot machine", "Arcade Run", "Workshop"
_MOVES_A_LOOK, _ROWS = 4, 8


def show(pilot: Pilot, frames: int = 1) -> None:
    for _ in range(frames):
        pilot.wait(0.1)
        pilot.window.on_draw()
        pilot.window.flip()
        pyglet.app.platform_event_loop.dispatch_posted_events()  # which is how a sound comes to its end


def deal_and_look_around(pilot: Pilot, number: int) -> None:
    """A deal at a new table, its results and its replay, and then one of the menu's other scenes."""
    game = list(shipped_content().games)[number % len(shipped_content().games)]
    room = pilot.sit(game, ["Mei", *[BOT] * (shipped_content().games[game].usual_seats - 1)], seed=number)
    while not room.match.outcome:
        goal = room.moves_made + _MOVES_A_LOOK
        play_on(room, lambda goal=goal: room.moves_made >= goal, level="easy")
        show(pilot)
    pilot.wait_until(lambda: isinstance(pilot.scene, Celebration))
    show(pilot, 5)
    pilot.click("Replay")
    pilot.press("END")
    show(pilot)
    pilot.press("ESCAPE")
    pilot.window.go_home()
    pilot.click(_DOORS[number % len(_DOORS)])
    show(pilot, 5)
    pilot.press("ESCAPE")
    assert len(pilot.window.scenes) == 1, f"{pilot.scene} is still open"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    deals = parser.parse_args().deals
    os.environ["LP_NO_RAST"] = "1"  # Mesa's software renderer fills no pixels, which only saves time
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        pilot = Pilot(Home(Path(folder)), (1920, 1080))
        window = pilot.window
        window.audio, window.settings.speed = Audio(window.settings, mute=False), "instant"
        window.home.writes_behind = True
        calm_the_collector()
        print(f"{'Deals':>5}{'peak so far':>14}{'Python objects':>17}")
        for number in range(1, deals + 1):
            deal_and_look_around(pilot, number)
            if number % max(1, deals // _ROWS) == 0:
                gc.collect()
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
                print(f"{number:5}{peak:11.0f} MB{len(gc.get_objects()):17,}", flush=True)
        window.close()


if __name__ == "__main__":
    main()
