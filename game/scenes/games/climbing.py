"""A climbing game in the window: its cards are dealt from the middle, and its big moments have banners."""

from functools import partial

from game.logic.english import listed
from game.logic.games.climbing.state import Revolted, SuitsLocked
from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Cleared, Event, Played
from game.scenes.games.shedding import SheddingAnimator
from game.scenes.games.shedding_layouts import ClimbingLayout
from game.scenes.table.animator import MOMENT_SECONDS, Script
from game.scenes.table.layout import CENTRE
from game.ui import moments, theme
from game.ui.fireworks import Banner

_TEAL, _SPIN_SECONDS = theme.Colour.of("#12a08f"), 0.8


class ClimbingAnimator(SheddingAnimator):
    layout_type = ClimbingLayout
    banners = (*SheddingAnimator.banners, "BOMB!", "REVOLUTION!", "CHOP!", "LOCKED!", "CLEARED!")
    props = (*SheddingAnimator.props, "globe", "turning-arrows", "crown")

    def moment_for(self, event: Played) -> Script | None:
        if event.kind == "chop":
            return self.explode("CHOP!", self.names[event.seat], scatters=True)
        return super().moment_for(event)

    def perform(self, event: Event) -> Script:
        match event:
            case Revolted(upside_down):
                yield from self._revolution(upside_down)
            case SuitsLocked(suits):
                self.shown.reveal_fact("suit_lock")
                yield from self.proclaim("LOCKED!", f"Only {listed(suits)}", "clunk", seconds=0.6)
            case _:
                yield from super().perform(event)
        match event:
            case Played(seat, kind="fells_joker"):
                self.shown.say(seat, "Got you!")
                self.audio.play("hit")
                yield 0.4
            case Played(seat, cards) if self._clears(cards):
                yield from self.proclaim("CLEARED!", self.names[seat], "whoosh", seconds=0.1)

    def _clears(self, cards: Cards) -> bool:
        """By a power of their own. A trump does so too often to be news."""
        is_able = any(
            card in self.rules.doing("clear") and not self.rules.faces[card].trump for card in cards
        )
        return is_able and any(isinstance(event, Cleared) for event in self.coming)

    def _revolution(self, upside_down: bool) -> Script:
        fireworks = self.shown.fireworks
        self.shown.reveal_fact("revolution")
        self.shine(theme.GOLD, theme.CREAM)
        fireworks.show(partial(moments.world_turning, CENTRE), MOMENT_SECONDS)
        if fireworks.allowed:
            self.cards.spin(_SPIN_SECONDS)
        order = "Low beats high" if upside_down else "High beats low again"
        yield from self.climax(Banner("REVOLUTION!", order, _TEAL), "stinger")
