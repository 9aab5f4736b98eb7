"""Where things lie at Landlord's table: the kitty, the play to beat, and the plays that it has beaten."""

from collections.abc import Sequence

from game.logic.kernel.cards import Card, Face
from game.logic.kernel.rules import AnyRules
from game.logic.table.model import TableModel
from game.scenes.table.cards import ZoneKey, front_of
from game.scenes.table.layout import CENTRE, PILE_POSE, TableLayout, fan, in_one_row
from game.scenes.table.sorting import Rank
from game.scenes.table.top_bar import BAR
from game.ui.geometry import Point
from game.ui.motion import Pose

KITTY = ZoneKey("kitty")
_INTO_THE_BAR = Pose(560, BAR.y, scale=0.01)
_UNDER_THE_BAR = 208, 84
"""How far down a seat at the top is, and its radius, since the counter lies above it."""


class LandlordLayout(TableLayout):
    stock = kitty = Pose(*CENTRE, scale=0.9)
    pile, off_table = PILE_POSE._replace(scale=1.1), Pose(*CENTRE, 30, 0.3)
    stake = Point(1470, 172)
    coach_place = TableLayout.coach_place.inset(right=190)
    sweeps = high_cards_first = True

    def __init__(self, rules: AnyRules, *, has_coach: bool) -> None:
        super().__init__(rules, has_coach=has_coach)
        self.wilds: frozenset[Card] = frozenset()
        self._to_beat: int | None = None
        if rules.seats > 3:  # and so one sits above it
            self.pile = Pose(CENTRE.x, CENTRE.y + 10)

    def seat(self, order: Sequence[int], near: int) -> None:
        super().seat(order, near)
        y, radius = _UNDER_THE_BAR
        self.spots = {
            seat: spot._replace(y=y, radius=radius) if spot.side == "top" else spot
            for seat, spot in self.spots.items()
        }

    def follow(self, model: TableModel) -> None:
        """The play to beat is the nearest one before the turn, or the one that ended the deal."""
        order = [player.seat for player in model.players]
        if model.turn is None:
            latest_first = [player.seat for player in model.players if not player.cards]
        else:
            at = order.index(model.turn)
            latest_first = (order[at:] + order[:at])[::-1]
        played = (seat for seat in latest_first if (zone := model.zone(*front_of(seat))) and zone.pieces)
        self._to_beat = next(played, self._to_beat)

    def rank_of(self, face: Face) -> Rank:
        return face.card in self.wilds, *super().rank_of(face)

    def near_hand(self, count: int) -> list[Pose]:
        """One row even for a landlord of two packs, so that a sweep can pick any run."""
        return in_one_row(count)

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        if zone.seat is None:
            return [_INTO_THE_BAR] * len(cards) if any(cards) else fan(len(cards), self.kitty, 150, 480, 16)
        return self.laid_out(len(cards)) if zone.seat == self._to_beat else super().poses(zone, cards, shape)
