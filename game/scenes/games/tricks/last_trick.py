"""The last trick, on request: its cards in the order that they fell, each over whoever played it."""

from collections.abc import Callable

from game.art.picture import Picture
from game.logic.kernel.cards import Card
from game.logic.table.model import TableModel, Zone
from game.scenes.games.tricks.marks import paint_crown, paint_glow
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.dialogs import Dialog
from game.ui.geometry import MIDDLE, Rect, side_by_side
from game.ui.motion import Pose
from game.ui.theme import Colour
from game.ui.window import Window

_COLUMN, _GAP = 200, 16


class LastTrick(Dialog):
    dimming = 0.6

    def __init__(
        self,
        window: Window,
        model: TableModel,
        zone: Zone,
        picture: Callable[[Card], Picture],
        accent: Colour,
    ) -> None:
        width = max(820, (_COLUMN + _GAP) * len(zone.pieces) + 60)
        super().__init__(window, zone.title, Rect(MIDDLE, 470, width, 540), accent)
        self._model, self._zone, self._picture = model, zone, picture
        self.focus = "close"

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action == Action.INSPECT else action)

    def paint_behind(self, canvas: Canvas) -> None:
        zone, top = self._zone, self.panel.top
        places = side_by_side([_COLUMN] * len(zone.pieces), MIDDLE, top + 254, 0, _GAP)
        for piece, seat, place in zip(zone.pieces, zone.played_by, places, strict=True):
            pose, who, has_won = (
                Pose(place.x, place.y, scale=0.9),
                self._model.player(seat),
                seat == zone.taker,
            )
            if has_won:
                paint_glow(canvas, pose)
            paint_card(canvas, self._picture(piece.card), pose)
            if has_won:
                paint_crown(canvas, pose)
            paint_portrait(canvas, who.avatar, place.x, top + 430, 34, theme.GOLD if has_won else theme.EDGE)
            ink = theme.GOLD if has_won else theme.CREAM
            canvas.text(who.name, place.x, top + 490, theme.SMALL_LABEL, ink, room=_COLUMN)
