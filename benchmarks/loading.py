"""The longest time between two frames while a mod of 5,000 cards loads, in each way that one can."""

import shutil
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from benchmarks.mods import MINION
from game.job import Job
from game.scenes import routes
from game.scenes.launch import calm_the_collector, open_window
from game.scenes.menu.scene import Menu
from game.storage.home import Home
from game.ui.loading import Loading
from game.ui.theme import FRAME_SECONDS
from game.ui.window import Window

CARDS, PICTURE_EVERY = 5000, 50
_SETTLING_SECONDS = 2


def write_mod(folder: Path) -> None:
    """Minions with abilities, and a photo for one in every fifty."""
    folder.mkdir(parents=True)
    cards = [MINION.format(number) for number in range(CARDS)]
    for number in range(0, CARDS, PICTURE_EVERY):
        Image.effect_noise((300, 400), 40).resize((900, 1200)).save(folder / f"{number}.jpg")
        cards[number] = cards[number].replace("🐙", f"{number}.jpg")
    (folder / "cards.yaml").write_text(f"cards:\n{''.join(cards)}", encoding="utf-8")


def measure(window: Window, name: str, deed: Callable[[], object]) -> None:
    """Frames are drawn until the bar has been gone for a while, and the search for warnings is over too."""
    began = last = busy_at = time.perf_counter()
    gaps = []
    deed()
    while last - busy_at < _SETTLING_SECONDS or any(isinstance(each, Job) for each in threading.enumerate()):
        window.on_update(FRAME_SECONDS)
        window.on_draw()
        window.flip()
        gaps.append((now := time.perf_counter()) - last)
        is_preloading = isinstance(window.scene, Menu) and window.scene.is_loading
        if window.waiting or is_preloading or isinstance(window.scene, Loading):
            busy_at = now
        time.sleep(max(0, last + FRAME_SECONDS - now))
        last = now
    if name:
        print(f"{name:24} {busy_at - began:7.1f} {1000 * max(gaps):15.0f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_mod(big := Path(folder) / "big")
        sent = Path(shutil.make_archive(str(big), "zip", big))
        home = Home(Path(folder) / "home")
        window = open_window(home, windowed=True, mute=True)
        calm_the_collector()
        timed, set_up = partial(measure, window), partial(window.go, routes.Setup("sorcery"))
        workshop = partial(window.go, routes.Workshop())

        def edit() -> None:
            with (home.folder / "mods" / "big" / "cards.yaml").open("a") as file:
                file.write("# edited\n")

        def after_an_edit(deed: Callable[[], object]) -> Callable[[], object]:
            return lambda: (edit(), deed())

        for screen in (set_up, workshop):  # so that their own art is in the cache
            timed("", screen)
            timed("", window.scene.back)
        print("Moment                   Seconds  Longest gap, ms")
        timed("Installing", partial(window.scene.drop, sent))
        timed("An edit in the Workshop", edit)
        timed("", window.scene.back)
        timed("Opening the Workshop", after_an_edit(workshop))
        timed("", window.scene.back)
        timed("Opening set-up", after_an_edit(set_up))
        timed("An edit at set-up", edit)
        timed("Start-up", after_an_edit(lambda: window.start_afresh(Menu(window, from_cache=True))))
        window.close()


if __name__ == "__main__":
    main()
