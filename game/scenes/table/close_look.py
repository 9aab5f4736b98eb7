"""A close look at some cards: one large, with all that bears on it, and the rest to choose among."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.art.icons import ICONS
from game.art.picture import Picture
from game.logic.kernel.cards import Card
from game.logic.table.model import Piece, Zone
from game.scenes.table.cards import ZoneKey
from game.scenes.table.hand import Hand
from game.scenes.table.hand_input import CardSlot, pointed_card, slot_id
from game.scenes.table.layout import fan
from game.scenes.table.shown import ShownTable
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect, paint_card
from game.ui.controls import Control, Hotspot, Tile
from game.ui.dialogs import FittedDialog
from game.ui.geometry import FIT, Rect
from game.ui.layout import Box, Live, column, row
from game.ui.motion import Pose
from game.ui.reader import Reader
from game.ui.theme import Colour
from game.ui.window import Window

LookAt = Callable[[str, Sequence[Piece]], None]
_WIDTH, _LARGE, _STRIP_HEIGHT = 1500, Pose(0, 0, scale=2), 270
_ACROSS = 28


class CloseLook(FittedDialog):
    is_private = True
    dimming = 0.78

    def __init__(
        self,
        window: Window,
        title: str,
        pieces: Sequence[Piece],
        accent: Colour,
        paint_large: Callable[[Canvas, Piece, Pose], None],
        picture: Callable[[Card], Picture],
    ) -> None:
        """It opens on the last of the pieces."""
        super().__init__(window, title, accent, _WIDTH)
        self._pieces, self._paint_large, self._picture = pieces, paint_large, picture
        self._reader = Reader({}, FIT, accent)
        self._show(len(pieces) - 1)
        self.focus = slot_id(len(pieces) - 1) if len(pieces) > 1 else "close"

    def _show(self, at: int) -> None:
        self._shown = piece = self._pieces[at] if self._pieces else None
        notes = piece.close_look() if piece else {"": ["There are no cards here."]}
        self._reader.show(notes)
        self._reader.scroll_to_start()

    def body(self) -> Box:
        size = card_rect(_LARGE).grown(12)
        large = Live(self._paint_shown, width=size.width, height=size.height)
        strip = Live(self._paint_strip, self._slots, height=_STRIP_HEIGHT) if len(self._pieces) > 1 else None
        return column(row(large, self._reader.box(), gap=48), strip, gap=20)

    def _slots(self, strip: Rect) -> list[Control]:
        return [
            CardSlot(piece.title, card_rect(pose), partial(self._show, at), id=slot_id(at), at=at, angle=0)
            for at, (piece, pose) in enumerate(
                zip(self._pieces, _in_rows(len(self._pieces), strip), strict=True)
            )
        ]

    def move_focus(self, control_id: str) -> None:
        super().move_focus(control_id)
        if (at := pointed_card(control_id)) is not None and self._pieces[at] is not self._shown:
            self._show(at)

    def act(self, action: Action) -> None:
        step, at = {Action.LEFT: -1, Action.RIGHT: 1}.get(action), pointed_card(self.focus)
        if step and at is not None:
            self.move_focus(slot_id((at + step) % len(self._pieces)))
        else:
            super().act(Action.BACK if action in (Action.INSPECT, Action.DELETE) else action)

    def scroll(self, lines: int) -> None:
        self._reader.scroll(2 * lines)

    def _paint_shown(self, canvas: Canvas, place: Rect) -> None:
        if self._shown:
            self._paint_large(canvas, self._shown, _LARGE._replace(x=place.x, y=place.y))

    def _paint_strip(self, canvas: Canvas, strip: Rect) -> None:
        for piece, pose in zip(self._pieces, _in_rows(len(self._pieces), strip), strict=True):
            is_shown = piece is self._shown
            pose = pose._replace(y=pose.y - 16 * is_shown)
            canvas.still(paint_card, self._picture(piece.card), pose, theme.GOLD if is_shown else None)


def folded_tile(zone: Zone, place: Rect, look_at: LookAt, accent: Colour) -> Tile:
    label, icon = f"{zone.id.title()} {len(zone.pieces)}", zone.id if zone.id in ICONS else "cards"
    title = f"{zone.title}, with the top card on the right" if len(zone.pieces) > 1 else zone.title
    look = partial(look_at, title, zone.pieces)
    return Tile(label, place, look, id=f"{zone.id} {zone.seat}", icon=icon, colour=accent)


def lying_cards(shown: ShownTable, look_at: LookAt) -> Iterator[Control]:
    """To read the cards that lie in sight outside the player's hand."""
    layout = shown.layout
    for zone in shown.model.zones:
        if zone.id != "hand":
            lying = list(
                zip(zone.pieces, shown.cards.zones.get(ZoneKey(zone.id, zone.seat), ()), strict=False)
            )
            for piece, sprite in lying[-1:] if zone.shape == "pile" else lying:
                if piece.text or piece.flavour:
                    look = partial(look_at, zone.title, [piece])
                    yield Hotspot(piece.title, card_rect(sprite.glide.goal), look, id=piece.id)
        elif zone.seat is not None and zone.seat != shown.near:
            look = partial(_look_in_order, look_at, shown.hand, zone)
            yield Hotspot(zone.title, layout.seat_area(zone.seat), look, id=f"hand {zone.seat}")


def _look_in_order(look_at: LookAt, hand: Hand, zone: Zone) -> None:
    order = hand.ordered([piece.card for piece in zone.pieces])
    look_at(zone.title, sorted(zone.pieces, key=lambda piece: order.index(piece.card)))


def _in_rows(count: int, strip: Rect) -> list[Pose]:
    rows = min(3, math.ceil(count / _ACROSS))
    each, scale = math.ceil(count / rows), (0.9, 0.66, 0.5)[rows - 1]
    centres = (
        Pose(strip.x, strip.y + 10 + 100 * scale * (row - (rows - 1) / 2) * 1.3, scale=scale)
        for row in range(rows)
    )
    return [
        pose
        for row, centre in enumerate(centres)
        for pose in fan(
            min(each, count - row * each), centre, 200 * scale, strip.width - 200 * scale, spread=0
        )
    ]
