"""The panel that hides the near hand while the screen changes hands."""

from collections.abc import Callable, Sequence

from game.logic.kernel.seats import Seat
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import Rect
from game.ui.layout import Box, Text, column, row
from game.ui.theme import Colour

REVEAL = "reveal"
_PANEL = Rect.between(330, 772, 1590, 1066)
_ARMED_AFTER = 0.5
"""Longer than a double click, so that the press which ended one turn cannot open the next."""
_RECAP_LINES = 6


class Cover:
    def __init__(
        self,
        who: Seat,
        recap: Sequence[str],
        accent: Colour,
        reveal: Callable[[], None],
        way_out: Callable[[], None] | None,
    ) -> None:
        """There is a `way_out` for a person who has been called out of turn."""
        self._who, self._accent, self._reveal, self._way_out = who, accent, reveal, way_out
        earlier = len(recap) - _RECAP_LINES + 1
        self._recap = [f"… and {earlier} more in the log", *recap[earlier:]] if earlier > 1 else list(recap)
        self.age = self._rested = 0.0
        self.armed_after = _ARMED_AFTER

    def update(self, seconds: float) -> None:
        self.age += seconds
        self._rested += seconds

    def hear_press(self) -> None:
        """One that comes too soon puts the button off again, so no run of presses reaches it."""
        if self._rested < self.armed_after:
            self._rested = 0

    def controls(self) -> list[Control]:
        if self._rested < self.armed_after:
            return []
        size = Rect(0, 0, 316 if self._way_out else 400, 72)
        reveal = Button("Show my cards", size, self._reveal, id=REVEAL, colour=self._accent)
        cancel = self._way_out and Tile(
            "Cancel", Rect(0, 0, 212, 56), self._way_out, id="cancel", icon="cancel", shortcut=Action.HIDE
        )
        return row(reveal, cancel, gap=14).controls_at(_PANEL.left + 296, _PANEL.bottom - 66)

    def paint(self, canvas: Canvas) -> None:
        canvas.still(self._paint, min(99, int(self.age * theme.LETTERS_A_SECOND / 2)))

    def _paint(self, canvas: Canvas, letters: int) -> None:
        left, name = _PANEL.left, self._who.name
        canvas.panel(_PANEL, self._accent, 32, theme.INK, glow=0.7)
        paint_portrait(canvas, self._who.avatar, left + 90, _PANEL.top + 90, 52, self._accent, ring=5)
        heading: Box = Text(f"Pass to {name}", theme.HEADING, align="left", letters=letters)
        if heading.size()[0] > 460:
            heading = column(*(Text(words, theme.TITLE, align="left") for words in ("Pass to", name)))
        heading.paint_at(canvas, left + 164, _PANEL.top + 90, across=1, room=400)
        canvas.box(Rect(left + 584, _PANEL.y, 2, _PANEL.height - 60), theme.EDGE)
        lines = column(
            Text("While your cards were covered", theme.SMALL_LABEL, self._accent, "left", height=36),
            *(
                Text(line, theme.NOTE, theme.MIST, "left", height=36)
                for line in self._recap or ["Nothing has happened"]
            ),
        )
        lines.paint_at(canvas, left + 614, _PANEL.top + 24, across=1, down=1, room=_PANEL.width - 638)
