"""Which scene lays a game's table."""

from game.room.connection import Connection
from game.scenes.games.cabinets import CABINETS
from game.scenes.table.scene import TableScene
from game.ui.window import Window


def table_scene(window: Window, connection: Connection) -> TableScene:
    return CABINETS[connection.rules.game.engine].scene(window, connection)
