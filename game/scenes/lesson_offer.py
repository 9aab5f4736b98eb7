"""The button that opens a game's lesson, and the coach's invitation while the game is new to the player."""

from collections.abc import Callable
from functools import partial

from game.logic.content import ContentError
from game.logic.kernel.seats import Seat
from game.logic.modes.lesson import lesson_file, read_lesson
from game.scenes import routes
from game.scenes.forms import side_button
from game.scenes.portrait import paint_portrait
from game.storage.choices import games_met, remember_meeting
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, CachedControl, Control
from game.ui.geometry import Rect
from game.ui.window import Window

COACH_FACE, COACH_COLOUR = "coach", theme.GREEN
INVITATION = "New to this game?"
_WIDTH = 220


class _Invitation(CachedControl):
    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect
        canvas.panel(rect, COACH_COLOUR, 30, theme.INK, glow=0.6 + 0.4 * highlight)
        paint_portrait(canvas, COACH_FACE, rect.left + 56, rect.y, 36, COACH_COLOUR)
        left, room = rect.left + 110, rect.width - 140 - _WIDTH
        canvas.text(INVITATION, left, rect.y - 18, theme.LABEL, COACH_COLOUR, align="left", room=room)
        canvas.text("Learn it in two minutes.", left, rect.y + 20, theme.NOTE, align="left", room=room)
        button = Rect(rect.right - 20 - _WIDTH / 2, rect.y - 3, _WIDTH, 64)
        Button(self.label, button, id=self.id, colour=COACH_COLOUR).paint(canvas, highlight, pushed)


class LessonOffer:
    def __init__(self, window: Window, play: Callable[[], None]) -> None:
        """`play` starts the real game, from the scene that made the offer."""
        self._window, self._play = window, play
        self._met = set(games_met(window.home))

    def meet(self, game: str) -> None:
        self._met.add(game)
        remember_meeting(self._window.home, game)

    def controls(self, game: str, learner: Seat, place: Rect, *, invites: bool = True) -> list[Control]:
        """An invitation fills the place; a plain button stands at its left."""
        if self._window.remote_play.is_live or not lesson_file(game).exists():
            return []
        begin = partial(self._begin, game, learner)
        if invites and game not in self._met:
            return [_Invitation("Lesson", place, begin, id="lesson")]
        return [side_button("Lesson", Rect(place.left + _WIDTH / 2, place.y, _WIDTH, 72), begin, id="lesson")]

    def _begin(self, game: str, learner: Seat) -> None:
        try:
            lesson = read_lesson(game, lesson_file(game).read_bytes())
        except ContentError as error:
            self._window.toast(str(error.problems[0]))
            return
        self.meet(game)
        self._window.go(routes.Lesson(lesson, learner, self._play))
