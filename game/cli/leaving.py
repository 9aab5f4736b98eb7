"""The last chance to save, however a command ends."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import sleep

from game.storage.home import Home

_LOOK_SECONDS = 0.1
UNSAVED = "Something was unsaved at the time."
"""A note on an unexpected error, for its log and its apology."""


@contextmanager
def saved_on_leaving(home: Home, if_saved: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Ctrl-C must be pressed twice to lose anything, and whatever is lost is told."""
    try:
        yield
    except KeyboardInterrupt:
        if not home.retry():
            _warn(home, "Cardcade keeps trying: put that right, or press Ctrl-C again to quit and lose it.")
            while home.trouble:
                sleep(_LOOK_SECONDS)
        raise
    except Exception as error:
        if not home.retry():
            error.add_note(UNSAVED)
        raise
    finally:
        if home.retry():
            if_saved()
        else:
            _warn(home, "What was not saved is lost.")


def _warn(home: Home, outlook: str) -> None:
    from game.terminal.screen import Screen  # for start-up time: the menu opens without the terminal

    Screen(sys.stdout).say(f"{home.trouble} {outlook}", "refusal")
