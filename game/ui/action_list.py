"""The list from which a controller picks any action that has no button of its own."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.actions import LIST_BUTTON, Action, button_name
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile, paint_button_cap
from game.ui.geometry import MIDDLE, Rect
from game.ui.tray import Tray

if TYPE_CHECKING:
    from game.ui.window import Window

_OBVIOUS = (Action.CONFIRM, Action.SELECT, Action.BACK)
_LEGEND = {"A": "Choose", "B": "Back, or pause", "X": "Pick a card", "RB": "Next control"}
_ACROSS, _STEP, _HEAD, _FOOT = 3, 84, 104, 96


class ActionList(Tray):
    veil = 0.55

    def __init__(self, window: "Window") -> None:
        offered = window.scene.offered_actions() | {Action.FULL_SCREEN: "Full screen"}
        actions = [(action, label) for action, label in offered.items() if action not in _OBVIOUS]
        rows = [actions[at : at + _ACROSS] for at in range(0, len(actions), _ACROSS)]
        super().__init__(window, Rect(MIDDLE, 520, 1180, _HEAD + _STEP * len(rows) + _FOOT))
        self._tiles: list[Control] = []
        for at, row in enumerate(rows):
            places = Rect(MIDDLE, self.panel.top + _HEAD + _STEP * (at + 0.5), 1100, 68).columns(_ACROSS, 16)
            self._tiles += [
                Tile(label, rect, partial(self._choose, action), id=action.name)
                for (action, label), rect in zip(row, places, strict=False)
            ]
        self.focus = self._tiles[0].id

    def _choose(self, action: Action) -> None:
        self.back()
        self.window.act(action)

    def controls(self) -> list[Control]:
        return self._tiles

    def take_button(self, button: str) -> bool:
        if button == LIST_BUTTON:
            self.back()
        return button == LIST_BUTTON

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text("Actions", MIDDLE, self.panel.top + 58, theme.TITLE, theme.GOLD)
        for tile in self._tiles:
            if name := button_name(Action[tile.id]):
                paint_button_cap(canvas, name, tile.rect.right - 16, tile.rect.top + 10)
        places = Rect(MIDDLE, self.panel.bottom - _FOOT / 2, 1100, 40).columns(len(_LEGEND), 10)
        for (name, words), rect in zip(_LEGEND.items(), places, strict=True):
            paint_button_cap(canvas, name, rect.left + 24, rect.y)
            canvas.text(words, rect.left + 56, rect.y, theme.NOTE, theme.MIST, align="left", room=210)
