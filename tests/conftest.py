import errno
import math
import os
from types import SimpleNamespace

import pytest

from game.art.icons import ICONS
from game.bots.bot import LEVELS
from game.bots.thinking import THINKER, shared_worker
from game.storage.home import Home
from scripts.shared_art import share_art
from tests.games import spare_cases
from tests.savings import collect_less_often, keep_memory_at_hand, spare_the_pictures, spare_the_shaders
from tests.workers import HeldWorker


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also play whole deals, long runs and every game")


@pytest.hookimpl(trylast=True)  # after `-k`, so that a game that is asked for is played
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        left_out = {item for item in items if item.get_closest_marker("full")}
        left_out.update(spare_cases([item for item in items if item not in left_out]))
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    keep_memory_at_hand()
    collect_less_often()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("CARDCADE_HOME", str(tmp_path / "home"))
    return Home.of_user()


@pytest.fixture(autouse=True)
def saves_do_not_wait_for_the_disk(monkeypatch):
    """Only a power cut would tell. As `fsync` does, `fstat` refuses a file that is closed."""
    monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.fixture
def full_disk(monkeypatch):
    """From `fill()` until `empty()`, no file can be finished."""

    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    sync = os.fsync
    return SimpleNamespace(
        fill=lambda: monkeypatch.setattr(os, "fsync", refuse),
        empty=lambda: monkeypatch.setattr(os, "fsync", sync),
    )


@pytest.fixture(autouse=True)
def saves_are_retried_only_when_asked(monkeypatch):
    monkeypatch.setattr(Home, "RETRY_SECONDS", 1e6)


@pytest.fixture
def quick_retries(monkeypatch, saves_are_retried_only_when_asked):
    monkeypatch.setattr(Home, "RETRY_SECONDS", 0.01)


@pytest.fixture(autouse=True)
def bots_think_here(monkeypatch):
    """Tests keep their own clocks, which a worker would not keep up with."""
    monkeypatch.setattr(THINKER, "uses_worker", False)


@pytest.fixture(autouse=True)
def reviews_take_their_time(monkeypatch):
    """However busy the machine, a review weighs the same moves."""
    monkeypatch.setattr("game.analysis.review.SECONDS", 1e6)


@pytest.fixture(autouse=True)
def text_is_drawn_alike_everywhere(monkeypatch):
    """rich takes any pipe on Windows for an old console, and draws other frames for it."""
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)


@pytest.fixture
def hasty_experts(monkeypatch):
    """For tests that ask an expert many times, and do not mind how good the answers are."""
    for levels in LEVELS.values():
        monkeypatch.setattr(levels["expert"], "WORK", 1)


@pytest.fixture
def in_worker(monkeypatch, bots_think_here):
    """Bots and hints think in the real worker, as they do for a player."""
    monkeypatch.setattr(THINKER, "uses_worker", True)
    monkeypatch.setattr(THINKER, "_lost_at", -math.inf)
    monkeypatch.setattr(THINKER, "PATIENCE", None)  # no test is timed
    monkeypatch.setattr(THINKER, "REST", 1e6)
    return shared_worker()


@pytest.fixture
def held(monkeypatch, in_worker, hasty_experts):
    """Nothing is thought out until the test says so."""
    worker = HeldWorker()
    monkeypatch.setattr("game.bots.thinking.shared_worker", lambda: worker)
    return worker


@pytest.fixture(scope="session")
def art_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("art")


@pytest.fixture
def launch(home, art_cache, monkeypatch):
    """Starts the game in a real window, closing the one before: as a player would quit and start again."""
    from scripts.pilot import Pilot

    share_art(home.folder, art_cache)
    spare_the_pictures(monkeypatch)
    spare_the_shaders(monkeypatch)
    monkeypatch.setattr("game.ui.waiting.Waiting.patience", None)  # however busy the machine
    # On every system, files are then shown through `typer.launch`, for which a test can stand in.
    monkeypatch.setattr("game.ui.desktop.sys", SimpleNamespace(platform="linux"))
    # A player would see a question mark for an id that the table of icons lacks.
    monkeypatch.setattr("game.art.svg.emoji_for", lambda icon: ICONS[icon] if icon.isascii() else icon)
    pilots = []

    def start(size=(1280, 720)):
        if pilots:
            pilots.pop().window.close()
        pilots.append(Pilot(Home.of_user(), size))
        return pilots[-1]

    yield start
    for each in pilots:
        each.window.close()


@pytest.fixture
def pilot(launch):
    return launch()
