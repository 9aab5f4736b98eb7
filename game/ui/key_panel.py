"""Panels that stand in for keys. The scene that one serves stays on top of the stack, and goes on."""

from collections.abc import Callable
from functools import partial

from game.ui import theme
from game.ui.actions import LIST_BUTTON, Action, button_name
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile, paint_button_cap
from game.ui.geometry import MIDDLE, WIDTH, Rect, at_least
from game.ui.layout import Aligned, Box, Drawing, Text, column, grid, padded, row
from game.ui.pane import Pane

_OBVIOUS = (Action.CONFIRM, Action.SELECT, Action.BACK)
_LEGEND = {"A": "Choose", "B": "Back, or pause", "X": "Pick a card", "RB": "Next control"}
_ACROSS, _WIDTH, _KEY = 3, 1180, at_least(height=68)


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
        look = served.look
        offered = served.offered_actions() | {Action.FULL_SCREEN: "Full screen"}
        self._act, self._actions = act, [action for action in offered if action not in _OBVIOUS]
        keys = [
            Tile(offered[each], _KEY, partial(self._choose, each), id=each.name.lower())
            for each in self._actions
        ]
        legend = Aligned(row(*map(_legend, _LEGEND), gap=44))
        inside = column(Text("Actions", theme.TITLE, theme.GOLD), grid(keys, _ACROSS, 16), legend, gap=28)
        self._box = padded(inside, 40, 30, width=_WIDTH)
        super().__init__(served, self._box.at(MIDDLE, 520, room=WIDTH - 80, look=look), close)
        self._keys = list(self._box.controls(self.panel, look))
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
        self._box.paint(canvas, self.panel)
        for action, tile in zip(self._actions, self._keys, strict=True):
            if name := button_name(action):
                paint_button_cap(canvas, name, tile.rect.right - 16, tile.rect.top + 10)


def _legend(button: str) -> Box:
    cap = Drawing(lambda canvas, rect: paint_button_cap(canvas, button, rect.x, rect.y), width=46)
    return row(cap, Text(_LEGEND[button], theme.NOTE, theme.MIST), gap=10)
