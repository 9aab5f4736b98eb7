import io
import sys
from types import SimpleNamespace

import pytest

from game.cli import main
from game.scenes import launch


@pytest.fixture
def cardcade(monkeypatch, capsys):
    """Runs the command in this process."""
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")

    def run(*arguments, script=""):
        monkeypatch.setattr(sys, "argv", ["cardcade", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(script.encode())))
        with pytest.raises(SystemExit) as stopped:
            sys.exit(main() or 0)  # as the installed script does
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stopped.value.code, out=out, err=err)

    return run


@pytest.fixture
def window(monkeypatch):
    """Stands in for the window: notes how it is opened, or fails to open if given a `failure`."""

    def run_window(home, **how):
        if window.failure:
            raise launch.NoWindow(window.failure)
        window.opened.append({"windowed": False, "mute": False, "route": None} | how)

    window = SimpleNamespace(opened=[], failure="")
    monkeypatch.setattr(launch, "run_window", run_window)
    return window
