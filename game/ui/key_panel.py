"""Panels that stand in for keys. The scene that one serves stays on top of the stack, and goes on."""

from collections.abc import Callable
from functools import partial

from game.ui import theme
from game.ui.actions import LIST_BUTTON, Action, button_name
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile, paint_button_cap
from game.ui.geometry import HEIGHT, MIDDLE, Rect, side_by_side
from game.ui.pane import Pane
from game.ui.text_entry import TextField

_OBVIOUS = (Action.CONFIRM, Action.SELECT, Action.BACK)
_LEGEND = {"A": "Choose", "B": "Back, or pause", "X": "Pick a card", "RB": "Next control"}
_ACROSS, _STEP, _HEAD, _FOOT = 3, 84, 104, 96
_LETTERS = ("1234567890-", "qwertyuiop'", "asdfghjkl:!", "zxcvbnm,.?/")
_SIGNS = ('@#&_+*=%()"', "[]<>;~$€£¿¡", "àáâãäåæçèéê", "ëíîïñóôöøúü")
_KEY, _HIGH, _GAP, _RIM = 84, 68, 10, 24
_WIDTH, _HEIGHT = 13 * (_KEY + _GAP) - _GAP + 2 * _RIM, 5 * (_HIGH + _GAP) - _GAP + 2 * _RIM
_BUTTONS = {
    "x": "erase", "y": "space", "lefttrigger": "shift", "righttrigger": "done", "start": "done",
    "leftshoulder": "left", "rightshoulder": "right",
}  # fmt: skip
_CAPS = {"erase": "X", "space": "Y", "shift": "LT", "done": "RT", "close": "B", "left": "LB", "right": "RB"}
_key = partial(Tile, colour=theme.GOLD)


class KeyPanel(Pane):
    def __init__(self, served: Pane, panel: Rect, close: Callable[[], None]) -> None:
        super().__init__(served.audio)
        self.served, self.panel, self._close = served, panel, close
        self._keys: list[Control] = []

    def serves(self, top: Pane) -> bool:
        """Whether it is still wanted, with that scene on top."""
        return top is self.served

    def take_button(self, button: str) -> bool:
        """Use a controller's button that would otherwise become an action."""
        return False

    def controls(self) -> list[Control]:
        return self._keys

    def back(self) -> None:
        self._close()

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.panel.grown(10), theme.NIGHT.faded(0.8), 40, blur=30)
        canvas.panel(self.panel, theme.GOLD, 30, glow=0.4)
        super().paint(canvas)


class ActionList(KeyPanel):
    """From which a controller picks any action that has no button of its own."""

    def __init__(self, served: Pane, act: Callable[[Action], None], close: Callable[[], None]) -> None:
        offered = served.offered_actions() | {Action.FULL_SCREEN: "Full screen"}
        self._act, self._actions = act, [action for action in offered if action not in _OBVIOUS]
        rows = [self._actions[at : at + _ACROSS] for at in range(0, len(self._actions), _ACROSS)]
        super().__init__(served, Rect(MIDDLE, 520, 1180, _HEAD + _STEP * len(rows) + _FOOT), close)
        for at, row in enumerate(rows):
            places = Rect(MIDDLE, self.panel.top + _HEAD + _STEP * (at + 0.5), 1100, 68).columns(_ACROSS, 16)
            self._keys += [
                Tile(offered[action], rect, partial(self._choose, action), id=action.name.lower())
                for action, rect in zip(row, places, strict=False)
            ]
        self.focus = self._keys[0].id

    def _choose(self, action: Action) -> None:
        self.back()
        self._act(action)

    def take_button(self, button: str) -> bool:
        if button == LIST_BUTTON:
            self.back()
        return button == LIST_BUTTON

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.whole.grown(2), theme.NIGHT.faded(0.55))
        super().paint(canvas)
        canvas.text("Actions", MIDDLE, self.panel.top + 58, theme.TITLE, theme.GOLD)
        for action, tile in zip(self._actions, self._keys, strict=True):
            if name := button_name(action):
                paint_button_cap(canvas, name, tile.rect.right - 16, tile.rect.top + 10)
        places = Rect(MIDDLE, self.panel.bottom - _FOOT / 2, 1100, 40).columns(len(_LEGEND), 10)
        for (name, words), rect in zip(_LEGEND.items(), places, strict=True):
            paint_button_cap(canvas, name, rect.left + 24, rect.y)
            canvas.text(words, rect.left + 56, rect.y, theme.NOTE, theme.MIST, align="left", room=210)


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
            _key("Erase", rows[0][-1], partial(send, Action.ERASE), id="erase"),
            _key("Paste", rows[1][-1], partial(send, Action.PASTE), id="paste"),
            _key("Close", rows[2][-1], self.back, id="close"),
            _key("Done", rows[3][-1], self._finish, id="done"),
        ]
        self._keys = []
        for row, letters in enumerate(page):
            for at, letter in enumerate(letters.upper() if shifted else letters):
                press = partial(self._type, letter)
                self._keys.append(_key(letter, rows[row][at], press, id=f"key {row} {at}"))
            self._keys.append(ends[row])
        shift, signs, space, left, right = self._places(4, [2, 2, 7, 1, 1])
        turn_page = partial(self._lay_out, _SIGNS if page is _LETTERS else _LETTERS, shifted=False)
        toggle_shift = partial(self._lay_out, page, shifted=not shifted)
        self._keys += [
            _key("Shift", shift, toggle_shift, id="shift", chosen=shifted),
            _key("é @ #" if page is _LETTERS else "a b c", signs, turn_page, id="signs"),
            _key("Space", space, partial(self._type, " "), id="space"),
            _key("Caret left", left, partial(send, Action.LEFT), id="left", mark="left"),
            _key("Caret right", right, partial(send, Action.RIGHT), id="right", mark="right"),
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
