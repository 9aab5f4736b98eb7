"""The on-screen keyboard. It sends its scene the same letters and actions as real keys would."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile, paint_button_cap
from game.ui.geometry import HEIGHT, MIDDLE, Rect, side_by_side
from game.ui.text_entry import TextField
from game.ui.tray import Tray

if TYPE_CHECKING:
    from game.ui.window import Window

_LETTERS = ("1234567890-", "qwertyuiop'", "asdfghjkl:!", "zxcvbnm,.?/")
_SIGNS = ('@#&_+*=%()"', "[]<>;~$€£¿¡", "àáâãäåæçèéê", "ëíîïñóôöøúü")
_KEY, _HIGH, _GAP, _RIM = 84, 68, 10, 24
_WIDTH, _HEIGHT = 13 * (_KEY + _GAP) - _GAP + 2 * _RIM, 5 * (_HIGH + _GAP) - _GAP + 2 * _RIM
_BUTTONS = {
    "x": "Erase", "y": "Space", "lefttrigger": "Shift", "righttrigger": "Done", "start": "Done",
    "leftshoulder": "Caret left", "rightshoulder": "Caret right",
}  # fmt: skip
_CAPS = {
    "Erase": "X", "Space": "Y", "Shift": "LT", "Done": "RT", "Close": "B",
    "Caret left": "LB", "Caret right": "RB",
}  # fmt: skip


@dataclass(kw_only=True)
class _Key(Tile):
    colour: theme.Colour = theme.GOLD

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        canvas.still(super().paint, heat, pushed)  # there are over fifty, and all but one lie still


class Keyboard(Tray):
    def __init__(self, window: "Window", field: TextField) -> None:
        """It lies along the foot of the screen, or along the top if that is where the field is not."""
        low = Rect(MIDDLE, HEIGHT - 16 - _HEIGHT / 2, _WIDTH, _HEIGHT)
        super().__init__(window, low if field.rect.bottom < low.top else low._replace(y=HEIGHT - low.y))
        self._field = field.id
        self._lay_out(_LETTERS, shifted=True)
        self.focus = "key 2 4"

    @property
    def is_wanted(self) -> bool:
        field = super().is_wanted and self.served.control(self._field)
        return isinstance(field, TextField) and field.typing is not None

    def _lay_out(self, page: tuple[str, ...], *, shifted: bool) -> None:
        self._page, self._shifted = page, shifted
        send, other = self.served.act, _SIGNS if page is _LETTERS else _LETTERS
        ends: list[tuple[str, Callable[[], None]]] = [
            ("Erase", partial(send, Action.ERASE)),
            ("Paste", partial(send, Action.PASTE)),
            ("Close", self.back),
            ("Done", self._finish),
        ]
        self._keys: list[Control] = []
        for row, (letters, (name, press)) in enumerate(zip(page, ends, strict=True)):
            *places, last = self._places(row, [1] * len(letters) + [2])
            for at, letter in enumerate(letters.upper() if shifted else letters):
                self._keys.append(_Key(letter, places[at], partial(self._type, letter), id=f"key {row} {at}"))
            self._keys.append(_Key(name, last, press))
        shift, signs, space, left, right = self._places(4, [2, 2, 7, 1, 1])
        turn_page = partial(self._lay_out, other, shifted=False)
        self._keys += [
            _Key("Shift", shift, partial(self._lay_out, page, shifted=not shifted), chosen=shifted),
            _Key("é @ #" if page is _LETTERS else "a b c", signs, turn_page, id="Signs"),
            _Key("Space", space, partial(self._type, " ")),
            _Key("Caret left", left, partial(send, Action.LEFT), mark="arrow", mark_angle=180),
            _Key("Caret right", right, partial(send, Action.RIGHT), mark="arrow"),
        ]

    def _places(self, row: int, spans: list[int]) -> list[Rect]:
        y = self.panel.top + _RIM + _HIGH / 2 + row * (_HIGH + _GAP)
        return side_by_side([span * (_KEY + _GAP) - _GAP for span in spans], MIDDLE, y, _HIGH, _GAP)

    def _type(self, letter: str) -> None:
        self.served.type(letter)
        if self._shifted:
            self._lay_out(self._page, shifted=False)

    def _finish(self) -> None:
        super().back()
        self.served.act(Action.CONFIRM)
        self.served.stop_typing()

    def back(self) -> None:
        super().back()
        self.served.stop_typing()

    def controls(self) -> list[Control]:
        return self._keys

    def take_button(self, button: str) -> bool:
        if key := self.control(_BUTTONS.get(button, "")):
            self.activate(key)
        return key is not None

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for key in self._keys if canvas.shows_controller else ():
            if key.id in _CAPS:
                paint_button_cap(canvas, _CAPS[key.id], key.rect.right - 16, key.rect.top + 10)
