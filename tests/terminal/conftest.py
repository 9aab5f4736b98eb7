import pytest


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    """Eighty columns without colour, whatever the tests are run from."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
