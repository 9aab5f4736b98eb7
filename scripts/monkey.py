"""Seeded nonsense in every scene of the real window: python -m scripts.monkey --inputs 200000

Each spree follows a tour to one of its stops, in a new data folder, and then sends random clicks, drags,
keys, controller buttons and resizes wherever they lead. Nothing may raise, no table may stall, and the menu
must stay in reach.
"""

import argparse
import random
import re
import socket
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from arcade import key

from game.bots.bot import LEVELS
from game.scenes.lan.entrance import Entrance
from game.scenes.menu.scene import Menu
from game.scenes.table.animated import AnimatedTable
from game.scenes.table.hand_input import CardSlot
from game.storage.home import Home
from game.ui.actions import BUTTONS, LIST_BUTTON
from game.ui.geometry import Point
from game.ui.scene import Scene
from scripts.gamepad import Gamepad
from scripts.pilot import Pilot
from scripts.shared_art import share_art
from scripts.tours import TOURS

KEYS = ["LEFT", "RIGHT", "UP", "DOWN", "TAB", "SPACE", "ENTER", "DELETE", "BACKSPACE", "PAGEUP", "PAGEDOWN"]
KEYS += ["HOME", "END", *"PDSRLUCJEI"]
TEXTS = ["Zoë", "李雷", "a/b", "..", " ", "8/(3-8/3)", "-1", "99999", "W" * 30, "😎", "<b>{x}%s", "\t"]
SIZES = [(1280, 720), (1024, 768), (1680, 720), (640, 360), (700, 900)]
WAYS_OUT = re.compile(
    r"leave|menu|discard|close room|back to|skip|carry on|^done$|^yes|^lobby$", re.IGNORECASE
)
FRAMES_A_PAINT, INPUTS_A_CHECK, MOST_STOPS = 50, 250, 6
FRAMES_A_DRAW = 400
"""Painting runs all of a scene's code. Drawing adds only the renderer's, and is slow without a GPU."""


class Monkey:
    def __init__(self, pilot: Pilot) -> None:
        self.pilot, self._pad = pilot, Gamepad(pilot)
        self.visits: Counter[type[Scene]] = Counter()
        """Inputs sent to each kind of scene."""
        self._frames, self._painted = count(1), None

    def spree(self, inputs: int, chance: Random) -> None:
        with self._fenced_in(), patch.object(self.pilot, "on_frame", self._on_frame):
            self.pilot.window.settings.speed = chance.choice(["1x", "4x", "instant"])
            for sent in range(1, inputs + 1):
                self.visits[type(self.pilot.window.key_panel or self.pilot.scene)] += 1
                self._fidget(chance)
                if sent % INPUTS_A_CHECK == 0 or sent == inputs:
                    self._check_the_table_goes_on()
            self._find_the_way_out(chance)

    def _on_frame(self) -> None:
        window, frame = self.pilot.window, next(self._frames)
        if frame % FRAMES_A_DRAW == 0:
            window.on_draw()
            window.flip()
        elif frame % FRAMES_A_PAINT == 0 or window.scene is not self._painted:
            window.paint()
        self._painted = window.scene

    def _fidget(self, chance: Random) -> None:
        pilot, roll = self.pilot, chance.uniform(0, 100)
        if roll < 34:
            pilot.click(self._somewhere(chance))
        elif roll < 41:
            pilot.drag(self._somewhere(chance), self._somewhere(chance), drop=chance.random() < 0.8, steps=2)
        elif roll < 47:
            self._pad.press(chance.choice([*BUTTONS, LIST_BUTTON]))
        elif roll < 68:
            pilot.press(chance.choice(KEYS), modifiers=key.MOD_SHIFT * (chance.random() < 0.1))
        elif roll < 69.5:
            pilot.press("ESCAPE")
        elif roll < 81:  # the likeliest way to a legal move, so that deals get somewhere
            pilot.press(*(["H", "ENTER"] if pilot.find("hint") else ["ENTER"]))
        elif roll < 84:
            pilot.type(chance.choice(TEXTS))
        elif roll < 88:
            pilot.wheel(self._somewhere(chance), chance.choice([-3, -1, 1, 3]))
        elif roll < 91:
            pilot.hover(self._somewhere(chance))
        elif roll < 91.2:
            pilot.resize(*chance.choice(SIZES))
        else:
            pilot.wait(chance.random(), frame=0.2)

    def _somewhere(self, chance: Random) -> Point:
        if (
            controls := (self.pilot.window.key_panel or self.pilot.scene).controls()
        ) and chance.random() < 0.9:
            rect = chance.choice(controls).rect
            return Point(rect.left + chance.random() * rect.width, rect.top + chance.random() * rect.height)
        return Point(chance.uniform(-50, 1970), chance.uniform(-50, 1130))

    def _check_the_table_goes_on(self) -> None:
        pilot, scene = self.pilot, self.pilot.scene
        if not isinstance(scene, AnimatedTable) or scene.is_live:
            return
        if scene.view.outcome:
            pilot.wait_until(lambda: pilot.find("Results") or not scene.is_on_top)
        elif scene.connection.people:
            pilot.wait_for_person()

    def _find_the_way_out(self, chance: Random) -> None:
        pilot = self.pilot
        for _ in range(60):
            if isinstance(pilot.scene, Menu):
                return
            buttons = (each for each in pilot.scene.controls() if not isinstance(each, CardSlot))
            ways = [each for each in buttons if WAYS_OUT.search(each.label)]
            if ways and chance.random() < 0.7:
                pilot.click(chance.choice(ways))
            else:
                pilot.press("ESCAPE")
            pilot.wait(0.4, frame=0.2)
        raise AssertionError(f"no way out of {type(pilot.scene).__name__}, which shows {pilot.shown()}")

    @contextmanager
    def _fenced_in(self) -> Iterator[None]:
        """Nothing reaches the desktop or the network, Quit starts again, and experts answer in haste."""
        window, host, join = self.pilot.window, Entrance.host, Entrance._join

        def host_on_loopback(entrance: Entrance, table: object) -> None:
            entrance._choices.bind, entrance._choices.port = "127.0.0.1", "0"
            host(entrance, table)

        def knock_at_a_shut_door(entrance: Entrance) -> None:
            entrance._choices.address = f"127.0.0.1:{shut.getsockname()[1]}"
            join(entrance)

        with ExitStack() as fence:
            shut = fence.enter_context(socket.socket())
            shut.bind(("127.0.0.1", 0))
            for each in (
                patch.object(Entrance, "host", host_on_loopback),
                patch.object(Entrance, "_join", knock_at_a_shut_door),
                patch("typer.launch"),
                patch("game.ui.desktop.subprocess"),
                patch.object(window, "set_fullscreen"),
                patch.object(window, "close", lambda: window.start_afresh(Menu(window))),
                *(patch.object(levels["expert"], "WORK", 1) for levels in LEVELS.values()),
            ):
                fence.enter_context(each)
            yield


@contextmanager
def seeded(seed: int | str) -> Iterator[Random]:
    """Shuffles, spins and demos follow the seed too. Only threads, such as a LAN room's, can vary a rerun."""
    random.seed(seed)
    with patch("secrets.randbits", Random(f"deals {seed}").getrandbits):
        yield Random(seed)


def kinds_of_scene(kind: type[Scene] = Scene) -> set[type[Scene]]:
    return {kind}.union(*map(kinds_of_scene, kind.__subclasses__()))


def run_spree(folder: Path, inputs: int, number: int) -> tuple[Counter[type[Scene]], str]:
    """Where the inputs went, and the fault if there was one."""
    share_art(home := folder / str(number), folder / "art")
    monkey, (lap, tour) = Monkey(Pilot(Home(home))), divmod(number, len(TOURS))
    try:
        with seeded(number) as chance, closing(TOURS[tour](monkey.pilot)) as stops:
            list(islice(stops, 1 + lap % MOST_STOPS))
            monkey.spree(inputs, chance)
    except Exception:
        return monkey.visits, traceback.format_exc()
    finally:
        monkey.pilot.window.close()
    return monkey.visits, ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--spree", type=int, default=1000, help="inputs from each stop")
    parser.add_argument("--first", type=int, default=0, help="the number of the first spree, which seeds it")
    arguments = parser.parse_args()
    numbers = range(arguments.first, arguments.first + arguments.inputs // arguments.spree)
    faults, visits = 0, Counter[type[Scene]]()
    # A process for each spree, so that none depends on what those before it left behind.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        (Path(folder) / "art").mkdir()
        sprees = pool.map(partial(run_spree, Path(folder), arguments.spree), numbers)
        for number, (visited, fault) in zip(numbers, sprees, strict=True):
            print(f"Spree {number}: {fault or 'no fault'}", flush=True)
            faults += bool(fault)
            visits += visited
    print(*(f"{inputs:8,} {kind.__name__}" for kind, inputs in visits.most_common()), sep="\n")
    missed = [kind.__name__ for kind in kinds_of_scene() if not any(issubclass(v, kind) for v in visits)]
    print(f"{visits.total():,} inputs, {faults} faults. Never on top: {sorted(missed)}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
