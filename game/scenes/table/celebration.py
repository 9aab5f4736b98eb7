"""What a deal's results, a run's finale and a lesson's end share: a fanfare, and a shower of coins."""

from collections.abc import Callable, Iterator, Sequence

from game.art.cards import card_back
from game.art.lettering import sign
from game.art.picture import Picture
from game.scenes.portrait import medals
from game.scenes.table.layout import CORNER
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Point
from game.ui.motion import ease_out
from game.ui.physics import Shower, coin
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

SIGN_SIZE = 84
_COUNT_FROM, _COUNT_SECONDS = 0.5, 1.1


def results_pictures(accent: Colour) -> Iterator[Picture]:
    yield from (coin(), sign("RESULTS", SIGN_SIZE, accent), sign("GAME OVER", SIGN_SIZE, accent))
    yield from medals()


class Celebration(Scene):
    tune = "table"

    def __init__(
        self, window: Window, next_deal: Callable[[], None], cards: Sequence[Picture], *, happy: bool
    ) -> None:
        """The `cards` tumble among the coins."""
        super().__init__(window)
        self._next_deal = next_deal
        window.audio.play("win" if happy else "lose")
        self._shower = None
        if not window.settings.reduced_motion:
            whole = window.scene_canvas.whole
            spouts = [Point(x, whole.top - 80) for x in (170, 1750)]
            self._shower = Shower(
                whole, spouts, 130 if happy else 40, [*cards, card_back(), card_back()][-14:]
            )

    @property
    def counted_share(self) -> float:
        return ease_out((self.age - _COUNT_FROM) / _COUNT_SECONDS)

    def chat_controls(self) -> list[Control]:
        return self.window.remote_play.controls(CORNER)

    def activate(self, control: Control) -> None:
        if self.age > theme.DEAF_SECONDS:
            super().activate(control)

    def deal_again(self) -> None:
        self.window.close_scene()
        self._next_deal()

    def update(self, seconds: float) -> None:
        before = self.age
        super().update(seconds)
        if self._shower:
            self._shower.update(seconds)
        if 0 < self.counted_share < 1 and int(before * 9) != int(self.age * 9):
            self.window.audio.play("coin", pitch=0.8 + 0.3 * self.age)

    def paint(self, canvas: Canvas) -> None:
        if self._shower:
            self._shower.paint(canvas)
        super().paint(canvas)
