"""The end of a run: the winner, a chart of the scores, and where the result file is."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import typer

from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.scorecard import Scorecard
from game.logic.wording import counted, ordinal
from game.scenes.portrait import medals
from game.scenes.run.board import Board
from game.scenes.run.chart import Chart
from game.storage.records import load_records
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.motion import ease_out
from game.ui.physics import Shower, coin
from game.ui.scene import Scene
from game.ui.window import Window

_FOOT_Y, _PATH_ROOM = 1004, 1110
_COINS = 90


class Finale(Scene):
    def __init__(self, window: Window, card: Scorecard, files: Sequence[Path]) -> None:
        super().__init__(window)
        self._card, self._files = card, files
        self._board = Board(card)
        self._chart = Chart(card, self._board)
        high_scores = load_records(window.home).high_scores.get(card.kind, [])
        self._rank = next((at for at, entry in enumerate(high_scores, 1) if entry.began == card.began), None)
        whole = window.easel.whole
        spouts = [Point(x, whole.top - 80) for x in (170, 1750)]
        self._shower = Shower(whole, spouts, 0 if window.settings.reduced_motion else _COINS)
        window.audio.play("win")
        self.focus = "Menu"

    def pictures(self) -> Iterable[Picture]:
        return [_title(), _trophy(), coin(), *medals()]

    def controls(self) -> list[Control]:
        area = self._board.above
        menu = Button("Menu", Rect(area.right - 130, _FOOT_Y, 260, 76), self.back)
        folder = Button(
            "Open the folder", Rect(area.left + 160, _FOOT_Y, 320, 72), self._open_folder, colour=theme.LILAC
        )
        return [folder, menu] if self._files else [menu]

    def activate(self, control: Control) -> None:
        if self.age > theme.DEAF_SECONDS:
            super().activate(control)

    def _open_folder(self) -> None:
        typer.launch(str(self._files[0].parent))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shower.update(seconds)

    def paint(self, canvas: Canvas) -> None:
        drawn = 1 if self.window.settings.reduced_motion else ease_out(self.age / theme.CHART_SECONDS)
        self._shower.paint(canvas)
        canvas.picture(_title(), MIDDLE, 74)
        canvas.panel(self._board.above, theme.GOLD, 30, glow=0.4)
        self._chart.paint(canvas, drawn)
        self._paint_winner(canvas, drawn)
        self._board.paint(canvas)
        self._paint_path(canvas)
        self.paint_controls(canvas)

    def _paint_winner(self, canvas: Canvas, drawn: float) -> None:
        card, area = self._card, self._board.above
        plaque = Rect(area.left + 200, area.y, 350, area.height - 50)
        x, y, room = plaque.x, plaque.y, plaque.width - 24
        canvas.box(plaque, theme.INK, 24)
        canvas.disc(x, y - 110, 60, theme.GOLD.faded(0.3), blur=40)
        canvas.picture(_trophy(), x, y - 110)
        leaders = card.leaders
        headline = leaders[0].name if len(leaders) == 1 else f"{len(leaders)} share the win"
        canvas.text(headline, x, y - 12, theme.TITLE, room=room)
        canvas.text(
            counted(round(max(card.scores) * drawn), "point"), x, y + 52, theme.HEADING, theme.GOLD, room=room
        )
        if self._rank:
            news = "A new high score!" if self._rank == 1 else f"{ordinal(self._rank)} in the high scores"
            canvas.pill(news, x, y + 128, colour=theme.GREEN, edge=theme.GREEN, room=room)

    def _paint_path(self, canvas: Canvas) -> None:
        strip = Rect(MIDDLE + 30, _FOOT_Y, _PATH_ROOM + 32, 88)
        canvas.box(strip, theme.INK, 18)
        if not self._files:
            note = "The result file could not be written. Continue this run to try again."
            canvas.text(note, strip.x, strip.y, theme.NOTE, theme.ROSE)
            return
        first, *others = self._files
        copies = ", and a copy for each other player" if others else ""
        canvas.text(first.name + copies, strip.x, strip.y - 18, theme.NOTE, room=_PATH_ROOM)
        canvas.text(f"in {first.parent}", strip.x, strip.y + 18, theme.NOTE, theme.MIST, room=_PATH_ROOM)


def _title() -> Picture:
    return sign("RUN COMPLETE", 76, theme.GOLD)


def _trophy() -> Picture:
    return emoji("🏆", 120)
