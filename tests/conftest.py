import pytest

from game.storage.home import Home


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also play whole deals and long runs")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("CARDCADE_HOME", str(tmp_path / "home"))
    return Home.of_user()
