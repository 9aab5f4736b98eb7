"""What is read beside the arena: the whole card of whatever is pointed at, and the latest of the log."""

from collections.abc import Sequence

from game.art.cards import HEIGHT
from game.art.lettering import wrapped
from game.logic.english import sentence_case
from game.logic.table.model import Piece
from game.scenes.games.sorcery.layout import LOG, SIDEBAR
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import Panel, Text, column
from game.ui.motion import Pose

_SCALE, _PADDING, _LINE_SPACING = 1.5, (12, 8), 1.14
LARGE_CARD = Pose(SIDEBAR.x, SIDEBAR.top + HEIGHT * _SCALE / 2, scale=_SCALE)
_NOTES = SIDEBAR.inset(6, HEIGHT * _SCALE + 12, 6)
HINT_CARD = SIDEBAR.inset(6, bottom=270)
_INKS = {"frozen": theme.CYAN, "shield": theme.GOLD, "enchantment": theme.VIOLET}


def notes_on(piece: Piece) -> tuple[tuple[str, str], ...]:
    """What has befallen it, which its card does not say, each with its kind."""
    remarks = (each for each in piece.remarks if each.id not in ("effect", "charges"))
    return tuple((each.id, sentence_case(each.brief)) for each in remarks)


def paint_notes(canvas: Canvas, notes: Sequence[tuple[str, str]], way_to_more: str) -> None:
    most = int((_NOTES.height - 2 * _PADDING[1]) / canvas.look.height(theme.NOTE)) - 2
    if len(notes) > most:
        notes = (*notes[: most - 1], ("", f"and {len(notes) - most + 1} more"))
    room = _NOTES.width - 2 * _PADDING[0]
    lines = column(
        *(Text(words, theme.NOTE, _INKS.get(kind, theme.CREAM)) for kind, words in notes),
        Text(f"{way_to_more}: more", theme.NOTE, theme.MIST, wrap_at=room),
    )
    plate = Panel(lines, padding=_PADDING, width=_NOTES.width)
    plate.paint_at(canvas, _NOTES.x, _NOTES.top, down=1, room=_NOTES.width)


def paint_latest(canvas: Canvas, entries: Sequence[str]) -> None:
    """As many whole entries as fit, with the newest last."""
    if not entries:
        return
    style, area = canvas.look.sized(theme.NOTE), LOG.inset(16, 7, 16, 7)
    step = style.size * _LINE_SPACING

    most, lines = int(area.height / step), list[tuple[str, int]]()
    for age, entry in enumerate(reversed(entries)):
        whole = wrapped(entry, *style, area.width)
        if age and len(lines) + len(whole) > most:
            break
        lines += [(line, age) for line in reversed(whole[:most])]
    canvas.panel(LOG, radius=16)
    for row, (words, age) in enumerate(lines):
        y = area.top + step * (len(lines) - row - 0.5)
        canvas.text(words, area.left, y, style, theme.LILAC if age else theme.CREAM, align="left")
