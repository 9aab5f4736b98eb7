"""The keyboard on the screen, for a mouse or a controller."""

from collections.abc import Callable
from functools import partial

from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Tile, paint_button_cap
from game.ui.geometry import HEIGHT, MIDDLE, Rect, side_by_side
from game.ui.key_panel import KeyPanel
from game.ui.pane import Pane
from game.ui.text_entry import TextField
from game.ui.theme import Colour

_LETTERS = ("1234567890-", "qwertyuiop'", "asdfghjkl:!", "zxcvbnm,.?/")
_SIGNS = ('@#&_+*=%()"', "[]<>;~$€£¿¡", "àáâãäåæçèéê", "ëíîïñóôöøúü")
_KEY, _HIGH, _GAP, _RIM = 84, 68, 10, 24
_WIDTH, _HEIGHT = 13 * (_KEY + _GAP) - _GAP + 2 * _RIM, 5 * (_HIGH + _GAP) - _GAP + 2 * _RIM
_BUTTONS = {
    "x": "erase", "y": "space", "lefttrigger": "shift", "righttrigger": "done", "start": "done",
    "leftshoulder": "left", "rightshoulder": "right",
}  # fmt: skip
_CAPS = {"erase": "X", "space": "Y", "shift": "LT", "done": "RT", "close": "B", "left": "LB", "right": "RB"}


class _Key(Tile):
    """A keycap, which stands on a darker lip."""

    colour: Colour = theme.GOLD
    radius: float = 14

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        is_letter, lit = len(self.label) == 1, 1 if self.chosen else highlight
        face = (theme.RAISED if is_letter else theme.PANEL).toward(theme.EDGE, 0.45 * lit)
        canvas.box(
            cap := rect.inset(left=4, top=4, right=4, bottom=11), face.toward(theme.EDGE, 0.25), 10, to=face
        )
        super().paint_inside(canvas, cap._replace(height=rect.height), edge, highlight)


class Keyboard(KeyPanel):
    """It sends its scene the same letters and actions as real keys would."""

    def __init__(self, served: Pane, field: TextField, close: Callable[[], None]) -> None:
        """It lies along the foot of the screen, or along the top if that is where the field is not."""
        low = Rect(MIDDLE, HEIGHT - 16 - _HEIGHT / 2, _WIDTH, _HEIGHT)
        panel = low if field.rect.bottom < low.top else low._replace(y=HEIGHT - low.y)
        super().__init__(served, panel, close)
        self._field = field.id
        self._lay_out(_LETTERS, shifted=True)
        self.focus = "key 2 4"

    def serves(self, top: Pane) -> bool:
        field = super().serves(top) and self.served.control(self._field)
        return isinstance(field, TextField) and field.typing is not None

    def _lay_out(self, page: tuple[str, ...], *, shifted: bool) -> None:
        self._page, self._shifted = page, shifted
        send, rows = self.served.act, [self._places(row, [1] * 11 + [2]) for row in range(len(page))]
        ends = [
            _Key("Erase", rows[0][-1], partial(send, Action.ERASE), id="erase"),
            _Key("Paste", rows[1][-1], partial(send, Action.PASTE), id="paste"),
            _Key("Close", rows[2][-1], self.back, id="close"),
            _Key("Done", rows[3][-1], self._finish, id="done"),
        ]
        self._keys = []
        for row, letters in enumerate(page):
            for at, letter in enumerate(letters.upper() if shifted else letters):
                press = partial(self._type, letter)
                self._keys.append(_Key(letter, rows[row][at], press, id=f"key {row} {at}"))
            self._keys.append(ends[row])
        shift, signs, space, left, right = self._places(4, [2, 2, 7, 1, 1])
        turn_page = partial(self._lay_out, _SIGNS if page is _LETTERS else _LETTERS, shifted=False)
        toggle_shift = partial(self._lay_out, page, shifted=not shifted)
        self._keys += [
            _Key("Shift", shift, toggle_shift, id="shift", chosen=shifted),
            _Key("é @ #" if page is _LETTERS else "a b c", signs, turn_page, id="signs"),
            _Key("Space", space, partial(self._type, " "), id="space"),
            _Key("Caret left", left, partial(send, Action.LEFT), id="left", mark="left"),
            _Key("Caret right", right, partial(send, Action.RIGHT), id="right", mark="right"),
        ]

    def _places(self, row: int, spans: list[int]) -> list[Rect]:
        y = self.panel.top + _RIM + _HIGH / 2 + row * (_HIGH + _GAP)
        return side_by_side([span * (_KEY + _GAP) - _GAP for span in spans], MIDDLE, y, _HIGH, _GAP)

    def _type(self, letter: str) -> None:
        self.served.type(letter)
        if self._shifted:
            self._lay_out(self._page, shifted=False)

    def _finish(self) -> None:
        self.served.act(Action.CONFIRM)
        self.back()

    def back(self) -> None:
        super().back()
        self.served.stop_typing()

    def take_button(self, button: str) -> bool:
        if key := self.control(_BUTTONS.get(button, "")):
            self.activate(key)
        return key is not None

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for key in self._keys if canvas.shows_controller else ():
            if key.id in _CAPS:
                paint_button_cap(canvas, _CAPS[key.id], key.rect.right - 16, key.rect.top + 10)
