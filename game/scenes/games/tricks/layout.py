"""Where things lie at a trick table. The middle holds the bids until play begins, and then the cards."""

from collections.abc import Sequence

from game.logic.descriptions.tricks import TricksDescription
from game.logic.games.tricks import Tricks
from game.logic.kernel.cards import Face
from game.logic.kernel.rules import AnyRules
from game.logic.table.model import TableModel
from game.scenes.table.cards import ZoneKey, front_of
from game.scenes.table.layout import CENTRE, SeatPlace, TableLayout, fan
from game.scenes.table.seats import count_place
from game.scenes.table.sorting import Rank
from game.ui.geometry import MIDDLE, Point
from game.ui.motion import Pose

SHOWN, ARRIVING = ZoneKey("shown"), ZoneKey("arriving")
TRUMPS, SIDES = Pose(452, 530, -6, 0.56), Point(1452, 400)


def gift_for(seat: int) -> ZoneKey:
    return ZoneKey("gift", seat)


class TrickLayout(TableLayout):
    stock = Pose(*CENTRE, scale=0.76)
    counts_hands = False

    def __init__(self, rules: AnyRules, *, has_coach: bool) -> None:
        super().__init__(rules, has_coach=has_coach)
        assert isinstance(rules, Tricks)
        self._suit_place = TricksDescription(rules).suit_place
        self.is_in_play = False

    def follow(self, model: TableModel) -> None:
        self.is_in_play = model.zone(*front_of(0)) is not None

    def rank_of(self, face: Face) -> Rank:
        return (face.strength,)

    def suit_of(self, face: Face) -> Rank:
        return (self._suit_place(face),)

    def slot(self, seat: int) -> Pose:
        """Where its card goes. The near one may cover the foot of the one opposite."""
        x, _, side, _ = self.spots[seat]
        scale, apart, across, down = (0.74, 54, 160, 0) if len(self.spots) <= 4 else (0.62, 85, 250, 85)
        middle = Pose(MIDDLE, CENTRE.y, scale=scale)
        if side == "near":
            return middle._replace(y=middle.y + apart)
        if side == "top":
            return middle._replace(x=MIDDLE + (x - MIDDLE) * 0.52, y=middle.y - apart)
        return middle._replace(x=MIDDLE + (across if side == "right" else -across), y=middle.y + down)

    def winnings(self, seat: int) -> Pose:
        """Where its tricks are gathered to, and counted."""
        spot = self.spots[seat]
        x, y = count_place(spot, spot.plate)
        if spot.has_cards_below:
            return Pose(x - 44 * spot.inward, y - 38, scale=0.2)
        return Pose(x - 26, y - 32, scale=0.2) if spot.side == "near" else Pose(x + 14, y - 6, scale=0.2)

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        if zone == ARRIVING:
            return fan(len(cards), Pose(*CENTRE, scale=0.9), 190, 560)
        if zone.seat is None:
            return [TRUMPS] * len(cards)
        if zone == gift_for(zone.seat):
            return fan(len(cards), _beside(self.spots[zone.seat]), 22, 66)
        return [self.slot(zone.seat)] * len(cards)


def _beside(spot: SeatPlace) -> Pose:
    across, down = {"near": (220, -190), "top": (0, 230)}.get(spot.side, (270 * spot.inward, 0))
    return Pose(spot.x + across, spot.y + down, scale=0.46)
