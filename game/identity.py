"""Which Cardcade this is, and how it was started."""

import os
import re
import shlex
import sys
from pathlib import Path


def command_line(*words: str) -> str:
    """A Cardcade command, to be pasted into this system's shell."""
    return " ".join([COMMAND, *map(_quoted, words)])


def _quoted(word: str) -> str:
    """cmd and PowerShell share only double quotes, within which cmd still expands % and PowerShell $."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'


def _program() -> str:
    if not getattr(sys, "frozen", False):
        return os.environ.get("CARDCADE_COMMAND", "cardcade")
    app = Path(sys.executable)  # a built app is on nobody's PATH
    return _quoted(f".{os.sep}{app.name}" if app.parent == Path.cwd() else str(app))


COMMAND = _program()
"""What the player types to start the game. run.py sets it, since it puts no `cardcade` on their PATH."""


def version() -> str:
    from importlib import metadata  # slow to import, and seldom wanted

    try:
        return metadata.version("cardcade")
    except metadata.PackageNotFoundError:
        return "(a checkout that is not installed)"
