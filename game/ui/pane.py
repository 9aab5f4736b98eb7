"""Whatever the window shows: its controls, which has the focus, and how pointer and keys reach them."""

from collections.abc import Iterable
from contextlib import nullcontext
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.art.fonts import Font
from game.art.lettering import sign, width_of
from game.art.picture import Picture
from game.ui import theme
from game.ui.actions import ARROWS, PAGE_TURNS, Action
from game.ui.audio import Audio
from game.ui.backdrop import DIM_HALL
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.focus import first_stop, neighbour
from game.ui.geometry import MIDDLE, Point, Rect
from game.ui.look import USUAL_LOOK, Look
from game.ui.motion import approach
from game.ui.scrolling import Scroll

_WIDEST_SIGN = 1200


class TitleSign(NamedTuple):
    words: str
    colour: theme.Colour
    y: float = 60
    size: float = 60
    x: float = MIDDLE
    has_plate: bool = True
    room: float = _WIDEST_SIGN

    @property
    def picture(self) -> Picture:
        """A long name is set smaller."""
        shrink = min(1, self.room / max(1, width_of(self.words, Font.SIGN, self.size)))
        return sign(self.words, round(self.size * shrink), self.colour)

    def paint(self, canvas: Canvas) -> None:
        picture = self.picture
        if self.has_plate:
            plate = Rect(self.x, self.y, picture.width + 0.8 * self.size, 1.45 * self.size)
            canvas.panel(plate, self.colour, plate.height / 2, glow=0.5)
        canvas.picture(picture, self.x, self.y)


class Pane:
    """Most are scenes. The window's own, such as its keyboard, know nothing of it."""

    tune = "menu"
    backdrop = DIM_HALL
    title_sign: TitleSign | None = None
    way_home = ""
    """Set by a scene that games return to when they are left: the label of a button that leads back to it."""
    is_overlay = False
    """Whether the scene beneath shows through."""
    is_private = False
    """Whether it tells of a hand, and so closes when that is covered."""
    dimming = 0.78
    """How much an overlay darkens it."""

    def __init__(self, audio: Audio) -> None:
        self.audio = audio
        self.age = 0.0
        self.focus = ""
        self._highlights: dict[str, float] = {}
        self._pushed = ""
        self.pointer = Point(0, 0)

    # What a pane supplies.

    def own_controls(self) -> Iterable[Control]:
        """Back to front, and in the order that Tab visits them. A base class may add others."""
        return ()

    def pictures(self) -> Iterable[Picture]:
        """What to draw behind a progress bar before the scene opens, if it is not yet in the cache."""
        return ()

    def paint_behind(self, canvas: Canvas) -> None:
        """Whatever lies under the controls."""

    def back(self) -> None:
        """Esc was pressed, or a controller's B."""

    def resume(self) -> None:
        """The scene above this one has closed, or the mods have been loaded again behind a progress bar."""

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
            scroll.move(lines * scroll.notch)

    def type(self, text: str) -> None:
        """Letters were typed."""

    def stop_typing(self) -> None:
        """Keep what has been typed, and hand it to nobody."""

    def drop(self, file: Path) -> None:
        """A file was dropped on the window."""

    # What the window calls.

    def controls(self) -> list[Control]:
        return list(self.own_controls())

    def paint(self, canvas: Canvas) -> None:
        self.paint_behind(canvas)
        if title := self.title_sign:
            title.paint(canvas)
        self.paint_controls(canvas)

    def update(self, seconds: float) -> None:
        self.age += seconds
        step = seconds / theme.HOVER_SECONDS
        warm = {self.focus: 0.0, **self._highlights}
        self._highlights = {key: now for key in warm if (now := approach(warm[key], key == self.focus, step))}
        for scroll in self.scrolls():
            scroll.update(seconds)

    def hover(self, point: Point) -> None:
        self.pointer = point
        if control := self.control_at(point):
            self.move_focus(control.id)

    def pointer_down(self, point: Point) -> None:
        self.stop_typing()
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

    def act(self, action: Action) -> None:
        controls, focused = self.controls(), self.control(self.focus)
        if focused and focused.take(action):
            return
        if shortcut := next((control for control in controls if control.shortcut == action), None):
            self.activate(shortcut)
        elif action == Action.BACK:
            self.back()
        elif action in (Action.CONFIRM, Action.SELECT) and focused:
            self.activate(focused)
        elif action in PAGE_TURNS and self.scrolls():
            scroll = (focused and focused.scroll) or self.scrolls()[0]
            scroll.move(PAGE_TURNS[action] * (scroll.area.height // scroll.step) * scroll.step)
        elif controls and (action in ARROWS or action in (Action.NEXT, Action.PREVIOUS, Action.CONFIRM)):
            goal = neighbour(focused, controls, action) if focused else first_stop(controls)
            self.move_focus(goal.id)
            if goal.scroll:
                goal.scroll.reveal(goal.rect.y)

    # What panes share.

    def control(self, control_id: str) -> Control | None:
        return next((control for control in self.controls() if control.id == control_id), None)

    def offered_actions(self) -> dict[Action, str]:
        """Its controls' shortcuts and its other actions, each with a name."""
        return {each.shortcut: each.label for each in self.controls() if each.shortcut} | self.other_actions()

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.controls()) if control.holds(point)), None)

    @property
    def look(self) -> Look:
        """For measuring outside of painting."""
        return USUAL_LOOK

    @property
    def is_pushing(self) -> bool:
        return bool(self._pushed)

    def let_go(self) -> None:
        """Forget the press in progress, so that lifting the pointer does nothing."""
        self._pushed = ""

    def move_focus(self, control_id: str) -> None:
        if control_id != self.focus:
            self.focus = control_id
            self.audio.play("tick")

    def activate(self, control: Control) -> None:
        if control.sound:
            self.audio.play(control.sound)
        control.press()

    def paint_controls(self, canvas: Canvas, controls: Iterable[Control] | None = None) -> None:
        for scroll, run in groupby(self.controls() if controls is None else controls, lambda c: c.scroll):
            with canvas.clipped(scroll.area) if scroll else nullcontext():
                for control in run:
                    if not scroll or scroll.shows(control.rect):
                        control.show(canvas, self._highlights.get(control.id, 0), control.id == self._pushed)
