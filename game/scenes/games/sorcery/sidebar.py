"""The column beside the board, which shows the latest lines of the log."""

from collections.abc import Sequence

from game.art.lettering import wrapped
from game.scenes.games.sorcery.layout import SIDE_PANEL
from game.ui import theme
from game.ui.canvas import Canvas

_STYLE = theme.Type(theme.BODY.font, 24)
_LEADING, _GAP = 4, 10


def paint_log(canvas: Canvas, entries: Sequence[str]) -> None:
    """The newest entry is at the foot, and as many fit above it as can."""
    canvas.panel(SIDE_PANEL, radius=22, fill=theme.INK)
    style = canvas.look.sized(_STYLE)
    step = style.size + _LEADING
    room, y = SIDE_PANEL.width - 28, SIDE_PANEL.bottom - 6
    for age, entry in enumerate(reversed(entries)):
        lines = wrapped(entry, *style, room)
        y -= step * len(lines) + _GAP
        if y < SIDE_PANEL.top + 8:
            break
        for row, line in enumerate(lines):
            colour = theme.MIST if age else theme.CREAM
            canvas.text(
                line, SIDE_PANEL.left + 14, y + step * (row + 0.5), style, colour, align="left", room=room
            )
