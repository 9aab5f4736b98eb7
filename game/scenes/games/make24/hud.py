"""What surrounds the cards: the seats, the streak, the message, and the panel that waits for a person."""

from functools import partial

from game.logic.games.make24.scoring import BONUSES, QUICK_POINTS, STREAK, Marks
from game.logic.kernel.seats import Seat
from game.scenes.games.make24 import chalk, layout
from game.scenes.portrait import Expression, expert_star, paint_portrait
from game.scenes.table.hint_panels import thinking_dots
from game.scenes.table.prompt import Prompt, paint_prompt
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.layout import Aligned, Box, Drawing, Panel, Text, column, padded, row
from game.ui.theme import Colour

_MARKS_SHOWN = 5
_TALL = 100


def portrait_radius(plate: Rect) -> float:
    return 72 if plate.height > _TALL else 34


def portrait_place(plate: Rect) -> Point:
    """At the plate's outer end."""
    inset = portrait_radius(plate) + 6
    return Point(plate.left + inset if plate.x < MIDDLE else plate.right - inset, plate.y - inset / 8)


def paint_face(canvas: Canvas, plate: Rect, who: Seat, has_turn: bool, expression: Expression) -> None:
    (x, y), radius = portrait_place(plate), portrait_radius(plate)
    rim, width = (theme.GREEN, 9) if has_turn else (theme.NIGHT, 4)
    paint_portrait(canvas, who.avatar, x, y, radius, rim, width, expression)
    if who.bot == "expert":
        canvas.picture(expert_star(), x - 0.75 * radius, y + 0.7 * radius)


def paint_plate(canvas: Canvas, plate: Rect, name: str, marks: Marks, turns: int, has_turn: bool) -> None:
    radius, is_tall = portrait_radius(plate), plate.height > _TALL
    side = "left" if plate.x < MIDDLE else "right"
    canvas.panel(
        plate.inset(**{side: radius}),
        theme.GREEN if has_turn else theme.VIOLET,
        18,
        glow=0.5 if has_turn else 0,
    )
    first = max(0, min(len(marks.answers) + 1, turns) - _MARKS_SHOWN)  # a fixed round may have more than fit
    boxes = (
        Drawing(partial(_paint_mark, marks, at, has_turn), width=56, height=46 if is_tall else 28)
        for at in range(first, min(turns, first + _MARKS_SHOWN))
    )
    title = Text(name, theme.LABEL if is_tall else theme.SMALL_LABEL, align="left", grows=True)
    total = Text(str(marks.points), theme.TITLE, theme.GOLD)
    inside = plate.inset(**{side: 2 * radius + 10}).inset(16, 2, 16, 6)
    if is_tall:
        heading = row(title, Text("Total", theme.NOTE, theme.MIST), total, gap=8)
        column(heading, Aligned(row(*boxes, gap=8), across=-1), gap=4).paint(canvas, inside)
    else:
        row(column(title, Aligned(row(*boxes, gap=6), across=-1), grows=True), total, gap=10).paint(
            canvas, inside
        )


def _paint_mark(marks: Marks, at: int, has_turn: bool, canvas: Canvas, rect: Rect) -> None:
    style = theme.Type(theme.LABEL.font, 34 if rect.height > 40 else 25)
    if at < len(marks.answers):
        answered = marks.answers[at]
        fill = theme.GREEN if answered.base >= QUICK_POINTS else theme.CREAM if answered.base else theme.LILAC
        canvas.box(rect, fill, 10)
        canvas.text(str(answered.points), rect.x, rect.y, style, theme.INK, room=rect.width - 6)
        return
    is_next = has_turn and at == len(marks.answers)
    canvas.panel(rect.grown(-1), theme.GREEN if is_next else theme.EDGE, 10, theme.NIGHT)
    canvas.text("?" if is_next else "", rect.x, rect.y, style, theme.GREEN)


def paint_streak(canvas: Canvas, streak: int) -> None:
    x, y = layout.STREAK
    for at in range(STREAK):
        canvas.picture(
            chalk.prop("won-star" if at < streak else "star"), x + 62 * (at - 1), y, tint=chalk.YELLOW
        )
    to_go, bonus = STREAK - streak, BONUSES["streak"]
    aim = f"Solve {'this one' if to_go <= 1 else f'{to_go} in a row'} for a +{bonus} streak"
    so_far = Text(f"{streak} in a row" if streak else "", theme.LABEL, chalk.WHITE)
    lines = column(so_far, Text(aim, theme.NOTE, chalk.YELLOW, wrap_at=210), gap=6)
    lines.paint_at(canvas, x, y + 40, down=1, room=214)


def paint_message(canvas: Canvas, words: str, colour: Colour) -> None:
    prompt = Prompt(words, colour, trim=layout.ACCENT)
    canvas.still(paint_prompt, prompt, layout.MESSAGE)


def paint_thinker(canvas: Canvas, who: Seat, time: float) -> None:
    face = _face(who, 58, Expression("thinking"))
    words = column(
        Text(f"{who.name} is thinking", theme.TITLE, align="left"),
        Text("Can you see it first?", theme.STRONG, theme.MIST, "left"),
        gap=8,
    )
    line = row(face, words, thinking_dots(time, layout.ACCENT), gap=28)
    Panel(line, layout.ACCENT, padding=(36, 12)).paint_at(canvas, MIDDLE, 730, room=1100)


def gate(who: Seat, progress: str, button: Box) -> Box:
    lines = column(
        _face(who, 96, Expression()),
        Text(f"Ready, {who.name}?", theme.HEADING),
        Text(
            f"{progress}. The clock starts when the cards are dealt.", theme.STRONG, theme.MIST, wrap_at=900
        ),
        padded(button, 0, 14),
        gap=14,
    )
    return Panel(lines, layout.ACCENT, radius=28, padding=(60, 24), glow=0.7)


def _face(who: Seat, radius: float, expression: Expression) -> Box:
    def paint(canvas: Canvas, at: Rect) -> None:
        paint_portrait(canvas, who.avatar, at.x, at.y + 0.15 * radius, radius, layout.ACCENT, 6, expression)

    return Drawing(paint, width=2.6 * radius, height=2.6 * radius)
