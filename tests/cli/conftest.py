import io
import sys
from types import SimpleNamespace

import pytest

from game.cli import main


@pytest.fixture
def cardcade(monkeypatch, capsys):
    """Runs the command in this process."""
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")

    def run(*arguments, script=""):
        monkeypatch.setattr(sys, "argv", ["cardcade", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(script.encode())))
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stopped.value.code, out=out, err=err)

    return run


@pytest.fixture
def window(monkeypatch):
    """Stands in for the window: notes how it is opened, or fails to open if given a `failure`."""

    class NoWindow(Exception):
        pass

    def run_window(home, **how):
        if launch.failure:
            raise NoWindow(launch.failure)
        launch.opened.append(how)

    launch = SimpleNamespace(NoWindow=NoWindow, run_window=run_window, opened=[], failure="")
    monkeypatch.setitem(sys.modules, "game.scenes.launch", launch)
    return launch
