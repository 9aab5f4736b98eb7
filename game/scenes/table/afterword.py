"""What the results offer once a deal is over: its replay, its review and its code."""

from functools import partial
from typing import NamedTuple

from game.logic.errors import SetupError
from game.logic.kernel.view import winners_of
from game.room.connection import Connection
from game.scenes import routes
from game.storage.replays import Replay, open_replay, replay_file
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, CachedControl, Control
from game.ui.geometry import Rect, Size
from game.ui.layout import Box, Panel, Text, column
from game.ui.look import Look
from game.ui.window import Window

REVIEW = "review"
_BUTTON, _CODE = Rect(0, 0, 170, 64), Rect(0, 0, 460, 84)
_CODE_LINE = 35
"""The characters of a deal code that can be read on one line."""


class Afterword(NamedTuple):
    buttons: tuple[Control, ...] = ()
    code: Control | None = None


def afterword(window: Window, connection: Connection, deal: int) -> Afterword:
    """Nothing, unless the deal's file is on this computer and opens."""
    table = connection.table
    if not (file := replay_file(window.home, table, deal)):
        return Afterword()
    try:
        replay = open_replay(file)
    except SetupError:
        return Afterword()
    seat = replay.player_among(connection.people)
    watch = partial(window.go, routes.Replay(replay, seat))
    buttons = [Button("Replay", _BUTTON, watch, id="replay", colour=theme.LILAC)]
    if table.people and (question := review_question(replay, seat)):
        review = partial(window.go, routes.Replay(replay, seat, review=True))
        buttons.append(Button(question, _BUTTON, review, id=REVIEW, colour=theme.LILAC))
    code = replay.code
    return Afterword(tuple(buttons), code_tile(window, replay, code, seat, _CODE) if code else None)


def review_question(replay: Replay, seat: int) -> str:
    """Empty for a game played alone, which nobody can lose."""
    if replay.rules.seats == 1:
        return ""
    return "How did I play?" if seat in winners_of(replay.outcome.places) else "Could I have won?"


class _CodeTile(CachedControl):
    code: str

    def measure(self, look: Look) -> Size:
        return 0, self._lines().size(look)[1] + 16

    def _lines(self) -> Box:
        cut = self.code.index("-", len(self.code) // 2 - 3) + 1 if len(self.code) > _CODE_LINE else None
        halves = [self.code[:cut], self.code[cut:]] if cut else [self.code]
        if max(map(len, halves)) > _CODE_LINE:  # part of a code would only mislead
            halves = ["It is too long to show here."]
        code = (Text(half, theme.NOTE if cut else theme.STRONG, theme.GOLD) for half in halves)
        return column(Text(self.label, theme.NOTE, theme.MIST), *code)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        edge = theme.EDGE.toward(theme.CYAN, highlight)
        tile = Panel(
            self._lines(), edge, radius=18, padding=(14, 8), glow=highlight, width=self.rect.width, height=84
        )
        tile.paint_at(canvas, self.rect.x, self.rect.y + (2 if pushed else 0), room=self.rect.width)


def code_tile(window: Window, replay: Replay, code: str, seat: int, rect: Rect) -> Control:
    """It names the seat too, which a friend needs in order to hold the same hand."""

    def copy() -> None:
        window.set_clipboard_text(code)
        whose = f"{replay.table.names[seat]}'s cards"
        window.toast(f"Copied. A friend can enter it under Replays, and take seat {seat + 1} for {whose}.")

    return _CodeTile(f"Copy the deal code · seat {seat + 1}", rect, copy, id="code", code=code)
