"""How a question went: its answer is acted out with the cards, and its points are shown."""

from game.logic.descriptions.make24 import BONUS_NAMES, clock_text
from game.logic.games.make24.arithmetic import TARGET, steps_of
from game.logic.games.make24.parser import read
from game.logic.games.make24.scoring import QUICK_POINTS, Answered
from game.scenes.games.make24 import layout
from game.scenes.games.make24.entry import paint_sum
from game.scenes.games.make24.hud import paint_message
from game.scenes.games.make24.spread import Spread
from game.ui import theme
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.fireworks import Fireworks
from game.ui.geometry import MIDDLE, Point, side_by_side
from game.ui.motion import overshoot


class Verdict:
    def __init__(
        self, answered: Answered, spread: Spread, audio: Audio, fireworks: Fireworks, *, by_bot: bool
    ):
        self.answered, self._spread, self._audio, self._fireworks = answered, spread, audio, fireworks
        self._steps = []
        if answered.skipped or spread.workings.finished is None:
            spread.workings.start_over()
            self._steps = list(steps_of(read(answered.working)))
        self._gap = theme.TAUGHT_STEP_SECONDS if by_bot or answered.skipped else theme.BRISK_STEP_SECONDS
        self._waits = answered.skipped and not by_bot
        self._next_step = self._gap
        self.age = 0.0
        if not self._steps:
            self._celebrate()
        audio.play("pass" if answered.skipped else "turn")

    @property
    def is_over(self) -> bool:
        """A person who skipped may study the solution for as long as they like."""
        return not (self._steps or self._waits) and self.age > self._next_step + theme.VERDICT_SECONDS

    def update(self, seconds: float) -> None:
        self.age += seconds
        while self._steps and self.age >= self._next_step:
            self._spread.workings.follow(self._steps.pop(0))
            self._audio.play("snap", pitch=1 + 0.08 * self._spread.workings.joins)
            if self._steps:
                self._next_step += self._gap
            else:
                self._celebrate()

    def _celebrate(self) -> None:
        if self.answered.base:
            rect = self._spread.slots[next(iter(self._spread.workings.heaps))]
            is_quick = self.answered.base >= QUICK_POINTS
            self._fireworks.sparks(Point(rect.x, rect.y), theme.GOLD if is_quick else layout.ACCENT)
            self._audio.play("stinger" if len(self.answered.bonuses) > 1 else "coin")

    def paint(self, canvas: Canvas, name: str) -> None:
        answered = self.answered
        canvas.still(paint_sum, answered.working, str(TARGET))
        tags = [(f"+{answered.base}", layout.ACCENT) if answered.base else ("No points", theme.LILAC)]
        tags += [(f"{BONUS_NAMES[bonus]} +{points}", theme.GOLD) for bonus, points in answered.bonuses]
        rects = side_by_side([280] * len(tags), MIDDLE, layout.KEYS_Y, 68, 18)
        for at, ((words, colour), rect) in enumerate(zip(tags, rects, strict=True)):
            popped = overshoot((self.age - theme.POP_GAP_SECONDS * at) / theme.FLIGHT_SECONDS)
            with canvas.layer(down=24 * (1 - popped), opacity=min(1, popped)):
                canvas.panel(rect, colour, 34, theme.INK, glow=0.5)
                canvas.text(words, rect.x, rect.y, theme.LABEL if at else theme.TITLE, colour, room=250)
        how = "" if answered.base else ", with a hint"
        news = f"{name} made it in {clock_text(answered.seconds)}{how}"
        news = f"{name} skipped. Here is one way" if answered.skipped else news
        paint_message(canvas, news, theme.CREAM)
