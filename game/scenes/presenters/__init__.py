"""Each game's presenter, by the game's id."""

from game.scenes.presenters.crazy_eights import CrazyEightsPresenter
from game.scenes.presenters.president import PresidentPresenter
from game.scenes.table.presenter import AnyPresenter

PRESENTERS: dict[str, type[AnyPresenter]] = {
    "president": PresidentPresenter,
    "crazy_eights": CrazyEightsPresenter,
}
