"""A climbing game in the window: its cards are dealt from the middle, and its big moments have banners."""

from game.logic.english import listed
from game.logic.games.climbing.state import Revolted, SuitsLocked
from game.logic.kernel.events import Event, Played
from game.scenes.games.shedding import SheddingAnimator
from game.scenes.games.shedding_layouts import ClimbingLayout
from game.scenes.table.animator import Script


class ClimbingAnimator(SheddingAnimator):
    layout_type = ClimbingLayout
    banners = (*SheddingAnimator.banners, "BOMB!", "REVOLUTION!", "CHOP!", "LOCKED!")

    def perform(self, event: Event) -> Script:
        match event:
            case Revolted(upside_down):
                self.shown.reveal_fact("revolution")
                order = "Low beats high" if upside_down else "High beats low again"
                yield from self.explode("REVOLUTION!", order, "stinger")
            case SuitsLocked(suits):
                self.shown.reveal_fact("suit_lock")
                yield from self.proclaim("LOCKED!", f"Only {listed(suits)}", "clunk", seconds=0.6)
            case _:
                yield from super().perform(event)
        match event:
            case Played(seat, kind="chop"):
                yield from self.explode("CHOP!", self.names[seat], scatters=True)
            case Played(seat, kind="fells_joker"):
                self.shown.say(seat, "Got you!")
                self.audio.play("hit")
                yield 0.4
