"""Sitting down at a table: the one place where the window's scenes meet a Room."""

from game.logic.errors import SetupError
from game.logic.rules import AnyRules
from game.logic.table import Table
from game.room.connection import LocalConnection
from game.room.room import Room
from game.scenes.cabinets import CABINETS
from game.storage.records import welcome
from game.storage.tables import SavedTable
from game.ui.window import Window


def sit_down(window: Window, room: Room) -> None:
    window.open_scene(CABINETS[room.match.rules.game.id].scene(window, LocalConnection(room)))


def new_table(window: Window, rules: AnyRules, table: Table) -> None:
    """Raises SetupError."""
    room = Room.new(rules, table, window.home)
    welcome(window.home, room.table.seats)
    sit_down(window, room)


def resume_table(window: Window, saved: SavedTable) -> None:
    try:
        sit_down(window, Room(saved, window.home))
    except SetupError as error:
        window.toast(f"{saved.table.name} cannot be opened: {error}")
