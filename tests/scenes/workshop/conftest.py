import time

import pytest

from game.scenes.workshop.page import WorkshopPage


@pytest.fixture
def write(home, launch):
    """Saves a file in the mods folder, as an editor would."""

    def save(name, text):
        file = home.folder / "mods" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    return save


@pytest.fixture
def shop(pilot):
    pilot.click("Workshop")
    yield pilot
    for page in [scene for scene in pilot.window.scenes if isinstance(scene, WorkshopPage)]:
        page.leave()


@pytest.fixture
def eventually(pilot):
    """Waits for another process or the file system, neither of which keeps the pilot's time."""

    def wait(done):
        pilot.wait_until(lambda: done() or time.sleep(0.02), seconds=100)

    return wait
