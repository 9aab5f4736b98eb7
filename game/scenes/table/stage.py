"""The stage that a deal's results and a run's finale share: a ribbon, a podium, and the story beside it."""

from collections.abc import Callable, Iterable, Sequence

from game.art.fonts import Font
from game.art.headlines import GOLDEN, ICY, PALE
from game.art.lettering import width_of
from game.art.picture import Picture
from game.scenes.table.celebration import Celebration, Ending, results_pictures
from game.scenes.table.finishers import Finisher
from game.scenes.table.podium import Podium
from game.scenes.table.rain import paint_rain
from game.ui import theme
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.fireworks import Fireworks
from game.ui.geometry import MIDDLE, Rect
from game.ui.layout import Aligned, Box, Drawing, Item, Panel, column, padded, row, spring
from game.ui.look import USUAL_LOOK, Look
from game.ui.motion import overshoot
from game.ui.props import paint_ribbon
from game.ui.theme import Colour, Type
from game.ui.window import Window

_ASIDE_WIDTH = 420
"""Of what a plate beside the podium holds."""
_FLANKS = "left flank", "right flank"
_RIBBON = Rect(MIDDLE, 68, 940, 116)
_HEADLINE_SIZES, _RIBBON_ENDS = (68, 56, 46, 38), 250
_COLD, _SLATE = Colour.of("#0a1460").faded(0.42), Colour.of("#3d4a94")
_CONFETTI = Rect.between(420, 0, 1500, 640)


class Stage(Celebration):
    def __init__(
        self,
        window: Window,
        again: Callable[[], None],
        room: Backdrop,
        headline: str,
        finishers: Sequence[Finisher],
        cards: Sequence[Picture] = (),
    ) -> None:
        """The finishers come best first, and their poses tell what kind of ending it is."""
        poses = {each.pose for each in finishers}
        ending: Ending = "win" if "cheering" in poses else "defeat" if "sulking" in poses else "draw"
        super().__init__(window, again, cards, ending)
        self.is_defeat = ending == "defeat"
        self.backdrop = room._replace(has_table=False, light=0.45 if self.is_defeat else 0.72)
        self._headline, self._finishers = headline, finishers
        self._podium: tuple[Look, Podium] | None = None
        self._fireworks = Fireworks(window.settings)
        if self.is_happy:
            self._fireworks.confetti(_CONFETTI)

    def pictures(self) -> Iterable[Picture]:
        return results_pictures()

    def framed(self, corners: tuple[Item, Item], asides: tuple[Box | None, Box | None], foot: Box) -> Box:
        """For `arrange`. The corners flank the ribbon, and the asides hang under them."""
        left, right = (
            column(corner and Aligned(corner, side), aside and self._hung(aside), gap=16)
            for side, corner, aside in zip((-1, 1), corners, asides, strict=True)
        )
        left.name, right.name = _FLANKS
        top = row(Aligned(left, -1, -1), spring(), Aligned(right, 1, -1), grows=True)
        top.name = "stage"
        return padded(column(top, foot, gap=30), 24, 24)

    def _hung(self, aside: Box) -> Box:
        """Enlarged text gives way before it crowds the podium, which is taller where points have items."""
        most = 0 if any(each.scores for each in self._finishers) else 300
        usual, enlarged = (aside.height_in(_ASIDE_WIDTH, look) for look in (USUAL_LOOK, self.look))
        height = max(usual, min(enlarged, most))
        return Panel(Drawing(aside.paint, width=_ASIDE_WIDTH, height=height), padding=(20, 14))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fireworks.update(seconds)

    @property
    def podium(self) -> Podium:
        if not self._podium or self._podium[0] != self.look:
            above = [*(self.placed[name] for name in _FLANKS), _RIBBON]
            self._podium = self.look, Podium(self._finishers, self.placed["stage"], above, self.look)
        return self._podium[1]

    def paint_background(self, canvas: Canvas) -> None:
        if self.is_defeat:
            canvas.box(canvas.whole.grown(2), _COLD)
            with canvas.ambient():
                paint_rain(canvas, canvas.whole.grown(30), 70, self.drift, 1.7, 0.3)
        self.podium.paint_light(canvas, _SLATE if self.is_defeat else theme.GOLD, self.drift)
        self._fireworks.paint(canvas)
        super().paint_background(canvas)

    def paint_behind(self, canvas: Canvas) -> None:
        self.paint_podium(canvas)
        super().paint_behind(canvas)
        canvas.still(self._paint_ribbon, 0.7 + 0.3 * overshoot(self._entrance / 0.3))

    def paint_podium(self, canvas: Canvas) -> None:
        self.podium.paint(canvas, self._entrance, self.drift, self.counted_share, has_coins=self.is_happy)

    @property
    def _entrance(self) -> float:
        return 2 if self.window.settings.reduced_motion else self.age

    def _paint_ribbon(self, canvas: Canvas, scale: float) -> None:
        cloth, shades = (theme.RED, GOLDEN) if self.is_happy else (_SLATE, ICY if self.is_defeat else PALE)
        x, y, room, height = _RIBBON
        style, lines = _headline_lines(self._headline)
        for at, words in enumerate(lines):
            down = height * (at / 2 - 0.2) if lines[1:] else 0
            paint_ribbon(canvas, words, x, y + down, style, cloth, shades, room=room, scale=scale)


def _headline_lines(headline: str) -> tuple[Type, Sequence[str]]:
    """As large as fits on one ribbon, or else shared between two."""
    for style in (Type(Font.NAME, size) for size in _HEADLINE_SIZES):
        if width_of(headline, *style) < _RIBBON.width - _RIBBON_ENDS:
            return style, [headline]
    words = headline.split(" ")
    halves = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    return style, min(halves, key=lambda lines: max(width_of(each, *style) for each in lines), default=words)
