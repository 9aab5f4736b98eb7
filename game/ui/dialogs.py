"""Small overlays: questions with buttons for answers, and a page to read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.layout import Box, column, row
from game.ui.reader import Reader, Sections
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

UNPLACED = Rect(0, 0, 250, 84)
"""The size of a usual answer. The question finds it a place."""


class Dialog(Scene):
    """A titled panel. Any answer closes it first. So does Esc, the cross, or a click outside."""

    is_overlay = True
    dimming = 0.35

    def __init__(self, window: Window, title: str, panel: Rect, accent: Colour) -> None:
        super().__init__(window)
        self._title, self.panel, self.accent = title, panel, accent

    def answer(self, press: Callable[[], object]) -> None:
        self.window.close_scene()
        press()

    def controls(self) -> list[Control]:
        corner = Rect(self.panel.right - 48, self.panel.top + 48, 52, 52)
        return [*self.own_controls(), Tile("Close", corner, self.back, id="close", mark="cross")]

    def pointer_down(self, point: Point) -> None:
        if self.panel.holds(point):
            super().pointer_down(point)
        elif self.age > 0.3:  # and not the second half of the double click that opened it
            self.back()

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.panel, self.accent, 32, glow=0.6)
        canvas.text(self._title, MIDDLE, self.panel.top + 56, theme.TITLE, room=self.panel.width - 180)
        super().paint(canvas)


class Question(Dialog):
    def __init__(
        self,
        window: Window,
        title: str,
        answers: Sequence[Control],
        accent: Colour,
        *,
        across: int = 4,
        note: str = "",
    ) -> None:
        size = answers[0].rect
        self._note = note
        placed = [replace(each, rect=size, press=partial(self.answer, each.press)) for each in answers]
        rows = (placed[at : at + across] for at in range(0, len(answers), across))
        block = column(*(row(Box(grows=True), *each, Box(grows=True), gap=26) for each in rows), gap=26)
        (width, height), head = block.size(), 202 if note else 112
        panel = Rect(MIDDLE, 470, max(1100 if note else 820, width + 44), head + height + 54)
        super().__init__(window, title, panel, accent)
        self._answers = block.controls_at(MIDDLE, panel.top + head, down=1)
        self.focus = next((each for each in answers if isinstance(each, Tile) and each.chosen), answers[0]).id

    def own_controls(self) -> list[Control]:
        return self._answers

    def paint_behind(self, canvas: Canvas) -> None:
        note = Rect(MIDDLE, self.panel.top + 136, self.panel.width - 100, 0)
        canvas.paragraph(self._note, note, theme.STRONG, theme.MIST, "centre")


def confirm(
    window: Window,
    title: str,
    deed: str,
    press: Callable[[], object],
    note: str = "",
    way_out: str = "Cancel",
) -> None:
    """Ask before what cannot be undone. The focus starts on the way out."""
    answers = [
        Button(way_out, UNPLACED, id="cancel", colour=theme.LILAC),
        Button(deed, UNPLACED, press, id="confirm", colour=theme.ROSE),
    ]
    window.open_scene(Question(window, title, answers, theme.PINK, note=note))


class Page(Scene):
    is_overlay = True
    _PANEL = Rect(MIDDLE, 540, 1440, 980)
    AREA = _PANEL.inset(left=60, top=116, right=44, bottom=124)

    def __init__(
        self,
        window: Window,
        title: str,
        sections: Sections,
        accent: Colour,
        toggle: Action | None = None,
    ) -> None:
        """`toggle` is the action that opened it, which closes it too."""
        super().__init__(window)
        self._title, self._accent, self._toggle = title, accent, toggle
        self.reader = Reader(sections, self.AREA, accent)
        self.focus = "close"

    def own_controls(self) -> Iterator[Control]:
        yield from self.reader.controls()
        foot = Rect(MIDDLE, self._PANEL.bottom - 66, 260, 68)
        yield Button("Close", foot, self.back, id="close", colour=self._accent)

    def act(self, action: Action) -> None:
        if action in (Action.UP, Action.DOWN):
            self.scroll(1 if action == Action.DOWN else -1)
        else:
            super().act(Action.BACK if action == self._toggle else action)

    def scroll(self, lines: int) -> None:
        self.reader.scroll(2 * lines)

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(self._PANEL, self._accent, 32)
        canvas.text(self._title, MIDDLE, self._PANEL.top + 62, theme.HEADING, self._accent)
        self.reader.paint(canvas)


class QuitQuestion(Question):
    """It stands between the player and quitting with something unsaved."""

    def __init__(self, window: Window) -> None:
        size = UNPLACED._replace(width=300)
        answers = [
            Button("Stay", size, id="stay", colour=theme.LILAC),
            Button("Try again", size, window.quit, id="retry", colour=theme.GREEN),
            Button("Quit anyway", size, window.quit_anyway, id="quit", colour=theme.ROSE),
        ]
        note = "Quitting now loses all that was played since saving failed. The cause is shown at the top."
        super().__init__(window, "Not everything is saved", answers, theme.ORANGE, note=note)


def ask_before_quitting(window: Window) -> None:
    if not isinstance(window.scene, QuitQuestion):
        window.open_scene(QuitQuestion(window))
