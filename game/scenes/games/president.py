"""President in the window: its cards are dealt from the middle, and a revolution is a big moment."""

from game.logic.games.president import Revolted
from game.logic.kernel.events import Event
from game.scenes.games.shedding import SheddingAnimator
from game.scenes.table.animator import Script
from game.scenes.table.layout import PILE_POSE, TableLayout


class PresidentLayout(TableLayout):
    stock = PILE_POSE


class PresidentAnimator(SheddingAnimator):
    layout_type = PresidentLayout
    banners = (*SheddingAnimator.banners, "BOMB!", "REVOLUTION!")

    def perform(self, event: Event) -> Script:
        if isinstance(event, Revolted):
            order = "Low beats high" if self.shown.model.fact("revolution") else "High beats low again"
            return self.explode("REVOLUTION!", order, "stinger")
        return super().perform(event)
