"""What the results offer once a deal is over: its replay, its review and its code."""

from dataclasses import dataclass
from functools import partial

from game.logic.errors import SetupError
from game.logic.kernel.view import winners_of
from game.room.connection import Connection
from game.storage.replays import Replay, open_replay, replay_file
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile, steady
from game.ui.geometry import Rect
from game.ui.window import Window

REVIEW, COPY = "Could I have won?", "Copy the deal code"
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
    controls: list[Control] = [Tile("Replay", _REPLAY, lambda: _watch(window, replay, seat), icon="🎞️")]
    if table.people and (question := review_question(replay, seat)):
        review = partial(_watch, window, replay, seat, review=True)
        controls.append(Tile(question, _REVIEW, review, id=REVIEW, icon="📈"))
    if code := replay.code:
        controls.append(code_tile(window, replay, code, seat, _CODE))
    return controls


def review_question(replay: Replay, seat: int) -> str:
    """Empty for a game played alone, which nobody can lose."""
    if replay.rules.seats == 1:
        return ""
    return "How did I play?" if seat in winners_of(replay.outcome.places) else REVIEW


def _watch(window: Window, replay: Replay, seat: int, *, review: bool = False) -> None:
    from game.scenes.replay.viewer import Viewer  # it is built on the tables, which open the results

    window.open_scene(viewer := Viewer(window, replay, seat))
    if review:
        viewer.review()


@steady
@dataclass(kw_only=True)
class _CodeTile(Control):
    code: str

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect, room = self.rect.moved(0, 2 * pushed), self.rect.width - 28
        is_long = len(self.code) > _CODE_LINE
        if is_long:
            rect = rect._replace(height=rect.height + 16)
        canvas.panel(rect, theme.EDGE.toward(theme.CYAN, heat), 18, theme.INK, glow=heat)
        if not is_long:
            canvas.text(self.label, rect.x, rect.y - 19, theme.NOTE, theme.MIST, room=room)
            canvas.text(self.code, rect.x, rect.y + 16, theme.STRONG, theme.GOLD, room=room)
        else:
            half = self.code.index("-", len(self.code) // 2 - 3) + 1
            for row, words in enumerate([self.label, self.code[:half], self.code[half:]]):
                colour = theme.GOLD if row else theme.MIST
                canvas.text(words, rect.x, rect.y - 28 + 28 * row, theme.NOTE, colour, room=room)


def code_tile(window: Window, replay: Replay, code: str, seat: int, rect: Rect) -> Control:
    """It names the seat too, which a friend needs in order to hold the same hand."""

    def copy() -> None:
        window.set_clipboard_text(code)
        whose = f"{replay.table.names[seat]}'s cards"
        window.toast(f"Copied. A friend can enter it under Replays, and take seat {seat + 1} for {whose}.")

    return _CodeTile(f"{COPY} · seat {seat + 1}", rect, copy, id=COPY, code=code)
