"""Crazy Eights on the table."""

from game.logic.crazy_eights import CrazyEights, CrazyEightsView
from game.logic.events import Event, Played
from game.scenes.presenters.shedding import SheddingPresenter
from game.scenes.table.presenter import Script
from game.ui import theme
from game.ui.canvas import Canvas


class CrazyEightsPresenter(SheddingPresenter[CrazyEights, CrazyEightsView]):
    accent = theme.CYAN
    showcase = ("5C", "8S", "8H")

    def paint_marks(self, canvas: Canvas, view: CrazyEightsView) -> None:
        super().paint_marks(canvas, view)
        if view.suit:
            self.paint_suit_in_force(canvas, view.suit)

    def perform(self, event: Event) -> Script:
        yield from super().perform(event)
        if isinstance(event, Played) and event.choice:
            yield from self.name_suit(event.seat, event.choice)
