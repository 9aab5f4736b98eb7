"""A lesson's scene: the game's own table, with the coach in front of it, sharing the pointer and keys."""

from collections.abc import Callable, Iterable

from game.art.cast import Mood
from game.art.picture import Picture
from game.logic.kernel.seats import Seat
from game.logic.modes.lesson import Lesson
from game.room.lesson import LessonConnection
from game.scenes.games.tables import table_scene
from game.scenes.lesson import coach
from game.scenes.lesson.coach import Farewell
from game.scenes.lesson_offer import COACH_COLOUR, COACH_FACE
from game.scenes.portrait import portrait
from game.scenes.table.hand_input import CardSlot
from game.ui import theme
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.dialogs import Question
from game.ui.geometry import Point, Rect
from game.ui.layout import Box, Paragraph
from game.ui.scene import Scene
from game.ui.window import Window

NEXT, SKIP = "read on", "leave"
_STEERING = {*ARROWS, Action.NEXT, Action.PREVIOUS, Action.CONFIRM, Action.SELECT}


class LessonScene(Scene):
    def __init__(self, window: Window, lesson: Lesson, learner: Seat, play: Callable[[], None]) -> None:
        """`play` starts the real game."""
        super().__init__(window)
        self.connection = LessonConnection(lesson, learner)
        self._play = play
        self.table = table_scene(window, self.connection)
        self.backdrop = self.table.backdrop
        self._pressed: Scene = self.table
        self._begin_step()

    def pictures(self) -> Iterable[Picture]:
        return [*self.table.pictures(), portrait(COACH_FACE), coach.waving_coach()]

    # The steps.

    @property
    def _is_reading(self) -> bool:
        return not (self.connection.step.play or self.connection.is_answered)

    def _begin_step(self) -> None:
        step = self.connection.step
        self._wanted, self._is_aided = self.connection.wanted, not step.unaided
        self._nudge, self._said_at = "", self.age
        self.focus = NEXT if self._is_reading else ""
        self.table.drop_refusal()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.update(seconds)
        connection, self.backdrop = self.connection, self.table.backdrop
        if nudge := connection.take_nudge():
            self._nudge, self._said_at, self._is_aided = nudge, self.age, True
            self.table.put_back()
            self.audio.play("pass")
        elif self._nudge and (connection.is_answered or self.age - self._said_at > theme.REMARK_SECONDS):
            self._nudge = ""
        if connection.is_played_out and self.table.is_still and self.window.scene is self:
            if connection.is_last_step:
                self.window.swap_scene(
                    Farewell(self.window, connection.lesson, self.backdrop, self.table.accent, self._play)
                )
            else:
                connection.next_step()
                self._begin_step()

    @property
    def sights(self) -> list[Rect]:
        """What the coach is talking about."""
        is_shown = self.table.is_still and not self.connection.is_answered
        return [rect for name in self.connection.step.show if is_shown for rect in self.table.sight(name)]

    @property
    def pointed_out(self) -> list[Control]:
        """What the coach would have the learner press."""
        if not (self._wanted and self._is_aided and self.table.is_still) or self.connection.is_answered:
            return []
        ids = self.table.presses_toward(self._wanted)
        return [control for control in self.table.controls() if control.id in ids]

    def _hint(self) -> None:
        if self._wanted and not self.connection.is_answered:
            self.focus, self._is_aided = "", True
            self.table.point_out(self._wanted)
        elif self._is_reading:
            self.focus = NEXT

    def _read_on(self) -> None:
        if self.age - self._said_at >= theme.DEAF_SECONDS:  # a double click must not skip a page
            self.table.put_back()
            self.connection.answer()

    # Input.

    def arranged_for(self) -> object:
        return self.connection.at, self.connection.is_answered, self._nudge

    def arrange(self) -> Box:
        """The coach's own. The table keeps its controls, and is handed whatever is not for these."""
        connection = self.connection
        colour = theme.GOLD if self._nudge else theme.MIST if connection.is_answered else theme.CREAM
        words = Paragraph(self._nudge or connection.step.say, theme.STRONG, colour)
        onward: Control | str = "Watch…" if connection.is_answered else "Your move"
        if self._is_reading:
            onward = Button("Next", coach.BUTTON, self._read_on, id=NEXT, colour=COACH_COLOUR)
        skip = Tile("Skip lesson", coach.BUTTON, self.window.close_scene, id=SKIP, colour=COACH_COLOUR)
        progress = connection.at, len(connection.lesson.steps)
        mood: Mood = "thinking" if self._nudge else "happy" if connection.is_answered else "calm"
        return coach.coach_panel(self.table.coach_place, words, mood, progress, onward, skip)

    def other_actions(self) -> dict[Action, str]:
        return self.table.offered_actions()

    def act(self, action: Action) -> None:
        table, stops = self.table, [each.id for each in self.table.controls() if each.takes_keys]
        edge = {Action.NEXT: -1, Action.PREVIOUS: 0}.get(action)
        is_press = action in (Action.CONFIRM, Action.SELECT)
        if action == Action.HINT or (is_press and not self.focus and _is_hint(table.control(table.focus))):
            self.audio.play("click")
            self._hint()
        elif action in _STEERING and (self._is_reading or (is_press and self.focus == SKIP)):
            self.focus = self.focus or NEXT
            super().act(action)
        elif edge is not None and self.focus == SKIP:  # Tab passes through Skip on its way round the table
            self.focus = ""
            table.move_focus(stops[-1 - edge])
        elif edge is not None and table.focus == stops[edge]:
            table.focus = ""
            self.move_focus(SKIP)
        else:
            self.focus = NEXT if self._is_reading else ""
            table.act(action)
            self._suggest_choice()

    def _suggest_choice(self) -> None:
        """If the table has just asked for a suit or a colour, start on the lesson's."""
        question, wanted = self.window.scene, self._wanted
        if isinstance(question, Question) and wanted and question.control(f"choice {wanted.choice}"):
            question.focus = f"choice {wanted.choice}"

    def type(self, text: str) -> None:
        if not self.focus:
            self.table.type(text)

    def hover(self, point: Point) -> None:
        if not self._is_reading:
            self.focus = ""
        super().hover(point)
        self.table.hover(point)

    def pointer_down(self, point: Point) -> None:
        if _is_hint(self.table.control_at(point)):
            self._pressed = self
            self.act(Action.HINT)
        elif self.table.coach_place.holds(point):
            self._pressed = self
            super().pointer_down(point)
        else:
            self._pressed = self.table
            self.table.pointer_down(point)

    def pointer_drag(self, point: Point) -> None:
        if self._pressed is self.table:
            self.table.pointer_drag(point)

    def pointer_up(self, point: Point) -> None:
        if self._pressed is self.table:
            self.table.pointer_up(point)
            self._suggest_choice()
        else:
            super().pointer_up(point)

    # Painting.

    def paint(self, canvas: Canvas) -> None:
        self.table.paint(canvas)
        for rect in self.sights:
            coach.paint_ring(canvas, rect, theme.CREAM, 0)
        super().paint(canvas)
        self.table.paint_banners(canvas)
        with canvas.ambient():
            self._paint_pointers(canvas, self.drift)

    def _paint_pointers(self, canvas: Canvas, time: float) -> None:
        for control in self.pointed_out if self.window.scene is self else ():
            rect = control.rect
            if isinstance(control, CardSlot) and control.is_picked and self.table.model.picks_sets:
                coach.paint_cross(canvas, rect.left + 36, rect.top + 130)
            elif isinstance(control, CardSlot):  # its neighbour covers all but its left edge
                # It keeps clear of the rank of a card that has risen.
                aside = 40 if self.table.focus == control.id else 0
                coach.paint_pointer(canvas, rect.left + 32 + aside + 2 * control.angle, rect.top - 8, time)
            else:
                coach.paint_ring(canvas, rect, COACH_COLOUR, time)
                if control.shortcut:  # the ring has covered the key's badge
                    self.table.paint_controls(canvas, [control])
                coach.paint_pointer(canvas, rect.left, rect.top + 10, time)


def _is_hint(control: Control | None) -> bool:
    return control is not None and control.shortcut == Action.HINT
