"""The log that an unexpected error leaves, for the player to send to whoever can mend it."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from game.identity import version
from game.storage.home import Home


def log_error(home: Home, error: BaseException) -> Path | None:
    """None if the log cannot be written."""
    heading = f"Cardcade {version()}, Python {platform.python_version()}, {platform.platform()}"
    text = "\n".join([heading, "", "".join(traceback.format_exception(error))])
    printable = text.encode(errors="backslashreplace").decode()  # a file's name may hold any bytes
    return home.write_new("logs", f"Error {datetime.now():%Y-%m-%d %H.%M.%S}", printable)


def apology(log: Path | None, *, is_saved: bool = True) -> str:
    # Saving again now could put half of a move in the place of a good save.
    if log and not is_saved:
        return "The last moves could not be saved. What went wrong is in this log:"
    if log:
        return "Any game in progress was saved after its last move. What went wrong is in this log:"
    return "No log could be written, so the last moves may not have been saved either."
