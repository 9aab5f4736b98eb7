"""Where things lie in the games with action cards: those that match the pile, and those that beat it."""

from game.logic.games.climbing import ClimbingOptions
from game.logic.kernel.cards import Face
from game.logic.kernel.rules import AnyRules
from game.scenes.table.layout import CENTRE, PILE_POSE, TableLayout
from game.scenes.table.sorting import Rank
from game.ui.geometry import Point


class MatchingLayout(TableLayout):
    tells_next = True

    def rank_of(self, face: Face) -> Rank:
        if not self.rules.options.sort_by_suit:
            return super().rank_of(face)
        return face.wild, face.strength, face.points, face.rank, self.rules.rank_order[face.card]


class ClimbingLayout(TableLayout):
    stock = pile = PILE_POSE
    suit_in_force = Point(CENTRE.x + 400, CENTRE.y - 14)

    def __init__(self, rules: AnyRules, *, has_coach: bool) -> None:
        super().__init__(rules, has_coach=has_coach)
        options: ClimbingOptions = rules.options
        self.sweeps = not options.has_sets_alone
        if has_coach and rules.seats > 3:  # who then reaches down beside the seat at the top
            self.pile = self.pile._replace(x=CENTRE.x + 210)
