"""Where things stand in a duel. `near` is the side of whoever holds the screen."""

from collections.abc import Sequence

from game.logic.kernel.cards import Face
from game.logic.table.model import Zone
from game.scenes.table.cards import ZoneKey
from game.scenes.table.felt import paint_cloth, paint_neon_rim, paint_title
from game.scenes.table.layout import BESIDE_TITLE, SeatPlace, TableLayout, fan
from game.scenes.table.sorting import Rank
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect
from game.ui.motion import Pose
from game.ui.theme import Colour

BOARD = Rect.between(300, 146, 1620, 794)
SIDE_PANEL = Rect.between(1640, 108, 1904, 540)
CASTING = Pose(MIDDLE, BOARD.y, scale=1.5)
_ROW, _SCALE, _STEP, _MINIONS_X = 166, 0.95, 214, 1066


class DuelLayout(TableLayout):
    stock = Pose(BOARD.x, BOARD.y, scale=0.84)
    info_y, note_foot = BOARD.y, 136
    coach_place = Rect.between(304, 14, 756, 434)
    scores_place = BESIDE_TITLE
    sorts_hand = False

    def seat(self, order: Sequence[int], near: int) -> None:
        self._near = near
        self.spots = {seat: SeatPlace(150, 712 if seat == near else 176, "left") for seat in order}

    def rank_of(self, face: Face) -> Rank:
        return face.cost, face.name

    def near_hand(self, count: int) -> list[Pose]:
        return fan(count, Pose(MIDDLE, 936), 200, 1020, spread=8)

    def far_hand(self, seat: int, count: int, *, face_up: bool) -> list[Pose]:
        poses = fan(count, Pose(MIDDLE, 40, scale=0.62), 64, 420, 12)
        return [pose._replace(angle=-pose.angle) for pose in poses]

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        y = BOARD.y + (_ROW if zone.seat == self._near else -_ROW)
        match zone.id:
            case "board":
                centre = Pose(_MINIONS_X if len(cards) > 4 else MIDDLE + 20, y, scale=_SCALE)
                return fan(len(cards), centre, _STEP, 4 * _STEP, spread=0)
            case "ritual":
                return [Pose(414, y, scale=0.84)] * len(cards)
            case "spells":
                return fan(len(cards), Pose(150, 556, scale=0.62), 122, 122, spread=0)
        return [CASTING] * len(cards)

    def next_place(self, minions: int) -> Pose:
        """On the right of so many on the near board."""
        last = self.poses(ZoneKey("board", self._near), [""] * minions, "row")[-1]
        return last._replace(x=last.x + _STEP)

    def seat_area(self, seat: int) -> Rect:
        """Its portrait, plate, life and magic: what to aim at to hit its player."""
        return Rect(150, self.spots[seat].y + 77, 272, 282)

    def folded_place(self, zone: Zone, at: int) -> Rect:
        return self.graveyard(zone.seat or 0)

    def graveyard(self, seat: int) -> Rect:
        return Rect(150, self.spots[seat].y + 252, 244, 56)

    def paint_felt(self, canvas: Canvas, accent: Colour) -> None:
        if canvas.look.cloth == "usual":
            canvas.box(BOARD, theme.DUSK.faded(0.5), 64, to=theme.INK.faded(0.75), radial=True)
        else:
            paint_cloth(canvas, BOARD, canvas.look.cloth, 64)
        paint_neon_rim(canvas, BOARD, accent, 64)
        paint_title(canvas, self.rules.game.title, accent)
        canvas.box(Rect(BOARD.x, BOARD.y, BOARD.width - 80, 3), accent.faded(0.5), 1)
