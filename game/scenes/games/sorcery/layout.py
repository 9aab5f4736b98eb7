"""Where things stand in a duel, as assets/art/rooms/arena.svg has them. `near` holds the screen."""

from collections.abc import Sequence

from game.logic.games.sorcery.options import FULL_BOARD
from game.logic.kernel.cards import Face
from game.logic.kernel.rules import AnyRules
from game.logic.table.model import Zone
from game.scenes.table.bubbles import Tail
from game.scenes.table.cards import ZoneKey
from game.scenes.table.layout import SeatPlace, TableLayout, fan
from game.scenes.table.sorting import Rank
from game.ui.card_sprite import card_rect
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.motion import Pose

BOARD = Rect.between(214, 208, 1706, 762)
SIDEBAR = Rect.between(10, 90, 290, 790)
LOG = Rect.between(18, 914, 566, 1066)
END_TURN, HINT_PLACE = Rect(1788, BOARD.y - 2, 228, 92), Rect(672, 1020, 176, 72)
CASTING = Pose(MIDDLE, BOARD.y, scale=1.5)
FACE = 74
"""The radius of a hero's portrait."""
BESIDE_COVER = Point(420, 900)
"""Where the near hero stands while the cover is over its niche."""
_FAR_ROW, _NEAR_ROW, _FAR_NICHE, _NEAR_NICHE = 368, 600, 146, 862
_PLINTH_X, _SLOT_STEP, _DECK_X, _GRAVE_X = 366, 200, 1526, 1636
_ROOMY_HAND, _NEAR_COUNT = 4, Point(1104, 1036)


def token_rect(pose: Pose) -> Rect:
    return Rect(pose.x, pose.y, 184, 228)


class DuelLayout(TableLayout):
    note_place = Rect.between(470, 0, 1450, 124)
    prompt_place = Rect.between(LOG.left, 790, LOG.right, LOG.top - 12)
    coach_place = Rect.between(10, 794, LOG.right, 1072)
    cover_place = Rect.between(640, 786, 1902, LOG.bottom)
    results_place = END_TURN
    sorts_hand = False

    def __init__(self, rules: AnyRules, *, has_coach: bool) -> None:
        super().__init__(rules, has_coach=has_coach)
        if has_coach:  # who takes the log's place
            self.prompt_place = self.prompt_place.moved(0, self.coach_place.top - LOG.top)

    def seat(self, order: Sequence[int], near: int) -> None:
        self.near = near
        places = SeatPlace(MIDDLE, _FAR_NICHE, "top", FACE), SeatPlace(MIDDLE, _NEAR_NICHE, "near", FACE)
        self.spots = {seat: places[seat == near] for seat in order}

    def tail(self, seat: int) -> Tail:
        """Its bubble is clear of the hero's life and magic."""
        x, y, _, radius = self.spots[seat]
        return Tail(x + radius + 100, y - 40, "right")

    def rank_of(self, face: Face) -> Rank:
        return face.cost, face.name

    def near_hand(self, count: int) -> list[Pose]:
        """A full hand is a little smaller, so that no card hides another's words."""
        if count <= _ROOMY_HAND:
            return fan(count, Pose(1522, 926, scale=0.98), 186, 560, spread=9)
        return fan(count, Pose(1522, 944, scale=0.82), 154, 604, spread=8)

    def far_hand(self, seat: int, count: int, *, face_up: bool) -> list[Pose]:
        if face_up:
            return fan(count, Pose(1440, 164, scale=0.6), 116, 464, spread=0)
        return fan(count, Pose(1330, 148, scale=0.46), 58, 240, 16)

    def count_place(self, seat: int, count: int, *, face_up: bool) -> Point:
        """For the number of cards in its hand, clear of their words."""
        if seat == self.near:
            return _NEAR_COUNT
        last = card_rect(self.far_hand(seat, count, face_up=face_up)[-1])
        return Point(last.right + 18, last.bottom - 26)

    def poses(self, zone: ZoneKey, cards: Sequence[str], shape: str) -> list[Pose]:
        match zone.id:
            case "board":
                first = (FULL_BOARD - len(cards)) // 2
                return [self.slot(zone.seat, first + at) for at in range(len(cards))]
            case "ritual":
                return [self.plinth(zone.seat)] * len(cards)
            case "spells":
                return fan(len(cards), Pose(454, 152, scale=0.48), 96, 96, spread=0)
        return [CASTING] * len(cards)

    def _row(self, seat: int | None) -> float:
        return _NEAR_ROW if seat == self.near else _FAR_ROW

    def slot(self, seat: int | None, at: int) -> Pose:
        return Pose(MIDDLE + _SLOT_STEP * (at - FULL_BOARD // 2), self._row(seat))

    def next_place(self, minions: int) -> Pose:
        """On the right of so many on the near board."""
        return self.slot(self.near, (FULL_BOARD - minions) // 2 + minions)

    def plinth(self, seat: int | None) -> Pose:
        return Pose(_PLINTH_X, self._row(seat))

    def deck(self, seat: int) -> Pose:
        return Pose(_DECK_X, self._row(seat), scale=0.54)

    def graveyard(self, seat: int) -> Rect:
        return Rect(_GRAVE_X, self._row(seat), 100, 132)

    def folded_place(self, zone: Zone, at: int) -> Rect:
        return self.graveyard(zone.seat or 0)

    def seat_area(self, seat: int) -> Rect:
        """Its niche, name, life and magic: what to aim at to hit its player."""
        return Rect(MIDDLE, self.spots[seat].y - 6, 356, 228)
