"""Where things lie at Landlord's table: the kitty, each seat's last play, and any hand that is face up."""

import math
from collections.abc import Sequence

from game.art import cards as card_art
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.rules import AnyRules
from game.scenes.table.cards import ZoneKey
from game.scenes.table.layout import ONE_ROW, TableLayout, fan
from game.scenes.table.sorting import Rank
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, WIDTH, Rect
from game.ui.motion import Pose
from game.ui.theme import Colour

KITTY = ZoneKey("kitty")
_FRONT_Y, _LOWER_FRONT_Y, _TOP_Y = 362, 452, 186
_IN_AN_OPEN_ROW, _OPEN_ROWS_APART = 17, 62


class LandlordLayout(TableLayout):
    stock, off_table = Pose(MIDDLE, 350, scale=0.7), Pose(MIDDLE, 380, 30, 0.3)
    info_y, note_foot = 512, 550
    sweeps = high_cards_first = True

    def __init__(self, rules: AnyRules, *, has_coach: bool) -> None:
        super().__init__(rules, has_coach=has_coach)
        self.wilds: frozenset[Card] = frozenset()
        self.kitty = Pose(MIDDLE, _FRONT_Y if has_coach else 84, scale=0.44)
        self._has_top_seat = rules.seats > 3
        if self._has_top_seat:  # which pushes all else down
            self.kitty = self.kitty._replace(y=_LOWER_FRONT_Y)
            self.stock = self.stock._replace(y=_LOWER_FRONT_Y, scale=0.5)
            self.counter_y, self.info_y, self.note_foot = 328, 584, 622

    def seat(self, order: Sequence[int], near: int) -> None:
        """The top seat speaks to its right, where its cards land, since the counter lies below it."""
        super().seat(order, near)
        self.spots = {
            seat: spot._replace(side="left") if spot.side == "top" else spot
            for seat, spot in self.spots.items()
        }

    def rank_of(self, face: Face) -> Rank:
        return face.card in self.wilds, *super().rank_of(face)

    def near_hand(self, count: int) -> list[Pose]:
        """One row even for a landlord of two packs, so that a sweep can pick any run."""
        if count <= ONE_ROW:
            return super().near_hand(count)
        return fan(count, Pose(MIDDLE, 908, scale=0.8), 104, 1150, spread=10)

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        count = len(cards)
        if zone.seat is None:
            return fan(count, self.kitty, 96, 220, spread=0)
        spot = self.spots[zone.seat]
        if spot.side == "near":
            centre = Pose(MIDDLE, 702, scale=0.5) if self._has_top_seat else Pose(MIDDLE, 656, scale=0.66)
            return fan(count, centre, 78 * centre.scale, 600, spread=6)
        if not self._has_top_seat:
            return _row(spot.side, count, Pose(310, _FRONT_Y, scale=0.72), 500)
        if spot.x == MIDDLE:
            return _row("left", count, Pose(MIDDLE + 140, _TOP_Y + 16, scale=0.56), 520)
        return _row(spot.side, count, Pose(290, _LOWER_FRONT_Y, scale=0.58), 384)

    def far_hand(self, seat: int, count: int, *, face_up: bool) -> list[Pose]:
        spot = self.spots[seat]
        if not face_up:
            return super().far_hand(seat, count, face_up=face_up)
        if not self._has_top_seat:
            return _row(spot.side, count, Pose(30, 636, scale=0.54), 480)
        side, corner = spot.side, Pose(30, 652, scale=0.42)
        if spot.x == MIDDLE:
            side, corner = "right", corner._replace(x=MIDDLE + 136, y=_TOP_Y - 28)
        first = count if count <= _IN_AN_OPEN_ROW else math.ceil(count / 2)
        second = corner._replace(y=corner.y + _OPEN_ROWS_APART)
        return [*_row(side, first, corner, 400, spread=0), *_row(side, count - first, second, 400, spread=0)]

    def paint_felt(self, canvas: Canvas, accent: Colour) -> None:
        super().paint_felt(canvas, accent)
        canvas.panel(Rect(self.kitty.x, self.kitty.y, 330, 140), fill=theme.INK)


def _row(side: str, count: int, start: Pose, most: float, spread: float = 4) -> list[Pose]:
    """A row that starts `start.x` from that edge of the window, and spans `most` or less."""
    span = min(70 * start.scale * (count - 1), most)
    x = start.x + (card_art.WIDTH * start.scale + span) / 2
    return fan(count, start._replace(x=x if side == "left" else WIDTH - x), 70 * start.scale, span, spread)
