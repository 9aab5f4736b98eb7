"""How each game appears in the window: its colour, its cards on the menu, and its table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.logic.kernel.cards import Cards
from game.room.connection import Connection
from game.scenes.make24.guide import Make24Guide
from game.scenes.make24.layout import ACCENT as MAKE24_ACCENT
from game.scenes.make24.scene import Make24Scene
from game.scenes.make24.watched import WatchedMake24
from game.scenes.playing.guide import Guide
from game.scenes.playing.scene import GameScene
from game.scenes.playing.watched import Watched
from game.scenes.presenters.crazy_eights import CrazyEightsPresenter
from game.scenes.presenters.landlord import LandlordPresenter
from game.scenes.presenters.president import PresidentPresenter
from game.scenes.presenters.uno import UnoPresenter
from game.scenes.sorcery.guide import DuelGuide
from game.scenes.sorcery.presenter import DuelPresenter
from game.scenes.sorcery.scene import DuelScene
from game.scenes.sorcery.watched import WatchedDuel
from game.scenes.table.guide import TableGuide
from game.scenes.table.presenter import AnyPresenter
from game.scenes.table.scene import TableScene
from game.scenes.table.watched import WatchedCards
from game.ui.theme import Colour
from game.ui.window import Window


@dataclass(frozen=True)
class Cabinet:
    accent: Colour
    showcase: Cards
    scene: Callable[[Window, Connection], GameScene]
    """The table to play at."""
    watched: Callable[[Window, Connection], Watched]
    """The same table in a replay or the demo."""
    guide: Callable[[Window, Connection], Guide]
    """The same table in a lesson."""


def _table(presenter: type[AnyPresenter], *showcase: str) -> Cabinet:
    """For a game whose moves are cards picked from the hand."""
    return Cabinet(
        presenter.accent,
        showcase,
        partial(TableScene, presenter=presenter),
        partial(WatchedCards, presenter=presenter),
        partial(TableGuide, presenter=presenter),
    )


CABINETS = {
    "president": _table(PresidentPresenter, "KS", "KH", "2D"),
    "crazy_eights": _table(CrazyEightsPresenter, "5C", "8S", "8H"),
    "uno": _table(UnoPresenter, "blue-7", "green-reverse", "red-draw2"),
    "make24": Cabinet(MAKE24_ACCENT, ("3D", "8C", "AH"), Make24Scene, WatchedMake24, Make24Guide),
    "landlord": _table(LandlordPresenter, "AS", "BJ", "RJ"),
    "sorcery": Cabinet(
        DuelPresenter.accent, ("blizzard", "bone-golem", "fire-elemental"), DuelScene, WatchedDuel, DuelGuide
    ),
}
