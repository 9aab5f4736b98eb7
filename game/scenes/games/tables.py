"""Which table a game is played at. An engine that is not named here gets the plain card table."""

from collections.abc import Callable

from game.room.connection import Connection
from game.scenes.games.climbing import ClimbingAnimator
from game.scenes.games.landlord import LandlordTable
from game.scenes.games.make24.scene import Make24Table
from game.scenes.games.matching import MatchingAnimator
from game.scenes.games.sorcery.scene import DuelTable
from game.scenes.games.tricks.scene import TrickTable
from game.scenes.table.animator import Animator
from game.scenes.table.card_table import CardTable
from game.scenes.table.scene import TableScene
from game.ui.window import Window

_ANIMATORS: dict[str, type[Animator]] = {
    "climbing": ClimbingAnimator,
    "matching": MatchingAnimator,
}
_TABLES: dict[str, Callable[[Window, Connection], TableScene]] = {
    "landlord": LandlordTable,
    "make24": Make24Table,
    "sorcery": DuelTable,
    "tricks": TrickTable,
}


def table_scene(window: Window, connection: Connection) -> TableScene:
    engine = connection.rules.game.engine
    if engine in _TABLES:
        return _TABLES[engine](window, connection)
    return CardTable(window, connection, _ANIMATORS.get(engine, Animator))
