"""Cards as text: in a line, in a list with what they do, and as boxes side by side."""

import re
from collections.abc import Collection, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.panel import Panel
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from game.logic.table.model import Piece
from game.terminal.screen import NARROW, style_of

_ROOMY_BOX, _NARROWEST_BOX = 25, 13
_LONGEST_NAME = 24


def card(piece: Piece) -> Text:
    return Text(piece.short, style_of("tint", piece.tint))


def card_line(pieces: Sequence[Piece], usable: Collection[str] = ()) -> Text:
    """Brackets mark the usable picks, so that the mark survives where colour does not."""
    cards = (
        Text.assemble("[", card(piece), "]", style="turn") if piece.pick in usable else card(piece)
        for piece in pieces
    )
    return Text(", " if any(piece.kind for piece in pieces) else " ").join(cards)


def unfamiliar_texts(pieces: Sequence[Piece]) -> list[Text]:
    told = {piece.card: piece for piece in pieces if piece.text and not piece.is_familiar}
    return [
        Text.assemble((piece.title, style_of("tint", piece.tint)), (f": {piece.text}", "aside"))
        for piece in told.values()
    ]


def card_list(pieces: Sequence[Piece], width: int, usable: Collection[str] = ()) -> Grid:
    """A card a line, with its text. Where columns would leave that no room, it runs on from the name."""
    grid = Grid.grid(padding=(0, 1), expand=True)
    for piece in pieces:
        about = Text(piece.kind or piece.title, "aside") + (f" · {piece.text}" if piece.text else "")
        cells = [cell for cell in (Text(piece.cost, "cost"), card(piece), about) if cell]
        if width < NARROW:
            cells = [Text(" ").join(cells[:-1]) + ": " + about]
        if piece.typed and piece.pick in usable:
            cells.insert(0, Text(f"[{piece.typed}]", "ready"))
        elif piece.typed or width < NARROW:
            cells.insert(0, Text(f" {piece.typed or '-'} ", "aside"))
        grid.add_row(*cells)
    for column in grid.columns:
        column.overflow, column.max_width = "fold", _LONGEST_NAME
    grid.columns[-1].ratio, grid.columns[-1].max_width = 1, None
    return grid


def card_in_play(piece: Piece) -> Grid:
    """On one line, for a card that has a zone to itself."""
    remarks = "".join(f", {remark.full or remark.brief}" for remark in piece.remarks)
    line = Grid.grid(Column(style="typed"), Column(overflow="fold"), padding=(0, 1))
    line.add_row(f"  {piece.typed}", Text.assemble(card(piece), remarks, (f" · {piece.text}", "aside")))
    return line


def card_boxes(pieces: Sequence[Piece], width: int) -> RenderableType:
    """They share out the width, and leave their longer remarks to `inspect` when it is short."""
    across = max(1, min(len(pieces), width // _NARROWEST_BOX))
    each = min(_ROOMY_BOX, width // across)
    margin = 1 if each > _NARROWEST_BOX + 2 else 0
    bodies = [_body(piece, is_roomy=each == _ROOMY_BOX) for piece in pieces]
    height = 2 + max(len(body.wrap(Console(), each - 2 - 2 * margin)) for body in bodies)
    boxes = [
        Panel(
            body,
            box.HEAVY if piece.actions else box.ROUNDED,
            title=Text.assemble((piece.typed, "typed"), _readiness(piece)),
            title_align="left",
            subtitle=_note(piece),
            subtitle_align="right",
            border_style="ready" if piece.actions else "none",
            width=each,
            height=height,
            padding=(0, margin),
        )
        for piece, body in zip(pieces, bodies, strict=True)
    ]
    grid = Grid.grid()
    for first in range(0, len(boxes), across):
        grid.add_row(*boxes[first : first + across])
    return grid


def _body(piece: Piece, is_roomy: bool) -> Text:
    lines = [card(piece)]
    for remark in piece.remarks:
        words = remark.full if is_roomy and remark.full else remark.brief
        lines.append(Text(words, style_of("remark", remark.id)))
    return Text("\n").join(lines)


def _readiness(piece: Piece) -> str:
    return {0: "", 1: " ready"}.get(piece.actions, f" ready×{piece.actions}")


def _note(piece: Piece) -> Text:
    note = Text(piece.note, "number")
    for number, trend in zip(re.finditer(r"-?\d+", piece.note), piece.trends, strict=False):
        if trend:
            note.stylize("raised" if trend > 0 else "lowered", *number.span())
    return note
