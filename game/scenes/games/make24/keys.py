"""The wooden blocks on the board's ledge, one for each sign."""

from game.scenes.games.make24 import chalk
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import CachedControl
from game.ui.geometry import Rect
from game.ui.theme import Colour

SIZE = Rect(0, 0, 102, 86)
MAPLE = Colour.of("#f3cf94")
_PAINTS = dict(
    zip(
        "+−×÷^%",
        map(Colour.of, ("#d92045", "#1f74e0", "#168a4a", "#7a4ae0", "#c2410c", "#0e7c86")),
        strict=True,
    )
)
_BRACKETS = Colour.of("#a9581a")


class Block(CachedControl):
    """Its label is its sign."""

    chosen: bool = False

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 2 if pushed else -10 if self.chosen else -4 * highlight)
        if self.chosen or highlight:
            ring = theme.GOLD if self.chosen else theme.WHITE.faded(highlight)
            canvas.box(rect.grown(10), ring.faded(0.6), 22, blur=16)
            canvas.box(rect.grown(8), ring, 20, outline=5)
        canvas.panel(rect, MAPLE, 12, MAPLE)
        paint = _PAINTS.get(self.label, _BRACKETS)
        canvas.box(rect.grown(-9), paint.toward(theme.WHITE, 0.2), 7, to=paint)
        scale = 0.85 if self.label in "+−×÷" else 0.6 if self.label in _PAINTS else 0.46
        for across in -1, 1:  # twice over, for paint that is more solid than chalk
            canvas.picture(
                chalk.letter(self.label),
                rect.x + across,
                rect.y + (14 if self.label == "^" else 0),
                scale=scale,
            )
