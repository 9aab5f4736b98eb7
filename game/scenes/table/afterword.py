"""What the results offer once a deal is over: its replay, its review and its code."""

from functools import partial

from game.logic.errors import SetupError
from game.logic.kernel.view import winners_of
from game.room.connection import Connection
from game.scenes import routes
from game.storage.replays import Replay, open_replay, replay_file
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import CachedControl, Control, Tile
from game.ui.geometry import Rect
from game.ui.layout import Panel, Text, column
from game.ui.window import Window

REVIEW = "review"
_REPLAY, _REVIEW, _CODE = Rect(130, 66, 200, 68), Rect(430, 66, 368, 68), Rect(1556, 66, 500, 84)
_CODE_LINE = 35
"""The characters of a deal code that can be read on one line."""


def afterword(window: Window, connection: Connection, deal: int) -> list[Control]:
    """Nothing, unless the deal's file is on this computer and opens."""
    table = connection.table
    if not (file := replay_file(window.home, table, deal)):
        return []
    try:
        replay = open_replay(file)
    except SetupError:
        return []
    seat = replay.player_among(connection.people)
    controls: list[Control] = [
        Tile("Replay", _REPLAY, partial(window.go, routes.Replay(replay, seat)), id="replay", icon="replay")
    ]
    if table.people and (question := review_question(replay, seat)):
        review = partial(window.go, routes.Replay(replay, seat, review=True))
        controls.append(Tile(question, _REVIEW, review, id=REVIEW, icon="review"))
    if code := replay.code:
        controls.append(code_tile(window, replay, code, seat, _CODE))
    return controls


def review_question(replay: Replay, seat: int) -> str:
    """Empty for a game played alone, which nobody can lose."""
    if replay.rules.seats == 1:
        return ""
    return "How did I play?" if seat in winners_of(replay.outcome.places) else "Could I have won?"


class _CodeTile(CachedControl):
    code: str

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        cut = self.code.index("-", len(self.code) // 2 - 3) + 1 if len(self.code) > _CODE_LINE else None
        halves = [self.code[:cut], self.code[cut:]] if cut else [self.code]
        if max(map(len, halves)) > _CODE_LINE:  # part of a code would only mislead
            halves = ["It is too long to show here."]
        code = (Text(half, theme.NOTE if cut else theme.STRONG, theme.GOLD) for half in halves)
        lines = column(Text(self.label, theme.NOTE, theme.MIST), *code)
        edge = theme.EDGE.toward(theme.CYAN, highlight)
        tile = Panel(
            lines, edge, radius=18, padding=(14, 8), glow=highlight, width=self.rect.width, height=84
        )
        tile.paint_at(canvas, self.rect.x, self.rect.y + (2 if pushed else 0), room=self.rect.width)


def code_tile(window: Window, replay: Replay, code: str, seat: int, rect: Rect) -> Control:
    """It names the seat too, which a friend needs in order to hold the same hand."""

    def copy() -> None:
        window.set_clipboard_text(code)
        whose = f"{replay.table.names[seat]}'s cards"
        window.toast(f"Copied. A friend can enter it under Replays, and take seat {seat + 1} for {whose}.")

    return _CodeTile(f"Copy the deal code · seat {seat + 1}", rect, copy, id="code", code=code)
