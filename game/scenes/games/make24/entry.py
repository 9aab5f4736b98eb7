"""The line on which an answer is chalked, with its value so far."""

from game.logic.errors import IllegalMove
from game.logic.games.make24 import Make24
from game.logic.games.make24.arithmetic import TARGET, spelt, value_of
from game.scenes.games.make24 import chalk, layout
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.text_entry import TextField

_SMALLEST = 0.3
_PEN_ROOM = 70


def value_so_far(rules: Make24, text: str) -> str:
    """Of as much of the text as makes sense: open brackets are closed, and a last sign is overlooked."""
    for complete in (text, text.rstrip(f"{rules.signs}-*/( ")):
        try:
            return spelt(value_of(rules.read(complete + ")" * (complete.count("(") - complete.count(")")))))
        except IllegalMove:
            continue
    return ""


def paint_sum(canvas: Canvas, words: str, value: str, caret: int | None = None) -> None:
    """It shrinks to fit the board, and beyond that shows only the stretch before the caret."""
    rect, result = layout.ENTRY, f"={value or '?'}"
    pen, tail = _PEN_ROOM if caret is not None else 0, chalk.pen_places(result)[-1]
    while chalk.pen_places(words)[-1] + pen + tail > rect.width / _SMALLEST:
        words, caret = (words[1:], caret - 1) if caret and 2 * caret > len(words) else (words[:-1], caret)
    places = chalk.pen_places(words)
    scale = min(1, rect.width / (width := places[-1] + pen + tail))
    left, end = rect.x - scale * width / 2, rect.x + scale * (width / 2 - tail)
    chalk.paint_writing(canvas, words, left, rect.y, scale)
    is_target = value == str(TARGET)
    chalk.paint_writing(
        canvas, result, end, rect.y, scale, chalk.MINT if is_target else chalk.WHITE.faded(0.6)
    )
    if is_target:
        canvas.picture(
            chalk.prop("underline"),
            end + 162 * scale,
            rect.y + 68 * scale,
            scale=0.9 * scale,
            tint=chalk.MINT,
        )
    if caret is not None:
        x = left + scale * places[min(caret, len(words))]
        canvas.box(Rect(x + 2, rect.y, 4, 104 * scale), theme.GOLD, 2)
        canvas.picture(chalk.prop("chalk-stick"), x + 50, rect.y + 14 + 40 * scale)


def _paint_blank(canvas: Canvas, label: str, highlight: float) -> None:
    rect, goal = layout.ENTRY, f"={TARGET}"
    blank = Rect(rect.x - 130, rect.y, 640, 100)
    canvas.box(blank, chalk.WHITE.faded(0.25).toward(theme.GOLD, highlight), 20, outline=3)
    canvas.text(label, blank.x, blank.y, theme.STRONG, chalk.WHITE.faded(0.85), room=blank.width - 40)
    chalk.paint_writing(canvas, goal, blank.right + 24, rect.y, 1, chalk.MINT)


class SumField(TextField):
    value: str

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        if self.text:
            caret = self.typing.caret if self.typing and highlight else None
            canvas.still(paint_sum, self.text, self.value, caret)
        else:
            canvas.still(_paint_blank, self.label, highlight)
