"""How long a mod takes to load, and the memory it takes, from 500 cards to the limit of 5,000."""

import gc
import tempfile
import time
import tracemalloc
from pathlib import Path

from game.logic.content import shipped_content
from game.storage.home import Home
from game.storage.mods import Mods

SIZES = (500, 1000, 2000, 5000)
ACTION = """  action_{0}:
    art: 🌪️
    colours: [red, yellow, green, blue]
    points: 20
    abilities:
      - {{when: played, do: [{{draw: 2, to: next player}}, reverse]}}
"""
MINION = """  minion_{0}:
    type: minion
    art: 🐙
    cost: 3
    attack: 2
    defence: 3
    abilities:
      - {{when: leaves, do: [{{summon: minion_1}}]}}
"""


def write_mod(folder: Path, cards: int) -> None:
    """Half action cards and half minions, with a deck for every hundred cards."""
    (folder / "decks").mkdir(parents=True)
    text = "".join((MINION if number % 2 else ACTION).format(number) for number in range(cards))
    (folder / "cards.yaml").write_text(f"cards:\n{text}", encoding="utf-8")
    for first in range(0, cards, 100):
        held = ", ".join(f"action_{number}: 1" for number in range(first, first + 100, 2))
        (folder / "decks" / f"{first}.yaml").write_text(f"based_on: uno\ncards: {{{held}}}\n")


def load(home: Home) -> Mods:
    mods = Mods(home)
    mods.reload()
    assert mods["big"].loaded, mods["big"].problems
    return mods


def seconds_to_load(home: Home) -> float:
    began = time.process_time()
    load(home)
    return time.process_time() - began


def main() -> None:
    shipped_content()
    print("Cards  CPU s  ms/card  Kept MB  Peak MB  Peak KB/card")
    for cards in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            home = Home(Path(folder))
            write_mod(home.folder / "mods" / "big", cards)
            seconds = min(seconds_to_load(home) for _ in range(3))
            tracemalloc.start()
            mods = load(home)
            gc.collect()
            kept, peak = tracemalloc.get_traced_memory()
            tracemalloc.stop()
            del mods
        print(
            f"{cards:5}  {seconds:5.2f}  {1e3 * seconds / cards:7.2f}  "
            f"{kept / 1e6:7.1f}  {peak / 1e6:7.1f}  {peak / 1e3 / cards:12.1f}"
        )


if __name__ == "__main__":
    main()
