"""The clock: a fuse that burns past tags of fewer and fewer points, and a stopwatch beside the cards."""

import math
from bisect import bisect_right

from game.logic.descriptions.make24 import clock_text
from game.logic.games.make24.scoring import POINTS, SLOWEST_POINTS, time_allowance
from game.scenes.games.make24 import chalk
from game.scenes.games.make24.layout import FUSE, STOPWATCH
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect
from game.ui.layout import Text, column

_WORTH = *POINTS.values(), SLOWEST_POINTS
_ROPE_Y, _WAVE, _WAVELENGTH = 152, 9, 390
_STEP = 122
_TAG_XS = [FUSE.left + _STEP * (at + 0.9) for at in range(len(_WORTH))]
_NUMBER, _TICKS = theme.Type(theme.TITLE.font, 72), 12


def paint_clock(canvas: Canvas, seconds: float, cards: int, drift: float, *, scores: bool) -> None:
    """The flame creeps toward the tag that can still be won. `drift` makes it spit."""
    ends = [limit * time_allowance(cards) for limit in POINTS]
    step = bisect_right(ends, seconds)
    is_burning = step < len(ends)
    start = ends[step - 1] if step else 0
    share = (seconds - start) / (ends[step] - start) if is_burning else 0
    flame = max(FUSE.left + 12, _TAG_XS[step] - _STEP * (1 - share))
    for name, left, right in ("ash", FUSE.left - 30, flame), ("rope", flame, FUSE.right + 30):
        with canvas.clipped(Rect.between(left, FUSE.top, right, FUSE.bottom)):
            canvas.picture(chalk.prop(name), FUSE.x, _ROPE_Y)
    drop = (f"Drops to {_WORTH[step + 1]}", f"at {ends[step]:g}s") if is_burning and scores else ()
    canvas.still(_paint_step, step, _WORTH[step] if scores else 0, drop, int(share * _TICKS))
    if is_burning:
        spit = 0.85 + 0.08 * math.sin(13 * drift)
        with canvas.ambient():
            canvas.picture(chalk.prop("flame"), flame, _rope_y(flame), scale=spit, angle=170 * drift)
    canvas.text(clock_text(seconds), *STOPWATCH, theme.TITLE, chalk.WHITE, room=112)


def _rope_y(x: float) -> float:
    return _ROPE_Y - _WAVE * math.cos(math.tau * (x - FUSE.left) / _WAVELENGTH)


def _paint_step(canvas: Canvas, step: int, worth: int, drop: tuple[str, ...], ticks: int) -> None:
    for at, (points, x) in enumerate(zip(_WORTH, _TAG_XS, strict=True)):
        if at > step and worth:
            colour = theme.GOLD if points >= 10 else theme.ORANGE if points > SLOWEST_POINTS else theme.ROSE
            canvas.picture(chalk.prop("tag"), x, _rope_y(x) + 50, angle=3 * (at % 3 - 1), tint=colour)
            canvas.text(str(points), x, _rope_y(x) + 65, theme.TITLE, theme.INK)
        elif at != step:
            canvas.text(str(points), x, 220, theme.TITLE, chalk.WHITE.faded(0.6))
            canvas.stroke(Point(x - 27, 234), Point(x + 27, 206), chalk.PINK, 4)
    plate = Rect(_TAG_XS[step], 228, 136, 104)
    canvas.panel(plate, theme.GOLD if worth else theme.LILAC, 16, glow=0.5)
    canvas.headline(str(worth), plate.x, plate.y - 16, _NUMBER)
    canvas.text("points", plate.x, plate.y + 29, theme.SMALL_LABEL)
    x, y = STOPWATCH
    canvas.picture(chalk.prop("stopwatch"), x, y, tint=chalk.WHITE)
    for tick in range(ticks):
        turn = math.tau * tick / _TICKS
        canvas.disc(x + 66 * math.sin(turn), y - 66 * math.cos(turn), 5, chalk.YELLOW)
    lines = column(*(Text(line, theme.NOTE, chalk.YELLOW) for line in drop))
    lines.paint_at(canvas, x, y + 92, down=1, room=200)
