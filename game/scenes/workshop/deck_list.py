"""How a deck is shown while it is built: a line for each card, and the curve of their costs."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.art.duel_faces import COST
from game.art.svg import emoji
from game.logic.kernel.cards import Face
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, steady
from game.ui.geometry import Rect
from game.ui.theme import Colour


@steady
@dataclass(kw_only=True)
class CardLine(Control):
    face: Face | None
    """None for a card whose mod has since gone."""

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect, face = self.rect, self.face
        canvas.box(rect, theme.INK, 14)
        left = rect.left + 14
        if face and face.type:
            canvas.disc(left + 16, rect.y, 19, Colour.of(COST.paint))
            canvas.text(str(face.cost), left + 16, rect.y, theme.SMALL_LABEL)
            left += 48
        if face and face.art:
            canvas.picture(emoji(face.art, 38), left + 19, rect.y)
            left += 50
        name, colour = (face.name, theme.CREAM) if face else (f"{self.label} (missing)", theme.ROSE)
        canvas.text(name, left, rect.y, theme.SMALL_LABEL, colour, align="left", room=rect.right - 12 - left)


def paint_curve(canvas: Canvas, area: Rect, bars: Sequence[tuple[str, int]], accent: Colour) -> None:
    canvas.box(area, theme.INK, 16)
    floor, tallest = area.bottom - 38, max(1, *(count for _, count in bars))
    for (label, count), column in zip(bars, area.grown(-16).columns(len(bars), 14), strict=True):
        top = floor - 4 - (area.height - 80) * count / tallest
        bar = Rect.between(column.left, top, column.right, floor)
        canvas.box(bar, accent if count else theme.EDGE, 6, to=accent.toward(theme.INK, 0.5))
        canvas.text(str(count or ""), column.x, top - 18, theme.SMALL_LABEL)
        canvas.text(label, column.x, floor + 19, theme.NOTE, theme.LILAC)
