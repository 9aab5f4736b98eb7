"""The plate that tells what a machine pays, and how likely that is."""

from fractions import Fraction
from functools import partial

from game.art.picture import Picture
from game.logic.content.slots import REELS, Machine
from game.logic.english import counted
from game.scenes.slots.reels import paint_number, symbol_art
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.layout import Box, Drawing, Text, column, grid
from game.ui.plates import headed, rule

_MOST_LINES, _MOST_DOTS = 4, 12
"""With more symbols each is shown once, and longer odds are shown as a bar."""


def chances(odds: Fraction) -> str:
    if odds.denominator > 1000:
        return f"A {float(odds):.2%} chance"
    return f"{counted(odds.numerator, 'chance')} in {odds.denominator}"


def odds_plate(machine: Machine, bet: int, winner: int | None) -> Box:
    """`winner` is the number of the symbol that has just come up three times."""
    odds, is_roomy = machine.odds, len(machine.symbols) <= _MOST_LINES
    cells = (
        Drawing(
            partial(_paint_line, number, symbol_art(symbol), REELS if is_roomy else 1, number == winner),
            height=72,
        )
        for number, symbol in enumerate(machine.symbols, 1)
    )
    prize = (bet or machine.free_spin) * (machine.pays - 1)
    inside = column(
        grid(cells, 1 if is_roomy else 3, 8),
        Text("Any three alike", theme.STRONG),
        Text(f"Win {prize}", theme.HEADING, theme.GREEN),
        Drawing(partial(_paint_share, odds), height=28),
        Text(chances(odds), theme.STRONG, theme.GREEN),
        rule(),
        Text(f"Otherwise lose {bet or 'nothing'}", theme.STRONG),
        Text(chances(1 - odds), theme.STRONG, theme.ROSE),
        gap=8,
    )
    return headed("The odds", inside, theme.CYAN)


def _paint_line(number: int, art: Picture, count: int, has_won: bool, canvas: Canvas, rect: Rect) -> None:
    if has_won:
        canvas.panel(rect, theme.GOLD, 14, theme.CREAM)
    else:
        canvas.box(rect, theme.RAISED, 14)
    for place in rect.inset(left=52 if count > 1 else 26, right=6).columns(count, 0):
        canvas.picture(art, place.x, place.y, scale=66 / art.height)
    paint_number(
        canvas, number, rect.left + (30 if count > 1 else 20), rect.y if count > 1 else rect.bottom - 20
    )


def _paint_share(odds: Fraction, canvas: Canvas, rect: Rect) -> None:
    if odds.denominator > _MOST_DOTS:
        bar = rect.grown(-4)
        canvas.panel(bar, theme.EDGE, 10, theme.NIGHT)
        canvas.box(bar.inset(right=(bar.width - 8) * float(1 - odds)), theme.GREEN, 10)
        return
    for at, place in enumerate(rect.columns(odds.denominator, 0)):
        radius, wins = min(13, place.width / 2 - 2), at < odds.numerator
        canvas.disc(place.x, place.y, radius, theme.GREEN if wins else theme.EDGE, outline=0 if wins else 3)
