"""Opening the window, or saying why it will not open."""

import sys
from typing import TYPE_CHECKING

from game.storage.home import Home

if TYPE_CHECKING:
    from game.room.room import Room


def open_window(
    home: Home, *, windowed: bool = False, mute: bool = False, room: "Room | None" = None
) -> bool:
    """Run the window until it is closed, and say whether there was one."""
    from game.logic.errors import SetupError
    from game.scenes.launch import NoWindow, run_window

    try:
        run_window(home, windowed=windowed, mute=mute, room=room)
    except (NoWindow, SetupError) as reason:
        print(reason, file=sys.stderr)
        return False
    return True
