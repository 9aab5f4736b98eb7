"""A screen: its controls, which of them has the focus, and how pointer and keys reach them."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from game.art.picture import Picture
from game.ui import theme
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.focus import first_stop, neighbour
from game.ui.geometry import Point, Rect
from game.ui.motion import approach
from game.ui.scrolling import Scroll
from game.ui.text_entry import TextField, Typing

if TYPE_CHECKING:
    from game.ui.window import Window

_WHEEL_PIXELS = 140
_PAGES = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


class Scene:
    tune = "menu"
    way_home = ""
    """Set by a scene that games return to when they are left: the label of a button that leads back to it."""
    is_overlay = False
    """Whether the scene beneath shows through."""
    is_private = False
    """Whether it tells of a hand, and so closes when that is covered."""
    veil = 0.78
    """How much an overlay darkens it."""
    is_form = False
    """Whether its controls change only by what the player does, so painting need not list them afresh."""

    def __init__(self, window: "Window") -> None:
        self.window = window
        self.age = 0.0
        self.focus = ""
        self._heat: dict[str, float] = {}
        self._pushed = ""
        self._listed: tuple[int, list[Control]] = -1, []
        self.pointer = Point(0, 0)
        self._typing: Typing | None = None

    # What a scene supplies.

    def controls(self) -> list[Control]:
        """Back to front, and in the order that Tab visits them."""
        return []

    def pictures(self) -> Iterable[Picture]:
        """What to draw behind a progress bar before the scene opens, if it is not yet in the cache."""
        return ()

    def paint(self, canvas: Canvas) -> None:
        self.paint_controls(canvas)

    def back(self) -> None:
        self.window.close_scene()

    def resume(self) -> None:
        """The scene above this one has closed."""

    def conceal(self) -> None:
        """Anyone may be about to look at the screen."""

    def other_actions(self) -> dict[Action, str]:
        """What it does for keys that are no control's shortcut, named for a controller's list of actions."""
        return {}

    def scrolls(self) -> list[Scroll]:
        """Its scrolling areas. The wheel turns the one under the pointer, or else the first."""
        return []

    def scroll(self, lines: int) -> None:
        """The wheel turned; down is positive."""
        if scrolls := self.scrolls():
            scroll = next((each for each in scrolls if each.area.holds(self.pointer)), scrolls[0])
            scroll.move(lines * _WHEEL_PIXELS)

    def drop(self, file: Path) -> None:
        """A file was dropped on the window."""

    # What the window calls.

    def update(self, seconds: float) -> None:
        self.age += seconds
        step = seconds / theme.HOVER_SECONDS
        warm = {self.focus: 0.0, **self._heat}
        self._heat = {key: now for key in warm if (now := approach(warm[key], key == self.focus, step))}
        for scroll in self.scrolls():
            scroll.update(seconds)

    def hover(self, point: Point) -> None:
        self.pointer = point
        if (control := self.control_at(point)) and not self._typing:
            self.move_focus(control.id)

    def pointer_down(self, point: Point) -> None:
        self._typing = None
        control = self.control_at(point)
        self._pushed = control.id if control else ""
        if control:
            self.focus = control.id
            control.drag(point)

    def pointer_drag(self, point: Point) -> None:
        if control := self.control(self._pushed):
            control.drag(point)

    def pointer_up(self, point: Point) -> None:
        control, self._pushed = self.control(self._pushed), ""
        if control and control.holds(point):
            self.activate(control)
            if isinstance(control, TextField) and control.offers_keys and control.keys_button.holds(point):
                self.window.open_keyboard(control)

    def act(self, action: Action) -> None:
        if self._typing and self._edit(self._typing, action):
            return
        controls, focused = self.controls(), self.control(self.focus)
        is_letter = (len(action.value) == 1 or action == Action.SELECT) and not self.window.by_controller
        if isinstance(focused, TextField) and is_letter:
            return  # the letter is about to arrive as text
        if focused and focused.take(action):
            return
        if shortcut := next((control for control in controls if control.shortcut == action), None):
            self.activate(shortcut)
        elif action == Action.BACK:
            self.back()
        elif action in (Action.CONFIRM, Action.SELECT) and focused:
            self.activate(focused)
        elif action in _PAGES and self.scrolls():
            scroll = (focused and focused.scroll) or self.scrolls()[0]
            scroll.move(_PAGES[action] * (scroll.area.height // scroll.step) * scroll.step)
        elif controls and (action in ARROWS or action in (Action.NEXT, Action.PREVIOUS, Action.CONFIRM)):
            goal = neighbour(focused, controls, action) if focused else first_stop(controls)
            self.move_focus(goal.id)
            if goal.scroll:
                goal.scroll.reveal(goal.rect.y)

    def type(self, text: str) -> None:
        if not self._typing and text.strip() and isinstance(field := self.control(self.focus), TextField):
            self._typing = Typing(field)
        if self._typing and not self._typing.insert(text):
            self.window.audio.play("refuse")

    # What scenes share.

    @property
    def drift(self) -> float:
        """The seconds that drive whatever bobs or pulses. They stand still under reduced motion."""
        return 0 if self.window.settings.reduced_motion else self.age

    def control(self, control_id: str) -> Control | None:
        return next((control for control in self.controls() if control.id == control_id), None)

    def offered_actions(self) -> dict[Action, str]:
        """Its controls' shortcuts and its other actions, each with a name."""
        return {each.shortcut: each.label for each in self.controls() if each.shortcut} | self.other_actions()

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.controls()) if control.holds(point)), None)

    @property
    def is_pushing(self) -> bool:
        return bool(self._pushed)

    def let_go(self) -> None:
        """Forget the press in progress, so that lifting the pointer does nothing."""
        self._pushed = ""

    def stop_typing(self) -> None:
        """Keep what has been typed, and hand it to nobody."""
        self._typing = None

    def move_focus(self, control_id: str) -> None:
        if control_id != self.focus:
            self.focus = control_id
            self.window.audio.play("tick")

    def activate(self, control: Control) -> None:
        if control.sound:
            self.window.audio.play(control.sound)
        control.press()

    def text_field(
        self, field_id: str, prompt: str, rect: Rect, text: str, limit: int, change: Callable[[str], object]
    ) -> TextField:
        def start_typing() -> None:
            self._typing = Typing(field)

        typing = self._typing if self._typing and self._typing.field.id == field_id else None
        field = TextField(
            prompt, rect, start_typing, id=field_id, text=text, limit=limit, change=change, typing=typing,
            offers_keys=True,
        )  # fmt: skip
        return field

    def _to_paint(self) -> list[Control]:
        if not self.is_form:
            return self.controls()
        if self._listed[0] != (touches := self.window.rest.touches):
            self._listed = touches, self.controls()
        return self._listed[1]

    def paint_controls(self, canvas: Canvas, controls: Iterable[Control] | None = None) -> None:
        for scroll, run in groupby(self._to_paint() if controls is None else controls, lambda c: c.scroll):
            with canvas.clipped(scroll.area) if scroll else nullcontext():
                for control in run:
                    if not scroll or scroll.shows(control.rect):
                        control.paint(canvas, self._heat.get(control.id, 0), control.id == self._pushed)

    def _edit(self, typing: Typing, action: Action) -> bool:
        """Whether the action was used up by the text being typed."""
        if action == Action.BACK:
            typing.cancel()
        if action in (Action.BACK, Action.CONFIRM, Action.UP, Action.DOWN, Action.NEXT, Action.PREVIOUS):
            self._typing = None
            return action in (Action.BACK, Action.CONFIRM)
        if action == Action.PASTE:
            self.type(self.window.get_clipboard_text())
        typing.edit(action)
        return True
