"""How each game appears in the window: its colour, its cards on the menu, and the scene it is played in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.logic.cards import Cards
from game.room.connection import Connection
from game.scenes.duel.presenter import DuelPresenter
from game.scenes.duel.scene import DuelScene
from game.scenes.game_scene import GameScene
from game.scenes.make24.layout import ACCENT as MAKE24_ACCENT
from game.scenes.make24.scene import Make24Scene
from game.scenes.presenters.crazy_eights import CrazyEightsPresenter
from game.scenes.presenters.landlord import LandlordPresenter
from game.scenes.presenters.president import PresidentPresenter
from game.scenes.presenters.uno import UnoPresenter
from game.scenes.table.presenter import AnyPresenter
from game.scenes.table.scene import TableScene
from game.ui.theme import Colour
from game.ui.window import Window


@dataclass(frozen=True)
class Cabinet:
    accent: Colour
    showcase: Cards
    scene: Callable[[Window, Connection], GameScene]
    presenter: type[AnyPresenter] | None = None
    """None for a game that is not played at a card table."""


def _table(presenter: type[AnyPresenter], *showcase: str) -> Cabinet:
    return Cabinet(presenter.accent, showcase, partial(TableScene, presenter=presenter), presenter)


CABINETS = {
    "president": _table(PresidentPresenter, "KS", "KH", "2D"),
    "crazy_eights": _table(CrazyEightsPresenter, "5C", "8S", "8H"),
    "uno": _table(UnoPresenter, "blue-7", "green-reverse", "red-draw2"),
    "make24": Cabinet(MAKE24_ACCENT, ("3D", "8C", "AH"), Make24Scene),
    "landlord": _table(LandlordPresenter, "AS", "BJ", "RJ"),
    "sorcery": Cabinet(
        DuelPresenter.accent, ("blizzard", "bone-golem", "fire-elemental"), DuelScene, DuelPresenter
    ),
}
