"""Where things lie at a trick table. The middle holds the prompt until play begins, and then the cards."""

from collections.abc import Sequence

from game.logic.descriptions.tricks import TricksDescription
from game.logic.games.tricks import Tricks
from game.logic.kernel.cards import Face
from game.logic.kernel.rules import AnyRules
from game.logic.table.model import TableModel, Zone
from game.scenes.table.cards import ZoneKey, front_of
from game.scenes.table.layout import ONE_ROW, SeatPlace, TableLayout, fan, spots
from game.scenes.table.sorting import Rank
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.motion import Pose

SHOWN, ARRIVING = ZoneKey("shown"), ZoneKey("arriving")
TRUMPS, SIDES_FOOT = Pose(400, 556, -6, 0.5), Point(1520, 660)
HINT, PLAY = Rect(1620, 716, 190, 68), Rect(300, 730, 250, 68)
PAD = Rect.between(540, 540, 1380, 770)
_CENTRE_Y, _SCALE, _APART = 476, 0.66, 93
_PROMPT_Y, _PROMPT_UNDER_TRICK_Y = 476, 704


def gift_for(seat: int) -> ZoneKey:
    return ZoneKey("gift", seat)


class TrickLayout(TableLayout):
    stock = Pose(MIDDLE, 380, scale=0.56)
    note_foot, info_width = 790, 840
    coach_place = Rect.between(300, 14, 816, 384)
    counts_hands = False

    def __init__(self, rules: AnyRules, *, has_coach: bool) -> None:
        super().__init__(rules, has_coach=has_coach)
        assert isinstance(rules, Tricks)
        self._suit_place = TricksDescription(rules).suit_place
        self.is_in_play = False

    def follow(self, model: TableModel) -> None:
        self.is_in_play = model.zone(*front_of(0)) is not None
        self.info_y = _PROMPT_UNDER_TRICK_Y if self.is_in_play else _PROMPT_Y

    def seat(self, order: Sequence[int], near: int) -> None:
        """One seat at each side and the rest along the top, so that a partner always sits opposite."""
        self.spots = spots(order, near, side_ys=(_CENTRE_Y - 6,) if len(order) > 2 else ())

    def rank_of(self, face: Face) -> Rank:
        return (face.strength,)

    def suit_of(self, face: Face) -> Rank:
        return (self._suit_place(face),)

    def near_hand(self, count: int) -> list[Pose]:
        """Lower than usual, so that a raised card stays clear of the prompt."""
        poses = super().near_hand(count)
        return (
            [pose._replace(y=pose.y + 34, scale=pose.scale * 0.95) for pose in poses]
            if count <= ONE_ROW
            else poses
        )

    def slot(self, seat: int) -> Pose:
        """Where its card goes."""
        x, _, side = self.spots[seat]
        if side == "near":
            return Pose(MIDDLE, _CENTRE_Y + _APART, scale=_SCALE)
        if side == "top":
            return Pose(MIDDLE + (x - MIDDLE) * 0.7, _CENTRE_Y - _APART, scale=_SCALE)
        across, down = (150, 0) if len(self.spots) <= 4 else (300, _APART)
        return Pose(MIDDLE + (across if side == "right" else -across), _CENTRE_Y + down, scale=_SCALE)

    def winnings(self, seat: int) -> Pose:
        """Where its tricks are gathered to, and counted."""
        x, y, _ = self.spots[seat]
        return Pose(x + 95, y + 2, scale=0.2)

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        if zone == ARRIVING:
            return fan(len(cards), Pose(MIDDLE, _CENTRE_Y if self.is_in_play else 630, scale=0.8), 170, 520)
        if zone.seat is None:
            return [TRUMPS] * len(cards)
        if zone == gift_for(zone.seat):
            return fan(len(cards), _beside(self.spots[zone.seat]), 22, 66)
        return [self.slot(zone.seat)] * len(cards)

    def seat_area(self, seat: int) -> Rect:
        """Its plate has a third line."""
        return super().seat_area(seat).inset(bottom=-28)

    def folded_place(self, zone: Zone, at: int) -> Rect:
        return Rect(160, 212, 280, 56)


def _beside(spot: SeatPlace) -> Pose:
    across, down = {"near": (0, -130), "left": (230, -90), "top": (0, 210), "right": (-230, -90)}[spot.side]
    return Pose(spot.x + across, spot.y + down, scale=0.42)
