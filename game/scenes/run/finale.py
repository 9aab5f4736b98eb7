"""The end of a run: the winner, a chart of the scores, and where the result file is."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from game.art.cards import card_back
from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.english import counted, ordinal
from game.logic.kernel.view import is_draw
from game.logic.modes.scorecard import Scorecard
from game.scenes.forms import side_button
from game.scenes.portrait import medals
from game.scenes.run.chart import Chart
from game.scenes.run.scoreboard import Scoreboard
from game.scenes.table.celebration import Celebration
from game.storage.records import load_records
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control
from game.ui.desktop import show_on_desktop
from game.ui.geometry import MIDDLE, Rect
from game.ui.motion import ease_out
from game.ui.physics import coin
from game.ui.window import Window

_FOOT_Y, _PATH_ROOM = 1004, 976


class Finale(Celebration):
    def __init__(
        self, window: Window, card: Scorecard, files: Sequence[Path], again: Callable[[], None]
    ) -> None:
        super().__init__(window, again, [], happy=not is_draw(card.places))
        self._card, self._files = card, files
        self._board = Scoreboard(card)
        self._chart = Chart(card, self._board)
        high_scores = load_records(window.home).high_scores.get(card.kind, [])
        self._rank = next((at for at, entry in enumerate(high_scores, 1) if entry.began == card.began), None)
        self.focus = "menu"

    def pictures(self) -> Iterable[Picture]:
        return [_title(), _emblem(self._card), coin(), card_back(), *medals()]

    def controls(self) -> list[Control]:
        area = self._board.above
        menu = Button("Menu", Rect(area.right - 95, _FOOT_Y, 190, 72), self.back, id="menu")
        if not self._files:
            return [menu]
        folder, again = Rect(area.left + 145, _FOOT_Y, 290, 72), Rect(area.right - 320, _FOOT_Y, 220, 72)
        return [
            side_button("Open the folder", folder, partial(show_on_desktop, self._files[0]), id="folder"),
            side_button("Run again", again, self.deal_again, id="again"),
            menu,
        ]

    def paint(self, canvas: Canvas) -> None:
        drawn = 1 if self.window.settings.reduced_motion else ease_out(self.age / theme.CHART_SECONDS)
        super().paint(canvas)
        canvas.picture(_title(), MIDDLE, 74)
        canvas.panel(self._board.above, theme.GOLD, 30, glow=0.4)
        canvas.still(self._chart.paint, drawn)
        canvas.still(self._paint_winner, drawn)
        self._board.paint(canvas)
        canvas.still(self._paint_path)
        self.paint_controls(canvas)

    def _paint_winner(self, canvas: Canvas, drawn: float) -> None:
        card, area = self._card, self._board.above
        plaque = Rect(area.left + 200, area.y, 350, area.height - 50)
        x, y, room = plaque.x, plaque.y, plaque.width - 24
        canvas.box(plaque, theme.INK, 24)
        canvas.disc(x, y - 110, 60, theme.GOLD.faded(0.3), blur=40)
        canvas.picture(_emblem(card), x, y - 110)
        leaders = card.leaders
        headline = leaders[0].name if len(leaders) == 1 else f"{len(leaders)} share the win"
        canvas.text("A draw" if is_draw(card.places) else headline, x, y - 12, theme.TITLE, room=room)
        canvas.text(
            counted(round(max(card.scores) * drawn), "point"), x, y + 52, theme.HEADING, theme.GOLD, room=room
        )
        if self._rank:
            news = "A new high score!" if self._rank == 1 else f"{ordinal(self._rank)} in the high scores"
            canvas.pill(news, x, y + 128, colour=theme.GREEN, edge=theme.GREEN, room=room)

    def _paint_path(self, canvas: Canvas) -> None:
        strip = Rect(MIDDLE - 70, _FOOT_Y, _PATH_ROOM + 32, 88)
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


def _emblem(card: Scorecard) -> Picture:
    return emoji("tie" if is_draw(card.places) else "trophy", 120)
