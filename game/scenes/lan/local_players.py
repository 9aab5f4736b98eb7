"""Saying who is at this screen: one person, several who share it, or nobody who plays."""

from dataclasses import replace
from functools import partial

from game.logic.kernel.seats import Seat, introduce
from game.net import Guest
from game.scenes.forms import refusal_toasted, side_button
from game.scenes.nameplates import Nameplates
from game.scenes.portrait import paint_portrait
from game.storage.parties import BIG_SCREEN, last_party, remember_party, usual_people
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Switch
from game.ui.dialogs import FittedDialog
from game.ui.geometry import FIT, Rect
from game.ui.layout import Box, Drawing, Paragraph, column, row
from game.ui.plates import inset
from game.ui.scene import Scene
from game.ui.window import Window

TITLE = "At this screen"
_MOST, _ROW, _GAP = 6, 68, 12
_SMALLEST_FACE, _LARGEST_FACE = 44, 130


class LocalPlayers:
    def __init__(self, scene: Scene, people: list[Seat], *, watching: bool) -> None:
        self.people, self.watching = people, watching
        self._nameplates = Nameplates(scene, people, theme.GOLD)

    def introduced(self, *, hosting: bool) -> tuple[Seat, ...]:
        """Whom the room is told of. Raises SetupError."""
        return (BIG_SCREEN,) if hosting and self.watching else introduce(self.people)

    def box(self) -> Box:
        watch = partial(setattr, self, "watching", not self.watching)
        note = "To play from phones, let this screen only watch."
        if self.watching:
            note = "This screen takes no seat. It shows the table, and no hands."
        elif len(self.people) > 1:
            note = "You pass this screen round, with a cover between hands."
        rows = self._nameplates.rows(_ROW, _MOST, "+  Share this screen")
        return column(
            *rows,
            Drawing(self._paint_faces, height=(_MOST - len(rows)) * (_ROW + _GAP), grows=True),
            Switch("Only watch", FIT, watch, id="watch", on=self.watching, colour=theme.GOLD),
            inset(Paragraph(note, theme.NOTE, theme.MIST, "centre", height=88)),
            gap=_GAP,
        )

    def _paint_faces(self, canvas: Canvas, area: Rect) -> None:
        """Side by side, if the rows leave room. They fade while the screen only watches."""
        places = area.columns(len(self.people), 0)
        radius = min(_LARGEST_FACE, min(area.height, places[0].width) / 2.7)
        with canvas.layer(opacity=0.35 if self.watching else 1):
            for person, place in zip(self.people, places, strict=True) if radius >= _SMALLEST_FACE else ():
                paint_portrait(canvas, person.avatar, place.x, place.y + 0.12 * radius, radius, theme.GOLD, 5)


class LocalPlayersDialog(FittedDialog):
    """Changing it from the lobby."""

    def __init__(self, window: Window, guest: Guest, *, hosting: bool) -> None:
        super().__init__(window, TITLE, theme.GOLD, 720)
        assert guest.lobby
        self._guest, self._hosting, me = guest, hosting, guest.lobby.me
        people = [Seat(each.name, each.avatar) for each in me.people if each.name != BIG_SCREEN.name]
        self._players = LocalPlayers(self, people or usual_people(window.home), watching=me.watching)
        self.focus = "done"

    def body(self) -> Box:
        cancel, done = (
            side_button("Cancel", FIT, self.back, id="back"),
            Button("Done", FIT, self._done, id="done"),
        )
        return column(self._players.box(), row(cancel, done, gap=20, even=True), gap=20)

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
