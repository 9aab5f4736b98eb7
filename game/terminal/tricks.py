"""A trick as text: the one in play with each card before its seat, and the last one as a list."""

from rich.console import RenderableType
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from game.logic.table.bearings import ROWS, bearings
from game.logic.table.model import Piece, TableModel, Zone
from game.terminal.cards import card, unfamiliar_texts
from game.terminal.pages import panel

_WIDEST_CELL = 24


def trick_in_play(model: TableModel, width: int) -> list[RenderableType]:
    """Nothing until a card has been led."""
    if not (pieces := [piece for zone in model.trick for piece in zone.pieces]):
        return []
    points, each = bearings(model), min(_WIDEST_CELL, width // 3 - 1)
    cells = {points[zone.seat or 0]: _place(model, zone) for zone in model.trick}
    grid = Grid.grid(*(Column(width=each, justify="center", overflow="fold") for _ in ROWS), padding=(0, 1))
    for row in ROWS:
        if cells.keys() & row:
            grid.add_row(*(cells.get(point, "") for point in row))
    return [grid, *unfamiliar_texts(pieces), ""]


def _place(model: TableModel, zone: Zone) -> Text:
    name = Text(model.player(zone.seat or 0).name, "turn" if zone.seat == model.turn else "aside")
    lying = _tagged(zone.pieces[0]) if zone.pieces else Text("?" if zone.seat == model.turn else "·", "aside")
    return Text.assemble(name, "\n", lying)


def _tagged(piece: Piece) -> Text:
    return Text.assemble(card(piece), (f" {piece.tag}" if piece.tag else "", "heading"))


def last_trick(model: TableModel, zone: Zone) -> RenderableType:
    grid = Grid.grid(padding=(0, 2))
    for seat, piece in zip(zone.played_by, zone.pieces, strict=True):
        grid.add_row(model.player(seat).name, _tagged(piece))
    return panel(zone.title, grid)
