"""Where things lie at a trick table. The middle holds the bids until play begins, and then the cards."""

from collections.abc import Sequence

from game.art.cards import WIDTH
from game.logic.descriptions.tricks import TricksDescription
from game.logic.games.tricks import Tricks
from game.logic.kernel.cards import Face
from game.logic.kernel.rules import AnyRules
from game.logic.table.model import TableModel
from game.scenes.table.cards import ZoneKey, front_of
from game.scenes.table.layout import CENTRE, SeatPlace, TableLayout, fan
from game.scenes.table.seats import count_place
from game.scenes.table.sorting import Rank
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.motion import Pose

SHOWN, ARRIVING = ZoneKey("shown"), ZoneKey("arriving")
TRUMPS, SIDES = Pose(452, 530, -6, 0.56), Point(1460, 400)
_TRICK_WIDTH, _TRICK_Y, _STAGGER = 760, 528, 28
_TRICK_SCALE, _UNDER_A_COACH = 0.92, 0.86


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
        """Where its card goes: in a row, as the seats are from left to right, and drawn toward its own."""
        order = sorted(self.spots, key=lambda each: _across(self.spots[each]))
        step = _TRICK_WIDTH / max(4, len(order))
        size = min(self._pile_size, _UNDER_A_COACH if self.has_coach else 1)
        scale = min(_TRICK_SCALE * size, (step - 14) / WIDTH)
        down = {"near": _STAGGER, "top": -_STAGGER}.get(self.spots[seat].side, 0) * size
        x = MIDDLE + (order.index(seat) - (len(order) - 1) / 2) * step
        return Pose(x, _TRICK_Y + (20 if self.has_coach else 0) + down, scale=scale)

    def winnings(self, seat: int) -> Pose:
        """Where its tricks are gathered to."""
        return Pose(*tricks_place(self.spots[seat], self.spots[seat].plate), scale=0.2)

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        if zone == ARRIVING:
            return fan(len(cards), Pose(*CENTRE, scale=0.9), 190, 560)
        if zone.seat is None:
            return [TRUMPS] * len(cards)
        if zone == gift_for(zone.seat):
            return fan(len(cards), _beside(self.spots[zone.seat]), 22, 66)
        return [self.slot(zone.seat)] * len(cards)


def tricks_place(spot: SeatPlace, plate: Rect) -> Point:
    """Where a seat's tricks are counted."""
    x, y = count_place(spot, plate)
    if spot.has_cards_below:
        return Point(x - 52 * spot.inward, y - 38)
    return Point(x - 16, y) if spot.side == "near" else Point(x + 14, y - 6)


def _across(spot: SeatPlace) -> float:
    """The near seat's card comes from its hand, and lies just left of one from straight opposite."""
    return MIDDLE - 1 if spot.side == "near" else spot.x


def _beside(spot: SeatPlace) -> Pose:
    across, down = {"near": (220, -190), "top": (0, 230)}.get(spot.side, (270 * spot.inward, 0))
    return Pose(spot.x + across, spot.y + down, scale=0.46)
