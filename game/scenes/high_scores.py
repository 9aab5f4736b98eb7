"""The high-score table of one kind of run."""

from collections.abc import Sequence

from game.scenes.portrait import paint_place, paint_portrait
from game.storage.records import HIGH_SCORES_KEPT, HighScore
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect


def paint_high_scores(canvas: Canvas, entries: Sequence[HighScore], panel: Rect, heading: str) -> None:
    """Every place is drawn, taken or not, as on a cabinet."""
    canvas.headed_panel(panel, heading, theme.GOLD)
    area = panel.inset(left=24, top=88, right=24, bottom=22)
    step = area.height / HIGH_SCORES_KEPT
    for at in range(HIGH_SCORES_KEPT):
        row = Rect(area.x, area.top + step * (at + 0.5), area.width, step - 8)
        canvas.box(row, theme.INK.toward(theme.GOLD, 0.16) if entries and at == 0 else theme.INK, 16)
        paint_place(canvas, at + 1, row.left + 42, row.y, row.height)
        if at >= len(entries):
            canvas.text("· · ·", row.x, row.y, theme.STRONG, theme.EDGE)
            continue
        entry = entries[at]
        paint_portrait(canvas, entry.who.avatar, row.left + 112, row.y, row.height / 2 - 5, theme.EDGE)
        canvas.text(
            entry.who.name, row.left + 152, row.y, theme.SMALL_LABEL, align="left", room=row.width - 360
        )
        canvas.text(f"{entry.began:%d %b}", row.right - 108, row.y, theme.NOTE, theme.MIST, align="right")
        canvas.text(str(entry.score), row.right - 18, row.y, theme.LABEL, theme.GOLD, align="right", room=80)
