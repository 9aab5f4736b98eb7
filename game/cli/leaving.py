"""The last chance to save, however a command ends."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.storage.home import Home

if TYPE_CHECKING:
    from game.terminal.saving import SaveWatch

UNSAVED = "Something was unsaved at the time."
"""A note on an unexpected error, for its log and its apology."""


@contextmanager
def saved_on_leaving(home: Home, if_saved: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Ctrl-C must be pressed twice to lose anything, and whatever is lost is told."""
    try:
        yield
    except KeyboardInterrupt:
        _watch(home).hold_on()
        raise
    except Exception as error:
        if not home.retry():
            error.add_note(UNSAVED)
        raise
    finally:
        home.finish_writing()
        if not home.trouble or _watch(home).finish():
            if_saved()


def _watch(home: Home) -> "SaveWatch":
    from game.terminal.saving import SaveWatch  # only now, since the menu opens without the terminal
    from game.terminal.screen import Screen

    return SaveWatch(home, Screen(sys.stdout))
