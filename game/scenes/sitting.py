"""Sitting down at a table: the one place where the window's scenes meet a Room."""

from functools import partial

from game.logic.english import as_sentence
from game.logic.errors import SetupError
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Table
from game.room.connection import LocalConnection
from game.room.room import Room
from game.scenes.games.tables import table_scene
from game.scenes.table.scene import TableScene
from game.storage.mods import installed_content
from game.storage.records import welcome
from game.storage.tables import SavedTable, open_table, was_hosted
from game.ui import theme
from game.ui.controls import Button
from game.ui.dialogs import UNPLACED, Question
from game.ui.window import Window


def sit_down(window: Window, room: Room) -> TableScene:
    scene = table_scene(window, LocalConnection(room))
    window.open_scene(scene)
    return scene


def new_table(window: Window, rules: AnyRules, table: Table) -> None:
    """Raises SetupError."""
    room = Room.new(rules, table, window.home)
    welcome(window.home, room.table.seats)
    sit_down(window, room)


def resume_table(window: Window, saved: SavedTable) -> None:
    if not was_hosted(window.home, saved.table):
        _resume_here(window, saved)
        return
    rect = UNPLACED._replace(width=380)
    answers = [
        Button("Host it again", rect, partial(_host_again, window, saved), colour=theme.PINK),
        Button("Play on at this screen", rect, partial(_resume_here, window, saved), colour=theme.LILAC),
    ]
    note = "Host it, and its guests get their seats back. Here, the screen is passed from hand to hand."
    window.open_scene(Question(window, "This table was a LAN party", answers, theme.PINK, note=note))


def _host_again(window: Window, saved: SavedTable) -> None:
    from game.scenes.lan.entrance import Entrance  # only now, since it loads a web server

    entrance = Entrance(window, saved.series.match.rules.game.id, installed_content(window.home))
    window.open_scene(entrance)
    entrance.host(saved)


def _resume_here(window: Window, saved: SavedTable) -> None:
    try:
        sit_down(window, Room(open_table(window.home, saved.table), window.home))
    except SetupError as error:
        window.toast(as_sentence(error))
