"""Small overlays: questions with buttons for answers, and a page to read."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.geometry import FIT, HEIGHT, MIDDLE, WIDTH, Point, Rect, at_least
from game.ui.layout import Aligned, Box, Controls, Paragraph, Pinned, Slot, column, padded, row
from game.ui.reader import Reader, Sections
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

UNPLACED = at_least(250, 84)
"""The size of a usual answer. The question finds it a place."""
_HEAD, _RIM = 100, 40


def paint_dialog(canvas: Canvas, panel: Rect, title: str, accent: Colour) -> None:
    """A plate with its title on a band."""
    canvas.box(panel.moved(0, 12).grown(8), theme.BLACK.faded(0.45), 40, blur=24, outline=40)
    canvas.panel(panel, accent, 30, glow=0.5)
    band = Rect.between(panel.left + 10, panel.top + 10, panel.right - 10, panel.top + 86)
    canvas.box(band, theme.RAISED, 21, to=theme.PANEL)
    canvas.text(title, band.x, band.y, theme.TITLE, room=panel.width - 180)


class Dialog(Scene):
    """A titled panel. Any answer closes it first. So does Esc, the cross, or a click outside."""

    is_overlay = True
    dimming = 0.55

    def __init__(self, window: Window, title: str, panel: Rect, accent: Colour) -> None:
        super().__init__(window)
        self._title, self.panel, self.accent = title, panel, accent

    def answer(self, press: Callable[[], object]) -> None:
        self.window.close_scene()
        press()

    def controls(self) -> list[Control]:
        own = list(self.own_controls())
        corner = Rect(self.panel.right - 48, self.panel.top + 48, 52, 52)
        return [*own, Tile("Close", corner, self.back, id="close", mark="cross")]

    def pointer_down(self, point: Point) -> None:
        if self.panel.holds(point):
            super().pointer_down(point)
        elif self.age > 0.3:  # and not the second half of the double click that opened it
            self.back()

    def paint(self, canvas: Canvas) -> None:
        canvas.still(paint_dialog, self.panel, self._title, self.accent)
        super().paint(canvas)


class FittedDialog(Dialog):
    """A dialog as large as its `body`, and at least `width` wide."""

    x = MIDDLE

    def __init__(self, window: Window, title: str, accent: Colour, width: float = 820) -> None:
        super().__init__(window, title, Rect(MIDDLE, HEIGHT / 2, width, 0), accent)
        self._width = width

    def body(self) -> Box:
        raise NotImplementedError

    def arrange(self) -> Box:
        least = max(self._width, min(1500, self.look.width(self._title, theme.TITLE) + 200))
        content = column(Box(height=_HEAD - 16), column(self.body(), grows=True))
        whole = padded(content, _RIM, 32, width=least)
        width = min(WIDTH - 48, whole.size(self.look)[0])
        height = min(HEIGHT - 32, whole.height_in(width, self.look))
        lift = min(60, (HEIGHT - 32 - height) / 2)  # the eye takes the true middle to be low
        self.panel = Rect(self.x, HEIGHT / 2 - lift, width, height)
        return Pinned(whole, self.panel)

    def paint(self, canvas: Canvas) -> None:
        _ = self.placed  # which finds the panel's size
        super().paint(canvas)


class Question(FittedDialog):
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
        super().__init__(window, title, accent, 1100 if note else 820)
        self._answers, self._across, self._note = answers, across, note
        self.focus = next((each for each in answers if isinstance(each, Tile) and each.chosen), answers[0]).id

    def body(self) -> Box:
        """Every answer is as large as the largest."""
        least, across = self._answers[0].rect, self._across
        answers = [
            replace(each, rect=least, press=partial(self.answer, each.press)) for each in self._answers
        ]
        width, height = map(max, zip(*(Slot(each).size(self.look) for each in answers), strict=True))
        width = min(width, (WIDTH - 48 - 2 * _RIM + 26) / min(across, len(answers)) - 26)
        slots = [Controls(partial(_put, each), width=width, height=height) for each in answers]
        rows = (Aligned(row(*slots[at : at + across], gap=26)) for at in range(0, len(slots), across))
        note = Paragraph(self._note, theme.STRONG, theme.MIST, "centre")
        return column(note, *rows, Box(), gap=26 if len(answers) < 5 * across else 14)


def _put(control: Control, rect: Rect) -> list[Control]:
    control.rect = rect
    return [control]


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


class Page(FittedDialog):
    """As tall as its words, which scroll if the screen is not."""

    dimming = 0.7
    TEXT = at_least(1340, 160)
    """The least room that they are given."""

    def __init__(
        self,
        window: Window,
        title: str,
        sections: Sections,
        accent: Colour,
        toggle: Action | None = None,
    ) -> None:
        """`toggle` is the action that opened it, which closes it too."""
        super().__init__(window, title, accent)
        self._toggle, self.reader = toggle, Reader(sections, FIT, accent)
        self.focus = "done"

    def body(self) -> Box:
        text, width = self.reader.box(), self.TEXT.width
        text.width, text.height = (
            width,
            max(self.TEXT.height, min(HEIGHT, self.reader.height_in(width, self.look))),
        )
        close = Button("Close", UNPLACED._replace(height=68), self.back, id="done", colour=self.accent)
        return column(text, Aligned(close), gap=28)

    def act(self, action: Action) -> None:
        if action in (Action.UP, Action.DOWN):
            self.scroll(1 if action == Action.DOWN else -1)
        else:
            super().act(Action.BACK if action == self._toggle else action)

    def scroll(self, lines: int) -> None:
        self.reader.scroll(2 * lines)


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
