"""The line on which an answer is typed, with its value so far."""

from game.art.lettering import fitted, width_of
from game.logic.errors import IllegalMove
from game.logic.games.make24 import Make24
from game.logic.games.make24.arithmetic import TARGET, spelt, value_of
from game.scenes.games.make24 import layout
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.text_entry import TextField
from game.ui.theme import Colour

_VALUE_WIDTH = 250


def value_so_far(rules: Make24, text: str) -> str:
    """Of as much of the text as makes sense: open brackets are closed, and a last sign is overlooked."""
    for complete in (text, text.rstrip(f"{rules.signs}-*/( ")):
        try:
            return spelt(value_of(rules.read(complete + ")" * (complete.count("(") - complete.count(")")))))
        except IllegalMove:
            continue
    return ""


def paint_sum(canvas: Canvas, words: str, value: str, edge: Colour, glow: float) -> tuple[float, float]:
    """Returns where the words begin, and the room they had."""
    rect = layout.ENTRY
    canvas.panel(rect, edge, 22, theme.NIGHT, glow=glow)
    canvas.box(Rect(rect.right - _VALUE_WIDTH, rect.y, 2, rect.height - 28), theme.EDGE)
    left, room = rect.left + 28, rect.width - _VALUE_WIDTH - 56
    canvas.text(words, left, rect.y, layout.SUM, align="left", room=room)
    colour = (edge if value == str(TARGET) else theme.CREAM) if value else theme.LILAC
    canvas.text(f"= {value or '?'}", rect.right - _VALUE_WIDTH / 2, rect.y, layout.SUM, colour, room=220)
    return left, room


class SumField(TextField):
    value: str
    is_right: bool

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        edge = layout.ACCENT if self.is_right else theme.EDGE.toward(theme.GOLD, highlight)
        left, room = paint_sum(canvas, self.text, self.value, edge, max(self.is_right, highlight / 3))
        if not self.text:
            canvas.text(self.label, left + 14, self.rect.y, theme.BODY, theme.LILAC, align="left", room=room)
        if self.typing:
            _, size, squeeze = fitted(self.text, *layout.SUM, room)
            across = width_of(self.text[: self.typing.caret], layout.SUM.font, size) * squeeze
            canvas.box(Rect(left + min(across, room) + 2, self.rect.y, 4, 52), theme.GOLD.faded(highlight))
