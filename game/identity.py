"""Which Cardcade this is, and how it was started."""

import os
import re
import shlex
import sys

COMMAND = os.environ.get("CARDCADE_COMMAND", "cardcade")
"""What the player types to start the game. run.py sets it, since it puts no `cardcade` on their PATH."""


def command_line(*words: str) -> str:
    """A Cardcade command, to be pasted into this system's shell."""
    return " ".join([COMMAND, *map(_for_windows if sys.platform == "win32" else shlex.quote, words)])


def _for_windows(word: str) -> str:
    """cmd and PowerShell share only double quotes, within which cmd still expands % and PowerShell $."""
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'


def version() -> str:
    from importlib import metadata  # slow to import, and seldom wanted

    try:
        return metadata.version("cardcade")
    except metadata.PackageNotFoundError:
        return "(a checkout that is not installed)"
