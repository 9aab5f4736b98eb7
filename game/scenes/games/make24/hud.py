"""What surrounds the cards: the draining meter, each seat's plate, and the panel that waits for a person."""

from collections.abc import Sequence

from game.logic.descriptions.make24 import clock_text
from game.logic.games.make24 import Make24View
from game.logic.games.make24.scoring import (
    POINTS,
    QUICK_POINTS,
    SLOWEST_POINTS,
    Marks,
    marks_of,
    points_at,
    time_allowance,
)
from game.logic.kernel.seats import Seat, Table
from game.logic.table.model import Fact
from game.scenes.games.make24 import layout
from game.scenes.portrait import expert_star, paint_portrait
from game.scenes.table.hint_panels import thinking_dots
from game.scenes.table.layout import CORNER
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.layout import Drawing, Panel, Text, column, row
from game.ui.theme import Colour


def colour_of(points: int) -> Colour:
    if not points:
        return theme.LILAC
    return layout.ACCENT if points >= QUICK_POINTS else theme.GOLD if points >= 10 else theme.ORANGE


def paint_meter(canvas: Canvas, seconds: float, cards: int, *, scores: bool) -> None:
    """A cell for each step of the points table, which empties in the time that the step lasts."""
    rect, worth = layout.METER, points_at(seconds, cards) if scores else 0
    canvas.panel(rect, theme.EDGE, 26, theme.INK)
    canvas.text(str(worth), rect.left + 88, rect.y, theme.HEADING, colour_of(worth), align="right")
    canvas.text("points", rect.left + 98, rect.y + 6, theme.NOTE, theme.MIST, align="left")
    canvas.text(clock_text(seconds), rect.right - 26, rect.y, theme.TITLE, align="right", room=140)
    ends = [limit * time_allowance(cards) for limit in POINTS]
    left = [
        min(1, max(0, (end - seconds) / (end - start))) for start, end in zip([0, *ends], ends, strict=False)
    ]
    steps = [(SLOWEST_POINTS, 1), *reversed(list(zip(POINTS.values(), left, strict=True)))]
    track = Rect.between(rect.left + 196, rect.y - 24, rect.right - 186, rect.y + 24)
    for (points, share), cell in zip(steps, track.columns(len(steps), 6), strict=True):
        canvas.still(_paint_cell, cell, points, share if scores else 0, points == worth)


def _paint_cell(canvas: Canvas, cell: Rect, points: int, full: float, is_draining: bool) -> None:
    colour = colour_of(points)
    if is_draining:
        canvas.box(cell.grown(3), colour.faded(0.6), 12, blur=14)
    canvas.box(cell, theme.NIGHT, 10)
    if full:
        fill = Rect.between(cell.left, cell.top, cell.left + cell.width * full, cell.bottom)
        canvas.box(fill, colour.toward(theme.NIGHT, 0.45), 10, to=colour.toward(theme.NIGHT, 0.68))
        canvas.box(cell, colour, 10, outline=4 if is_draining else 2)
    canvas.text(str(points), cell.x, cell.y, theme.SMALL_LABEL, theme.CREAM if full else theme.EDGE)


def paint_facts(canvas: Canvas, facts: Sequence[Fact]) -> None:
    colours = (theme.ORANGE if fact.id == "streak" else layout.ACCENT for fact in facts)
    tags = (
        Panel(Text(fact.text, theme.LABEL, colour), colour)
        for fact, colour in zip(facts, colours, strict=True)
    )
    row(*tags, gap=20).paint_at(canvas, MIDDLE, CORNER.y)


def paint_plates(canvas: Canvas, table: Table, view: Make24View, turn: int | None) -> None:
    for seat, rect in enumerate(layout.plates(len(table.seats))):
        card = marks_of(view.history, seat)
        canvas.still(_paint_plate, rect, table.seats[seat], card, view.questions_for(seat), seat == turn)


def portrait_place(plate: Rect) -> Point:
    return Point(plate.left + 54, plate.y)


def _paint_plate(canvas: Canvas, rect: Rect, who: Seat, card: Marks, turns: int, moving: bool) -> None:
    colour = layout.ACCENT if moving else theme.EDGE
    canvas.panel(rect, colour, 24, theme.INK, glow=0.7 if moving else 0)
    paint_portrait(canvas, who.avatar, *portrait_place(rect), 38, colour, ring=5 if moving else 3)
    if who.bot == "expert":
        canvas.picture(expert_star(), rect.left + 14, rect.top + 10)
    left = rect.left + 106
    canvas.text(who.name, left, rect.y - 24, theme.LABEL, align="left", room=rect.right - left - 16)
    canvas.text(str(card.points), rect.right - 54, rect.y + 23, theme.TITLE, theme.GOLD, room=76)
    first = max(0, min(len(card.answers), turns - 1) - 4)  # a fixed round may have more turns than fit
    for at in range(first, min(turns, first + 5)):
        pip = Rect(left + 21 + 48 * (at - first), rect.y + 24, 42, 38)
        if at < len(card.answers):
            answered = card.answers[at]
            canvas.box(pip, colour_of(answered.base), 10)
            canvas.text(str(answered.points), pip.x, pip.y, theme.SMALL_LABEL, theme.INK, room=38)
        else:
            is_next = moving and at == len(card.answers)
            canvas.box(pip, theme.CREAM if is_next else theme.EDGE, 10, outline=2.5)


def paint_thinker(canvas: Canvas, who: Seat, time: float) -> None:
    face = Drawing(
        lambda canvas, at: paint_portrait(canvas, who.avatar, at.x, at.y, 58, layout.ACCENT, 5), width=120
    )
    words = column(
        Text(f"{who.name} is thinking", theme.TITLE, align="left"),
        Text("Can you see it first?", theme.STRONG, theme.MIST, "left"),
        gap=8,
    )
    line = row(face, words, thinking_dots(time, layout.ACCENT), gap=28)
    Panel(line, radius=40, padding=(36, 0), height=170).paint_at(canvas, MIDDLE, 686, room=1100)


def paint_gate(canvas: Canvas, who: Seat, progress: str, age: float) -> None:
    panel = layout.GATE
    canvas.panel(panel, layout.ACCENT, 32, theme.INK, glow=0.7)
    paint_portrait(canvas, who.avatar, MIDDLE, panel.top + 116, 68, layout.ACCENT, ring=6)
    letters = int(age * theme.LETTERS_A_SECOND)
    canvas.text(f"Ready, {who.name}?", MIDDLE, panel.top + 244, theme.HEADING, room=900, letters=letters)
    note = f"{progress}. The clock starts when the cards are dealt."
    canvas.text(note, MIDDLE, panel.top + 310, theme.STRONG, theme.MIST, room=900)
