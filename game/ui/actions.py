"""Keys and a controller's buttons become named actions here, so that no scene knows which was pressed."""

from collections.abc import Collection
from enum import Enum

from arcade import key


class Action(Enum):
    """Each value is the key's name as players are shown it."""

    LEFT, RIGHT, UP, DOWN = "Left", "Right", "Up", "Down"
    MOVE_LEFT, MOVE_RIGHT = "Shift+Left", "Shift+Right"
    NEXT, PREVIOUS = "Tab", "Shift+Tab"
    CONFIRM, SELECT, BACK = "Enter", "Space", "Esc"
    ERASE, DELETE, START, END, PASTE = "Backspace", "Delete", "Home", "End", "Ctrl+V"
    PAGE_UP, PAGE_DOWN = "Page Up", "Page Down"
    PASS, DRAW, HINT, SORT, RULES, LOG = "P", "D", "H", "S", "R", "L"
    CALL, CATCH, JUMP_IN = "U", "C", "J"
    END_TURN, INSPECT, SCORES = "E", "I", "T"
    CHAT, HIDE = "M", "X"
    FULL_SCREEN = "F11"

    @property
    def is_letter(self) -> bool:
        return len(self.value) == 1


ARROWS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
PAGE_TURNS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}
REPEATING = {*ARROWS, Action.ERASE, Action.DELETE}
"""Actions that go on while their key is held. Confirming never does, so it cannot lift a cover."""

_PLAIN = {
    key.LEFT: Action.LEFT, key.RIGHT: Action.RIGHT, key.UP: Action.UP, key.DOWN: Action.DOWN,
    key.TAB: Action.NEXT, key.ENTER: Action.CONFIRM, key.NUM_ENTER: Action.CONFIRM,
    key.SPACE: Action.SELECT, key.ESCAPE: Action.BACK, key.F11: Action.FULL_SCREEN,
    key.BACKSPACE: Action.ERASE, key.DELETE: Action.DELETE, key.HOME: Action.START, key.END: Action.END,
    key.PAGEUP: Action.PAGE_UP, key.PAGEDOWN: Action.PAGE_DOWN, key.F1: Action.RULES,
    **{getattr(key, action.value): action for action in Action if action.is_letter},
}  # fmt: skip
_CHORDS = {
    (key.MOD_SHIFT, key.TAB): Action.PREVIOUS,
    (key.MOD_SHIFT, key.LEFT): Action.MOVE_LEFT,
    (key.MOD_SHIFT, key.RIGHT): Action.MOVE_RIGHT,
    (key.MOD_ALT | key.MOD_OPTION, key.ENTER): Action.FULL_SCREEN,
    (key.MOD_CTRL | key.MOD_COMMAND, key.V): Action.PASTE,
}


def action_for(symbol: int, modifiers: int) -> Action | None:
    chords = (action for (held, pressed), action in _CHORDS.items() if modifiers & held and symbol == pressed)
    return next(chords, _PLAIN.get(symbol))


LIST_BUTTON = "back"
"""Opens a list of the actions that have no button of their own."""
BUTTONS: dict[str, tuple[Action, ...]] = {
    "left": (Action.LEFT,), "right": (Action.RIGHT,), "up": (Action.UP,), "down": (Action.DOWN,),
    "a": (Action.CONFIRM,), "b": (Action.BACK,), "x": (Action.SELECT,), "y": (Action.HINT,),
    "start": (Action.BACK,), "leftshoulder": (Action.PREVIOUS,), "rightshoulder": (Action.NEXT,),
    "lefttrigger": (Action.DRAW,), "righttrigger": (Action.END_TURN, Action.PASS),
    "leftstick": (Action.CALL,), "rightstick": (Action.CATCH, Action.INSPECT),
    "flick left": (Action.MOVE_LEFT,), "flick right": (Action.MOVE_RIGHT,),
    "flick up": (Action.PAGE_UP,), "flick down": (Action.PAGE_DOWN,),
}  # fmt: skip
"""By pyglet's names; a flick is of the right stick. Of two actions, the first is taken if it is on offer."""
_BUTTON_NAMES = {"y": "Y", "lefttrigger": "LT", "righttrigger": "RT", "leftstick": "LS", "rightstick": "RS"}


def action_for_button(button: str, on_offer: Collection[Action]) -> Action | None:
    actions = BUTTONS.get(button, ())
    return next((action for action in actions if action in on_offer), actions[-1] if actions else None)


def button_name(action: Action) -> str:
    """The button that stands for a letter key, as players are shown it. Empty if the list has to serve."""
    return next((name for button, name in _BUTTON_NAMES.items() if action in BUTTONS[button]), "")
