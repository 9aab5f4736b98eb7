"""A screen of the game: a pane that knows its window, and can have fields to type in."""

from collections.abc import Callable, Iterable

from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Point, Rect
from game.ui.layout import Box, Layout
from game.ui.look import Look
from game.ui.pane import Pane
from game.ui.text_entry import TextField, Typing
from game.ui.window import Window


class Scene(Pane):
    def __init__(self, window: Window) -> None:
        super().__init__(window.audio)
        self.window = window
        self._typing: Typing | None = None
        self._placed: tuple[object, Layout] | None = None
        self._pointings = self._inputs_seen = 0

    @property
    def look(self) -> Look:
        return Look.of(self.window.settings)

    @property
    def drift(self) -> float:
        """The seconds that drive whatever bobs or pulses. They stand still under reduced motion."""
        return 0 if self.window.settings.reduced_motion else self.age

    def back(self) -> None:
        self.window.close_scene()

    # Layout.

    def arrange(self) -> Box:
        """Its boxes and controls, to fill the canvas. Asked again only after the player does something."""
        return Box()

    def arranged_for(self) -> object:
        """Whatever else `arrange` depends on, such as a job's progress. It is asked often."""
        return None

    def rearrange(self) -> None:
        self._placed = None

    @property
    def _inputs(self) -> int:
        """Merely pointing changes nothing but the focus, and so is not counted."""
        return self.window.activity.touches - self._pointings

    @property
    def placed(self) -> Layout:
        look = self.look
        offsets = [scroll.offset for scroll in self.scrolls() if not scroll.is_live]
        inputs = None if self in self.window.scenes[-1:] else self._inputs  # beneath, it gets no update
        facts = inputs, look, self.arranged_for(), offsets
        if not self._placed or self._placed[0] != facts:
            self._placed = facts, Layout(self.arrange(), look)
        return self._placed[1]

    def own_controls(self) -> Iterable[Control]:
        return self.placed.controls

    def paint_behind(self, canvas: Canvas) -> None:
        self.placed.paint(canvas)

    def update(self, seconds: float) -> None:
        if self._inputs_seen != self._inputs:
            self._inputs_seen = self._inputs
            self.rearrange()
        super().update(seconds)

    def activate(self, control: Control) -> None:
        super().activate(control)
        self.rearrange()

    def resume(self) -> None:
        self.rearrange()

    # Typing.

    def text_field(
        self, field_id: str, prompt: str, rect: Rect, text: str, limit: int, change: Callable[[str], object]
    ) -> TextField:
        def start_typing() -> None:
            self._typing = Typing(field)

        typing = self._typing if self._typing and self._typing.field.id == field_id else None
        field = TextField(
            prompt, rect, start_typing, id=field_id, text=text, limit=limit, change=change, typing=typing
        )
        return field

    def type(self, text: str) -> None:
        if not self._typing and text.strip() and isinstance(field := self.control(self.focus), TextField):
            self._typing = Typing(field)
        if self._typing and not self._typing.insert(text):
            self.audio.play("refuse")

    def stop_typing(self) -> None:
        self._typing = None

    def hover(self, point: Point) -> None:
        self._pointings += 1
        if self._typing:
            self.pointer = point
        else:
            super().hover(point)

    def pointer_up(self, point: Point) -> None:
        field = self.control(self._pushed)
        super().pointer_up(point)
        if isinstance(field, TextField) and field.holds(point) and field.keys_button.holds(point):
            self.window.open_keyboard(field)

    def act(self, action: Action) -> None:
        field = focused if isinstance(focused := self.control(self.focus), TextField) else None
        if action == Action.CONFIRM and field and field.submit and field.text.strip():
            self._typing = None
            field.submit()
            return
        if self._typing and self._edit(self._typing, action):
            return
        arrives_as_text = (action.is_letter or action == Action.SELECT) and not self.window.by_controller
        if not (arrives_as_text and field):
            super().act(action)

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
