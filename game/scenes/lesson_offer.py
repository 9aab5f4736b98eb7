"""The button that opens a game's lesson, and the coach's invitation while the game is new to the player."""

from collections.abc import Callable
from functools import cache, partial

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
from game.ui.geometry import Rect, at_least
from game.ui.layout import Aligned, Box, Drawing, Panel, Slot, Text, column, row
from game.ui.theme import Colour
from game.ui.window import Window

COACH_FACE, COACH_COLOUR = "coach", theme.GREEN
INVITATION = "New to this game?"
_FACE, _BUTTON = 34, at_least(220, 72)
_PAPER, _FAINT_INK = Colour.of("#d8f5dc"), Colour.of("#4c3f7a")


class _Invitation(CachedControl):
    question: str

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        def paint_coach(_: Canvas, at: Rect) -> None:
            paint_portrait(canvas, COACH_FACE, at.x, at.y + 2, _FACE, COACH_COLOUR)

        def paint_button(_: Canvas, at: Rect) -> None:
            Button(self.label, at.moved(0, -3), id=self.id, colour=COACH_COLOUR).paint(
                canvas, highlight, pushed
            )

        words = column(
            Text(self.question, theme.LABEL, theme.INK, "left"),
            Text("Learn it in two minutes", theme.NOTE, _FAINT_INK, "left"),
            grows=True,
        )
        button = Drawing(paint_button, width=canvas.look.width(self.label, theme.LABEL) + 48, height=62)
        inside = row(Drawing(paint_coach, width=2 * _FACE), words, Aligned(button), gap=12)
        Panel(inside, _PAPER, _PAPER, 12, (14, 6)).paint(canvas, self.rect)


@cache
def _has_lesson(game: str) -> bool:
    return lesson_file(game).exists()


class LessonOffer:
    def __init__(self, window: Window, play: Callable[[], None]) -> None:
        """`play` starts the real game, from the scene that made the offer."""
        self._window, self._play = window, play
        self._met = set(games_met(window.home))

    def meet(self, game: str) -> None:
        self._met.add(game)
        remember_meeting(self._window.home, game)

    def is_open(self, game: str) -> bool:
        return not self._window.remote_play.is_live and _has_lesson(game)

    def banner(self, game: str, learner: Seat, place: Rect) -> Control:
        question = "A little rusty?" if game in self._met else INVITATION
        return _Invitation(
            "Lesson", place, partial(self._begin, game, learner), id="lesson", question=question
        )

    def box(self, game: str, learner: Seat, place: Rect) -> Box | None:
        """While the game is new, a banner of that size. After that, a plain button."""
        if not self.is_open(game):
            return None
        banner = self.banner(game, learner, place)
        return Slot(
            side_button("Lesson", _BUTTON, banner.press, id="lesson") if game in self._met else banner
        )

    def _begin(self, game: str, learner: Seat) -> None:
        try:
            lesson = read_lesson(game, lesson_file(game).read_bytes())
        except ContentError as error:
            self._window.toast(str(error.problems[0]))
            return
        self.meet(game)
        self._window.go(routes.Lesson(lesson, learner, self._play))
