"""Panels that stand in for keys. The scene that one serves stays on top of the stack, and goes on."""

from collections.abc import Callable
from functools import partial

from game.ui import theme
from game.ui.actions import LIST_BUTTON, Action, button_name
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile, paint_button_cap
from game.ui.geometry import MIDDLE, Rect
from game.ui.pane import Pane

_OBVIOUS = (Action.CONFIRM, Action.SELECT, Action.BACK)
_LEGEND = {"A": "Choose", "B": "Back, or pause", "X": "Pick a card", "RB": "Next control"}
_ACROSS, _STEP, _HEAD, _FOOT = 3, 84, 104, 96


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
