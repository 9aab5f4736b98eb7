"""A climbing game in the window: its cards are dealt from the middle, and its big moments have banners."""

from collections.abc import Sequence

from game.logic.english import listed
from game.logic.games.climbing import ClimbingOptions
from game.logic.games.climbing.state import Revolted, SuitsLocked
from game.logic.kernel.events import Event, Played
from game.logic.kernel.rules import AnyRules
from game.scenes.games.shedding import SheddingAnimator
from game.scenes.table.animator import Script
from game.scenes.table.layout import PILE_POSE, TableLayout, spots

_TWO_A_SIDE = 612, 352


class ClimbingLayout(TableLayout):
    stock = PILE_POSE

    def __init__(self, rules: AnyRules, *, has_coach: bool) -> None:
        super().__init__(rules, has_coach=has_coach)
        options: ClimbingOptions = rules.options
        self.sweeps = not options.has_sets_alone
        if options.heeds_suits:  # to leave the lock, or the order of the suits, in sight
            self.coach_place = self.coach_place.moved(-104, 0)

    def seat(self, order: Sequence[int], near: int) -> None:
        """The coach takes the top of the table, so a third rival sits at the side."""
        super().seat(order, near)
        if self.has_coach and len(order) == 4:
            at = order.index(near)
            crowded = [*spots(range(5), 0, side_ys=_TWO_A_SIDE).values()]
            self.spots = {order[(at + step) % 4]: crowded[step] for step in range(4)}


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
