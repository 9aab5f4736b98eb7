"""Saying who is at this screen: one person, several who share it, or nobody who plays."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.logic.kernel.seats import Seat, introduce
from game.net import Guest
from game.scenes.forms import refusal_toasted, side_button
from game.scenes.nameplates import Nameplates
from game.storage.parties import BIG_SCREEN, last_party, remember_party, usual_people
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Switch
from game.ui.geometry import MIDDLE, Rect
from game.ui.scene import Scene
from game.ui.window import Window

_MOST, _ROW, _STEP = 6, 56, 70


class LocalPlayers:
    def __init__(self, scene: Scene, panel: Rect, people: list[Seat], *, watching: bool) -> None:
        self._panel, self.people, self.watching = panel, people, watching
        self._nameplates = Nameplates(scene, people, theme.GOLD)

    def introduced(self, *, hosting: bool) -> tuple[Seat, ...]:
        """Whom the room is told of. Raises SetupError."""
        return (BIG_SCREEN,) if hosting and self.watching else introduce(self.people)

    def _row(self, at: int) -> Rect:
        return Rect(self._panel.x, self._panel.top + 120 + _STEP * at, self._panel.width - 56, _ROW)

    def controls(self) -> list[Control]:
        plates = self._nameplates.list_controls(self._row, _MOST, "+  Share this screen")
        rect = self._row(0)._replace(y=self._panel.bottom - 176)
        watch = partial(setattr, self, "watching", not self.watching)
        return [*plates, Switch("Only watch", rect, watch, id="watch", on=self.watching, colour=theme.GOLD)]

    def paint(self, canvas: Canvas) -> None:
        panel = self._panel
        canvas.headed_panel(panel, "At this screen", theme.GOLD)
        note = "To play from phones, let this screen only watch."
        if self.watching:
            note = "This screen takes no seat. It shows the table, and no hands."
        elif len(self.people) > 1:
            note = "You pass this screen round, with a cover between hands."
        area = Rect(panel.x, panel.bottom - 80, panel.width - 56, 104)
        canvas.box(area, theme.INK, 16)
        canvas.paragraph(note, area.grown(-16), theme.NOTE, theme.MIST, "centre")


class LocalPlayersDialog(Scene):
    """Changing it from the lobby."""

    is_overlay = True
    _PANEL = Rect(MIDDLE, 490, 680, 740)

    def __init__(self, window: Window, guest: Guest, *, hosting: bool) -> None:
        super().__init__(window)
        assert guest.lobby
        self._guest, self._hosting, me = guest, hosting, guest.lobby.me
        people = [Seat(each.name, each.avatar) for each in me.people if each.name != BIG_SCREEN.name]
        self._players = LocalPlayers(
            self, self._PANEL, people or usual_people(window.home), watching=me.watching
        )
        self.focus = "done"

    def own_controls(self) -> Iterator[Control]:
        yield from self._players.controls()
        yield side_button("Cancel", Rect(MIDDLE - 150, 930, 260, 72), self.back, id="back")
        yield Button("Done", Rect(MIDDLE + 150, 930, 260, 72), self._done, id="done")

    def _done(self) -> None:
        players, home = self._players, self.window.home
        with refusal_toasted(self.window):
            self._guest.sit(players.introduced(hosting=self._hosting), watching=players.watching)
            # A guest's token was made from the names that they joined by, so those are kept.
            if self._hosting:
                remember_party(
                    home, replace(last_party(home), people=players.people, watching=players.watching)
                )
            self.back()

    def paint_behind(self, canvas: Canvas) -> None:
        self._players.paint(canvas)
