"""Sitting down at a table."""

from game.room.room import Room
from game.scenes import routes
from game.ui.window import Window


def sit_down(window: Window, room: Room) -> None:
    window.go(routes.Play(room))
