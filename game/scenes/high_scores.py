"""The high-score table of one kind of run."""

from collections.abc import Sequence
from functools import partial
from itertools import starmap, zip_longest

from game.scenes.portrait import paint_place, paint_portrait
from game.storage.records import HIGH_SCORES_KEPT, HighScore
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.layout import Box, Drawing, Panel, Text, column, row
from game.ui.plates import headed

_FACE = 25


def paint_high_scores(canvas: Canvas, entries: Sequence[HighScore], panel: Rect, heading: str) -> None:
    """Every place is drawn, taken or not, as on a cabinet."""
    places = zip_longest(range(1, HIGH_SCORES_KEPT + 1), entries[:HIGH_SCORES_KEPT])
    headed(heading, column(*starmap(_line, places), gap=8), theme.GOLD).paint(canvas, panel)


def _line(place: int, entry: HighScore | None) -> Box:
    medal = Drawing(lambda canvas, rect: paint_place(canvas, place, rect.x, rect.y, rect.height), width=66)
    if not entry:
        cells = row(medal, Text("· · ·", theme.STRONG, theme.EDGE, grows=True), Box(width=66))
    else:
        cells = row(
            medal,
            Drawing(partial(_paint_face, entry.who.avatar), width=2 * _FACE + 8),
            Text(entry.who.name, theme.SMALL_LABEL, align="left", grows=True),
            Text(f"{entry.began:%d %b}", theme.NOTE, theme.MIST),
            Text(str(entry.score), theme.LABEL, theme.GOLD, "right", width=70),
            gap=10,
        )
    edge, fill = (theme.GOLD, theme.RAISED) if entry and place == 1 else (None, theme.PANEL)
    return Panel(cells, edge, fill, 14, (12, 0), height=50, grows=True)


def _paint_face(avatar: str, canvas: Canvas, rect: Rect) -> None:
    paint_portrait(canvas, avatar, rect.x, rect.y + 1, _FACE, theme.EDGE, 2)
