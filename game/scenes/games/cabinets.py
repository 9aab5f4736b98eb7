"""How each game appears in the window: its colour, its cards on the menu, and its table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.room.connection import Connection
from game.scenes.games.crazy_eights import CrazyEightsPresenter
from game.scenes.games.landlord import LandlordPresenter
from game.scenes.games.make24.guide import Make24Guide
from game.scenes.games.make24.scene import Make24Scene
from game.scenes.games.make24.watched import WatchedMake24
from game.scenes.games.president import PresidentPresenter
from game.scenes.games.sorcery.guide import DuelGuide
from game.scenes.games.sorcery.scene import DuelScene
from game.scenes.games.sorcery.watched import WatchedDuel
from game.scenes.games.uno import UnoPresenter
from game.scenes.table.card_guide import TableGuide
from game.scenes.table.card_table import CardTable
from game.scenes.table.guide import Guide
from game.scenes.table.presenter import AnyPresenter
from game.scenes.table.scene import TableScene
from game.scenes.table.watched import Watched
from game.scenes.table.watched_cards import WatchedCards
from game.ui.window import Window


@dataclass(frozen=True)
class Cabinet:
    scene: Callable[[Window, Connection], TableScene]
    """The table to play at."""
    watched: Callable[[Window, Connection], Watched]
    """The same table in a replay or the demo."""
    guide: Callable[[Window, Connection], Guide]
    """The same table in a lesson."""


def _table(presenter: type[AnyPresenter]) -> Cabinet:
    """For a game whose moves are cards picked from the hand."""
    return Cabinet(
        partial(CardTable, presenter=presenter),
        partial(WatchedCards, presenter=presenter),
        partial(TableGuide, presenter=presenter),
    )


CABINETS = {
    "president": _table(PresidentPresenter),
    "crazy_eights": _table(CrazyEightsPresenter),
    "uno": _table(UnoPresenter),
    "make24": Cabinet(Make24Scene, WatchedMake24, Make24Guide),
    "landlord": _table(LandlordPresenter),
    "sorcery": Cabinet(DuelScene, WatchedDuel, DuelGuide),
}
