"""The score sheet as text. Where the columns cannot all stand side by side, they go on in another block."""

from collections.abc import Sequence
from math import ceil

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from game.logic.english import signed, unsigned
from game.logic.table.model import ScoreSheet
from game.terminal.pages import FRAME, panel

_LABELS, _GAP, _SHORTEST_NAME = 6, 2, 6


def score_sheet(sheet: ScoreSheet, deal_word: str, width: int, latest: int | None = None) -> RenderableType:
    """With every deal, or only so many of the `latest`."""
    figures = (*(column.total for column in sheet.columns), *(each for row in sheet.rows for each in row))
    narrowest = max(_SHORTEST_NAME, *(len(signed(figure)) for figure in figures)) + _GAP
    room, count = width - FRAME - _LABELS, len(sheet.columns)
    across = ceil(count / ceil(count / max(1, room // narrowest)))
    first = max(0, len(sheet.rows) - latest) if latest else 0
    blocks: list[RenderableType] = []
    for start in range(0, count, across):
        shown = range(start, min(count, start + across))
        blocks += ["", _block(sheet, deal_word, shown, first, room // across - _GAP)]
    earlier = [Text('Type "scores" for the earlier ones.', "aside")] if first else []
    return panel(f"Score sheet · {sheet.standing}", Group(*blocks[1:], *earlier))


def _block(sheet: ScoreSheet, deal_word: str, shown: Sequence[int], first: int, widest: int) -> Grid:
    grid = Grid(box=box.SIMPLE, show_edge=False, show_footer=True, padding=(0, 1, 0, 0), pad_edge=False)
    grid.header_style, grid.footer_style, grid.border_style = "none", "turn", "aside"
    grid.add_column(Text(deal_word.title(), "aside"), "Total", style="aside", no_wrap=True)
    for column in (sheet.columns[at] for at in shown):
        style = "heading" if column.leads else "turn"
        name, total = Text(column.name, style), Text(unsigned(column.total), style)
        grid.add_column(name, total, justify="right", max_width=widest, overflow="fold")
    for deal, row in enumerate(sheet.rows[first:], first + 1):
        grid.add_row(str(deal), *(signed(row[at]) for at in shown))
    return grid
