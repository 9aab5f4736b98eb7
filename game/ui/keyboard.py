"""The keyboard on the screen, for a mouse or a controller."""

from collections.abc import Callable
from functools import partial

from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Tile, paint_button_cap
from game.ui.geometry import FIT, HEIGHT, MIDDLE, Rect, Size, at_least
from game.ui.key_panel import KeyPanel
from game.ui.layout import Grid, Slot, column, padded, row
from game.ui.look import USUAL_LOOK, Look
from game.ui.pane import Pane
from game.ui.text_entry import TextField
from game.ui.theme import Colour

_LETTERS = ("1234567890-", "qwertyuiop'", "asdfghjkl:!", "zxcvbnm,.?/")
_SIGNS = ('@#&_+*=%()"', "[]<>;~$€£¿¡", "àáâãäåæçèéê", "ëíîïñóôöøúü")
_KEY, _WIDE, _GAP, _RIM, _MARGIN = at_least(84, 68), at_least(178, 68), 10, 24, 16
_BUTTONS = {
    "x": "erase", "y": "space", "lefttrigger": "shift", "righttrigger": "done", "start": "done",
    "leftshoulder": "left", "rightshoulder": "right",
}  # fmt: skip
_CAPS = {"erase": "X", "space": "Y", "shift": "LT", "done": "RT", "close": "B", "left": "LB", "right": "RB"}


class _Key(Tile):
    """A keycap, which stands on a darker lip."""

    colour: Colour = theme.GOLD
    radius: float = 14

    def measure(self, look: Look) -> Size:
        """Keys grow with the text and not with their own labels, so that Shift moves none of them."""
        growth = (1 + look.text_scale) / 2
        return growth * self.rect.width, self.rect.height + look.height(theme.LABEL) - USUAL_LOOK.height(
            theme.LABEL
        )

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
        super().__init__(served, FIT, close)
        self._field, self._field_foot = field.id, field.rect.bottom
        self._lay_out(_LETTERS, shifted=True)
        self.focus = "key 2 4"

    def serves(self, top: Pane) -> bool:
        field = super().serves(top) and self.served.control(self._field)
        return isinstance(field, TextField) and field.typing is not None

    def _lay_out(self, page: tuple[str, ...], *, shifted: bool) -> None:
        self._page, self._shifted = page, shifted
        send, look = self.served.act, self.served.look
        ends = [
            _Key("Erase", _WIDE, partial(send, Action.ERASE), id="erase"),
            _Key("Paste", _WIDE, partial(send, Action.PASTE), id="paste"),
            _Key("Close", _WIDE, self.back, id="close"),
            _Key("Done", _WIDE, self._finish, id="done"),
        ]
        rows: list[list[_Key]] = []
        for down, (letters, end) in enumerate(zip(page, ends, strict=True)):
            cased = enumerate(letters.upper() if shifted else letters)
            keys = (_Key(each, _KEY, partial(self._type, each), id=f"key {down} {at}") for at, each in cased)
            rows.append([*keys, end])
        turn_page = partial(self._lay_out, _SIGNS if page is _LETTERS else _LETTERS, shifted=False)
        foot = row(
            _Key(
                "Shift", _WIDE, partial(self._lay_out, page, shifted=not shifted), id="shift", chosen=shifted
            ),
            _Key("é @ #" if page is _LETTERS else "a b c", _WIDE, turn_page, id="signs"),
            Slot(_Key("Space", _WIDE, partial(self._type, " "), id="space"), grows=True),
            _Key("Caret left", _KEY, partial(send, Action.LEFT), id="left", mark="left"),
            _Key("Caret right", _KEY, partial(send, Action.RIGHT), id="right", mark="right"),
            gap=_GAP,
        )
        box = padded(column(Grid(rows, (_GAP, _GAP)), foot, gap=_GAP), _RIM, _RIM)
        low = box.at(MIDDLE, HEIGHT - _MARGIN, down=-1, look=look)
        self.panel = low if self._field_foot < low.top else low._replace(y=HEIGHT - low.y)
        self._keys = list(box.controls(self.panel, look))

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
                paint_button_cap(canvas, _CAPS[key.id], key.rect.right - 14, key.rect.top + 4)
