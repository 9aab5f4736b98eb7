"""The last trick, on request: its cards in the order that they fell, each over whoever played it."""

from collections.abc import Callable
from functools import partial

from game.art.picture import Picture
from game.logic.kernel.cards import Card
from game.logic.table.model import TableModel, Zone
from game.scenes.games.tricks.marks import paint_crown, paint_glow
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect, paint_card
from game.ui.dialogs import FittedDialog
from game.ui.geometry import Rect
from game.ui.layout import Aligned, Box, Drawing, Text, column, row
from game.ui.motion import Pose
from game.ui.theme import Colour
from game.ui.window import Window

_CARD, _FACE, _GAP = Pose(0, 0), 44, 28


class LastTrick(FittedDialog):
    dimming = 0.6

    def __init__(
        self,
        window: Window,
        model: TableModel,
        zone: Zone,
        picture: Callable[[Card], Picture],
        accent: Colour,
    ) -> None:
        super().__init__(window, zone.title, accent)
        self._model, self._zone, self._picture = model, zone, picture
        self.focus = "close"

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action == Action.INSPECT else action)

    def body(self) -> Box:
        zone = self._zone
        plays = (
            self._play(piece.card, seat) for piece, seat in zip(zone.pieces, zone.played_by, strict=True)
        )
        return Aligned(row(*plays, gap=_GAP, even=True))

    def _play(self, card: Card, seat: int) -> Box:
        who, has_won, size = self._model.player(seat), seat == self._zone.taker, card_rect(_CARD)
        rim = theme.GOLD if has_won else theme.NIGHT
        return column(
            Drawing(partial(self._paint_card, card, has_won), width=size.width, height=size.height + 48),
            Drawing(
                lambda canvas, at: paint_portrait(canvas, who.avatar, at.x, at.y, _FACE, rim),
                height=2.4 * _FACE,
            ),
            Text(who.name, theme.SMALL_LABEL, theme.GOLD if has_won else theme.CREAM),
            gap=4,
        )

    def _paint_card(self, card: Card, has_won: bool, canvas: Canvas, place: Rect) -> None:
        pose = _CARD._replace(x=place.x, y=place.y)
        if has_won:
            paint_glow(canvas, pose)
        paint_card(canvas, self._picture(card), pose)
        if has_won:
            paint_crown(canvas, pose)
