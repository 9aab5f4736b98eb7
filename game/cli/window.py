"""Opening the window, or saying why it will not open."""

import sys

from game.cli.leaving import saved_on_leaving
from game.storage.home import Home
from game.ui.route import Route


def run_in_window(
    home: Home, *, windowed: bool = False, mute: bool = False, route: Route | None = None
) -> bool:
    """For a command that does nothing else, and so ends when the window does."""
    with saved_on_leaving(home):
        return open_or_say_why(home, windowed=windowed, mute=mute, route=route)


def open_or_say_why(
    home: Home, *, windowed: bool = False, mute: bool = False, route: Route | None = None
) -> bool:
    """Run the window until it is closed, and say whether there was one."""
    from game.scenes.launch import NoWindow, run_window

    try:
        run_window(home, windowed=windowed, mute=mute, route=route)
    except Exception as reason:
        from game.logic import SetupError  # only now, since the menu opens without the games

        if not isinstance(reason, NoWindow | SetupError):
            raise
        print(reason, file=sys.stderr)
        return False
    return True
