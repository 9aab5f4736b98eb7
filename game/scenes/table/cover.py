"""The panel that hides the near hand while the screen changes hands."""

from collections.abc import Callable, Sequence

from game.logic.kernel.seats import Seat
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import FIT, Rect
from game.ui.layout import Box, Controls, Drawing, Layout, Panel, Slot, Text, column, row
from game.ui.look import Look
from game.ui.plates import top
from game.ui.theme import Colour

REVEAL = "reveal"
_ARMED_AFTER = 0.5
"""Longer than a double click, so that the press which ended one turn cannot open the next."""
_PADDING, _GREETING_WIDTH, _FACE = (30, 20), 530, 56


class Cover:
    def __init__(
        self,
        who: Seat,
        recap: Sequence[str],
        accent: Colour,
        place: Rect,
        reveal: Callable[[], None],
        way_out: Callable[[], None] | None,
    ) -> None:
        """There is a `way_out` for a person who has been called out of turn."""
        self._who, self._accent, self._reveal, self._way_out = who, accent, reveal, way_out
        self._recap, self._place = recap or ["Nothing has happened"], place
        self._laid: tuple[Look, Layout] | None = None
        self.age = self._rested = 0.0
        self.armed_after = _ARMED_AFTER

    def update(self, seconds: float) -> None:
        self.age += seconds
        self._rested += seconds

    def hear_press(self) -> None:
        """One that comes too soon puts the button off again, so no run of presses reaches it."""
        if self._rested < self.armed_after:
            self._rested = 0

    def controls(self, look: Look) -> list[Control]:
        return [] if self._rested < self.armed_after else list(self._layout(look).controls)

    def paint(self, canvas: Canvas) -> None:
        layout = self._layout(canvas.look)
        layout.paint(canvas)
        canvas.still(
            self._paint_heading, layout["heading"], min(99, int(self.age * theme.LETTERS_A_SECOND / 2))
        )

    def _layout(self, look: Look) -> Layout:
        if not self._laid or self._laid[0] != look:
            self._laid = look, Layout(self._arrange(look), look, self._place)
        return self._laid[1]

    def _arrange(self, look: Look) -> Box:
        face = Drawing(self._paint_face, width=2 * _FACE + 16)
        reveal = Button("Show my cards", Rect(0, 0, 0, 80), self._reveal, id=REVEAL, key="Enter")
        cancel = self._way_out and Tile("Cancel", FIT, self._way_out, id="cancel", shortcut=Action.HIDE)
        greeting = column(
            row(face, Box(name="heading", grows=True), gap=20, grows=True),
            Controls(
                lambda rect: row(Slot(reveal, grows=True), cancel, gap=16).controls(rect, look), height=88
            ),
            gap=20,
            width=_GREETING_WIDTH,
        )
        rule = Drawing(lambda canvas, rect: canvas.box(rect, theme.RULE), width=2)
        inside = row(greeting, rule, Drawing(self._paint_recap, grows=True), gap=28)
        return Panel(inside, self._accent, radius=28, padding=_PADDING, glow=0.7)

    def _paint_face(self, canvas: Canvas, rect: Rect) -> None:
        paint_portrait(canvas, self._who.avatar, rect.x, rect.y + 10, _FACE, self._accent, ring=5)

    def _paint_heading(self, canvas: Canvas, rect: Rect, letters: int) -> None:
        name = self._who.name
        heading: Box = Text(f"Pass to {name}", theme.HEADING, align="left", letters=letters)
        if heading.size()[0] > rect.width * 1.15:
            heading = column(*(Text(words, theme.TITLE, align="left") for words in ("Pass to", name)))
        heading.paint(canvas, rect)

    def _paint_recap(self, canvas: Canvas, rect: Rect) -> None:
        """As many of the latest lines as fit."""
        recap, look = self._recap, canvas.look
        fit = int((rect.height - look.height(theme.SMALL_LABEL)) // (look.height(theme.NOTE) + 6))
        if (earlier := len(recap) - fit + 1) > 1:
            recap = [f"… and {earlier} more in the log", *recap[earlier:]]
        heading = Text("While your cards were covered", theme.SMALL_LABEL, self._accent, "left")
        top(heading, *(Text(line, theme.NOTE, theme.MIST, "left") for line in recap), gap=6).paint(
            canvas, rect
        )
