"""Attract mode: bots play games in turn until someone comes by. Nothing is saved or recorded."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from game.art.picture import Picture
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.playback import OverAShoulder
from game.room.room import Room
from game.scenes import routes
from game.scenes.games.tables import table_scene
from game.scenes.table.layout import BUTTONS
from game.storage.mods import installed_content
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.layout import Panel, Text, column
from game.ui.scene import Scene
from game.ui.window import Window

EACH_GAME = 40
_TO_SEE_THE_END = 3


class Demo(Scene):
    def __init__(self, window: Window, games: Sequence[str]) -> None:
        """It shows the first of the games, and then hands over to a demo of the rest."""
        super().__init__(window)
        content, (game, *self._later) = installed_content(window.home), games
        seats = (Seat(bot="normal"),) * content.game(game).usual_seats
        room = Room.new(rules_for(game, len(seats), content=content), Table(seats, id=""), home=None)
        self.table = table_scene(window, OverAShoulder(room))
        self.backdrop = self.table.backdrop
        self._touches = window.activity.touches
        self._ended_for = self._leaving_for = 0.0

    def pictures(self) -> Iterable[Picture]:
        return self.table.pictures()

    def act(self, action: Action) -> None:
        """It only ends the demo, as any input does."""

    def drop(self, file: Path) -> None:
        self.window.close_scene()
        self.window.scene.drop(file)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        activity = self.window.activity
        is_attended = activity.is_focused and activity.is_shown
        if activity.touches != self._touches or not is_attended or self._leaving_for:
            # It fades first, so that the click that follows a nudge of the mouse does not land on the menu.
            self._leaving_for += seconds
            if self._leaving_for >= theme.DEAF_SECONDS:
                self.window.close_scene()
            return
        self.table.update(seconds)
        self.backdrop = self.table.backdrop
        self._ended_for += seconds if self.table.model.results else 0
        if self.age > EACH_GAME or self._ended_for > _TO_SEE_THE_END:
            self.window.close_scene()
            if self._later:
                self.window.go(routes.Demo(self._later))

    def paint(self, canvas: Canvas) -> None:
        with canvas.layer(opacity=max(0, 1 - self._leaving_for / theme.DEAF_SECONDS)):
            self.table.paint(canvas)
            canvas.still(_paint_banner)


def _paint_banner(canvas: Canvas) -> None:
    words = column(
        Text("Demo", theme.SIGN, theme.PINK),
        Text("Press any key", theme.STRONG),
        Text("for the menu", theme.NOTE, theme.MIST),
    )
    Panel(words, theme.PINK, radius=26, glow=0.8).paint_at(canvas, BUTTONS.right, BUTTONS.bottom, -1, -1)
