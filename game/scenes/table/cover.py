"""The panel that hides the near hand while the screen changes hands."""

from collections.abc import Callable, Sequence

from game.logic.kernel.seats import Seat
from game.scenes.portrait import paint_portrait
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import Rect
from game.ui.theme import Colour

REVEAL = "Show my cards"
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
        y = _PANEL.bottom - 66
        if not self._way_out:
            return [Button(REVEAL, Rect(_PANEL.left + 290, y, 400, 72), self._reveal, colour=self._accent)]
        return [
            Button(REVEAL, Rect(_PANEL.left + 186, y, 316, 72), self._reveal, colour=self._accent),
            Tile(
                "Cancel", Rect(_PANEL.left + 464, y, 212, 56), self._way_out, icon="🚫", shortcut=Action.HIDE
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        left = _PANEL.left
        canvas.panel(_PANEL, self._accent, 32, theme.INK, glow=0.7)
        paint_portrait(canvas, self._who.avatar, left + 90, _PANEL.top + 90, 52, self._accent, ring=5)
        words, letters = f"Pass to {self._who.name}", int(self.age * theme.LETTERS_A_SECOND / 2)
        if len(self._who.name) <= 10:
            canvas.text(
                words, left + 164, _PANEL.top + 90, theme.HEADING, align="left", room=400, letters=letters
            )
        else:
            canvas.text("Pass to", left + 164, _PANEL.top + 66, theme.TITLE, align="left")
            canvas.text(self._who.name, left + 164, _PANEL.top + 114, theme.TITLE, align="left", room=400)
        canvas.box(Rect(left + 584, _PANEL.y, 2, _PANEL.height - 60), theme.EDGE)
        x, y = left + 614, _PANEL.top + 42
        canvas.text("While your cards were covered", x, y, theme.SMALL_LABEL, self._accent, align="left")
        for row, line in enumerate(self._recap or ["Nothing has happened"], 1):
            canvas.text(
                line, x, y + 36 * row, theme.NOTE, theme.MIST, align="left", room=_PANEL.right - x - 24
            )
