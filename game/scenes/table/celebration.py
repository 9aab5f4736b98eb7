"""What a deal's results, a run's finale and a lesson's end share: a tune, and coins for a win."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from game.art.cards import card_back
from game.art.picture import Picture
from game.scenes.table.podium import podium_pictures
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Point
from game.ui.motion import ease_out
from game.ui.physics import Shower
from game.ui.props import prop_pictures
from game.ui.scene import Scene
from game.ui.window import Window

Ending = Literal["win", "draw", "defeat"]
_TUNES: dict[Ending, str] = {"win": "win", "draw": "stinger", "defeat": "lose"}
_COUNT_FROM, _COUNT_SECONDS = 0.5, 1.1
_COINS, _CARDS = 64, 8


def results_pictures() -> Iterator[Picture]:
    yield from (*prop_pictures("coin"), *podium_pictures())


class Celebration(Scene):
    def __init__(
        self, window: Window, next_deal: Callable[[], None], cards: Sequence[Picture], ending: Ending
    ) -> None:
        """The `cards` tumble among the coins."""
        super().__init__(window)
        self._next_deal, self.is_happy = next_deal, ending == "win"
        window.audio.play(_TUNES[ending])
        self._shower = None
        if self.is_happy and not window.settings.reduced_motion:
            whole = window.scene_canvas.whole
            spouts = [Point(x, whole.top - 80) for x in (480, 1440)]
            self._shower = Shower(whole, spouts, _COINS, [*cards, card_back(), card_back()][-_CARDS:])

    @property
    def counted_share(self) -> float:
        return ease_out((self.age - _COUNT_FROM) / _COUNT_SECONDS)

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
        if self.is_happy and 0 < self.counted_share < 1 and int(before * 9) != int(self.age * 9):
            self.window.audio.play("coin", pitch=0.8 + 0.3 * self.age)

    def paint_background(self, canvas: Canvas) -> None:
        """Whatever lies behind all the rest."""
        if self._shower:
            self._shower.paint(canvas)

    def paint(self, canvas: Canvas) -> None:
        self.paint_background(canvas)
        super().paint(canvas)
