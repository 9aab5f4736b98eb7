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
from game.ui.geometry import Rect
from game.ui.theme import Colour
from game.ui.window import Window

COACH_FACE, COACH_COLOUR = "coach", theme.GREEN
INVITATION = "New to this game?"
_WIDTH = 220
_PAPER, _FAINT_INK = Colour.of("#d8f5dc"), Colour.of("#4c3f7a")


class _Invitation(CachedControl):
    question: str

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, face = self.rect, min(36, 0.36 * self.rect.height)
        canvas.panel(rect, _PAPER, 12, _PAPER)
        paint_portrait(canvas, COACH_FACE, rect.left + 14 + face, rect.y, face, COACH_COLOUR)
        width = min(_WIDTH, canvas.look.width(self.label, theme.LABEL) + 48)
        button = Rect(rect.right - 14 - width / 2, rect.y - 3, width, min(64, rect.height - 26))
        words = Rect.between(rect.left + 26 + 2 * face, rect.top, button.left - 12, rect.bottom)
        write = partial(canvas.text, align="left", room=words.width)
        write(self.question, words.left, rect.y - 0.2 * rect.height, theme.LABEL, theme.INK)
        write("Learn it in two minutes", words.left, rect.y + 0.2 * rect.height, theme.NOTE, _FAINT_INK)
        Button(self.label, button, id=self.id, colour=COACH_COLOUR).paint(canvas, highlight, pushed)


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

    def controls(self, game: str, learner: Seat, place: Rect) -> list[Control]:
        """While the game is new, a banner fills the place. After that a plain button stands at its left."""
        if not self.is_open(game):
            return []
        banner = self.banner(game, learner, place)
        button = Rect(place.left + _WIDTH / 2, place.y, _WIDTH, 72)
        return [side_button("Lesson", button, banner.press, id="lesson") if game in self._met else banner]

    def _begin(self, game: str, learner: Seat) -> None:
        try:
            lesson = read_lesson(game, lesson_file(game).read_bytes())
        except ContentError as error:
            self._window.toast(str(error.problems[0]))
            return
        self.meet(game)
        self._window.go(routes.Lesson(lesson, learner, self._play))
