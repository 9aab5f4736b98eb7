"""The gallery's speed and memory with 500 cards and with 5,000: python -m benchmarks.gallery

Frames are measured as in benchmarks.window, while the wheel turns without a pause.
"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZES = 500, 5000
FRAMES, PIXELS_A_FRAME = 240, 60
_CARD = """  card_{n}:
    {{name: Card {n}, art: {art}, type: minion, cost: {cost}, attack: 2, defence: 3,
     abilities: [{{when: leaves, do: [{{damage: {cost}, to: random enemy}}]}}]}}
"""


def write_mod(folder: Path, cards: int, first_name: str = "Card 0") -> None:
    entries = "".join(_CARD.format(n=n, art=chr(0x1F400 + n % 60), cost=1 + n % 9) for n in range(cards))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "cards.yaml").write_text(f"cards:\n{entries.replace('Card 0', first_name)}", encoding="utf-8")


def measure(cards: int, folder: Path) -> None:
    # The process that draws cards imports this module too, and should be spared the window.
    from benchmarks.stopwatch import Stopwatch
    from game.storage.home import Home
    from game.ui.theme import FRAME_SECONDS

    write_mod(folder / "mods" / "many", cards)
    pilot = Stopwatch(Home(folder))
    began = time.thread_time()
    pilot.click("Workshop")
    opening, gallery = time.thread_time() - began, pilot.scene
    with pilot.timing("Scrolling") as costs:
        pilot.repeat(FRAMES, lambda: gallery.grid.scroll.move(PIXELS_A_FRAME))
    frames = [cost.cpu_ms for cost in costs]

    write_mod(folder / "mods" / "many", cards, "Edited")
    began = time.perf_counter()
    while [card.face.name for card in gallery.grid.cards[:1]] != ["Edited"]:
        time.sleep(FRAME_SECONDS)
        pilot.window.on_update(FRAME_SECONDS)
    reload = time.perf_counter() - began
    median, slow = statistics.median(frames), statistics.quantiles(frames, n=100, method="inclusive")[98]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    kept = gallery.workspace.images.bytes_kept / 1e6
    print(
        f"{cards:6,}{opening:9.2f} s{median:8.1f} ms{slow:8.1f} ms{reload:9.2f} s{kept:8.0f} MB{peak:8.0f} MB"
    )
    gallery.leave()


def main() -> None:
    if sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            measure(int(sys.argv[1]), Path(folder))
        return
    headings = ("Opening", "Frame", "p99", "A save", "Pictures", "Peak")
    print(" Cards" + "".join(f"{heading:>11}" for heading in headings), flush=True)
    for cards in SIZES:  # each in a process of its own, for a true peak
        subprocess.run([sys.executable, "-m", "benchmarks.gallery", str(cards)], check=True)


if __name__ == "__main__":
    main()
