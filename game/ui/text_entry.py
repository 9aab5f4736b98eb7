"""A line of text that the player types."""

from collections.abc import Callable

from game.art.lettering import width_of
from game.art.svg import symbol
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Rect, Size
from game.ui.look import Look

_KEYS_WIDTH = 48


class Typing:
    """The text being edited. It starts out selected, so that typing replaces it."""

    def __init__(self, field: "TextField") -> None:
        self.field = field
        self.text, self.caret, self.selected = field.text, len(field.text), True
        self.overflowed = False
        """Whether the last thing typed or pasted did not all fit."""

    def insert(self, typed: str) -> bool:
        """Whether all of it fitted."""
        letters = "".join(letter for letter in typed if letter.isprintable())
        if letters and self.selected:
            self._change("", 0)
        fitting = letters[: max(0, self.field.limit - len(self.text))]
        if fitting:
            self._change(
                self.text[: self.caret] + fitting + self.text[self.caret :], self.caret + len(fitting)
            )
        self.overflowed = fitting != letters
        return not self.overflowed

    def edit(self, action: Action) -> None:
        text, caret = self.text, self.caret
        match action:
            case Action.ERASE | Action.DELETE if self.selected:
                self._change("", 0)
            case Action.ERASE if caret:
                self._change(text[: caret - 1] + text[caret:], caret - 1)
            case Action.DELETE:
                self._change(text[:caret] + text[caret + 1 :], caret)
            case Action.LEFT | Action.START:
                self._change(text, 0 if action == Action.START or self.selected else max(0, caret - 1))
            case Action.RIGHT | Action.END:
                self._change(text, len(text) if action == Action.END else min(len(text), caret + 1))

    def cancel(self) -> None:
        self.field.change(self.field.text)

    def _change(self, text: str, caret: int) -> None:
        self.text, self.caret, self.selected, self.overflowed = text, caret, False, False
        self.field.change(text)


class TextField(Control):
    """Its label shows while it is empty."""

    text: str
    limit: int
    change: Callable[[str], object]
    typing: Typing | None = None
    submit: Callable[[], object] | None = None
    """What Enter does once it has any text."""

    def measure(self, look: Look) -> Size:
        return 0, look.height(theme.STRONG) + (10 if self.rect.height else 30)

    @property
    def keys_button(self) -> Rect:
        """Where a click brings up the on-screen keyboard."""
        width = min(_KEYS_WIDTH, 0.4 * self.rect.width)
        return self.rect._replace(x=self.rect.right - width / 2 - 4, width=width)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        if self.typing:
            self._paint(canvas, highlight)
        else:
            canvas.repeat((self.label, self.rect, self.text, highlight), self._paint, canvas, highlight)

    def _paint(self, canvas: Canvas, highlight: float) -> None:
        rect, typing = self.rect, self.typing
        edge = theme.GOLD if typing else theme.EDGE.toward(theme.CYAN, highlight)
        canvas.panel(rect, edge, 14, theme.NIGHT, glow=highlight)
        left, room, text = rect.left + 16, rect.width - 32, self.text
        strong = canvas.look.sized(theme.STRONG)
        if typing or highlight:
            keys, tint = self.keys_button, theme.LILAC.faded(1 if typing else highlight)
            canvas.picture(symbol("keyboard", round(0.75 * keys.width)), keys.x, keys.y, tint=tint)
            room = keys.left - left
        if typing:
            start = 0
            while start < typing.caret and width_of(text[start : typing.caret], *strong) > room - 6:
                start += 1
            end = len(text)
            while width_of(text[start:end], *strong) > room:
                end -= 1
            caret = left + width_of(text[start : typing.caret], *strong)
            text = text[start:end]
            if typing.selected and text:
                selection = Rect((left + caret) / 2, rect.y, caret - left + 6, strong.size + 10)
                canvas.box(selection, theme.EDGE, 4)
        style, colour = (strong if typing else theme.STRONG), theme.CREAM
        if not text:
            style, colour = theme.BODY, theme.LILAC.faded(0.8)
        canvas.text(text or self.label, left, rect.y, style, colour, align="left", room=room)
        if typing:
            canvas.box(rect._replace(x=caret + 1, width=3, height=strong.size + 8), theme.GOLD)
        if typing and typing.overflowed:
            self._paint_limit(canvas)

    def _paint_limit(self, canvas: Canvas) -> None:
        """Over its top edge or, where a scrolling area would cut that off, to its left."""
        words, x, y = f"{self.limit} characters at most", self.rect.right, self.rect.top - 6
        if self.scroll:
            words, x, y = f"Max {self.limit}", self.rect.left + 8, self.rect.y
        canvas.pill(words, x, y, theme.NOTE, theme.NIGHT, theme.GOLD, align="right")
