"""Crazy Eights on the table."""

from game.logic.games.crazy_eights import CrazyEights, CrazyEightsView
from game.logic.kernel.events import Event, Played
from game.scenes.games.shedding import SheddingPresenter
from game.scenes.table.presenter import Script
from game.ui import theme


class CrazyEightsPresenter(SheddingPresenter[CrazyEights, CrazyEightsView]):
    accent = theme.CYAN

    def settle(self, view: CrazyEightsView) -> None:
        super().settle(view)
        self.suit = view.suit

    def perform(self, event: Event) -> Script:
        yield from super().perform(event)
        if isinstance(event, Played) and event.choice:
            yield from self.name_suit(event.seat, event.choice)
