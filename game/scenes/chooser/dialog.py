"""The chooser over another screen, for the places that have room only to name the game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from game.art.picture import Picture
from game.scenes.chooser.grid import GameChooser
from game.scenes.chooser.tiles import paint_strip
from game.scenes.poster import Poster
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.dialogs import Dialog
from game.ui.geometry import Rect
from game.ui.scrolling import Scroll
from game.ui.window import Window

EVERY_GAME = "All games"
_PANEL = Rect.between(34, 96, 1886, 984)
_GAMES, _STRIP = Rect.between(74, 204, 1846, 824), Rect.between(74, 846, 1846, 950)
_EVERY = Rect(_GAMES.left + 150, _PANEL.top + 56, 300, 60)


class GameDialog(Dialog):
    dimming = 0.7

    def __init__(
        self,
        window: Window,
        title: str,
        posters: Sequence[Poster],
        now: str,
        pick: Callable[[str], object],
        *,
        offers_all: bool = False,
    ) -> None:
        """If it `offers_all`, that answer is given as an empty id."""
        super().__init__(window, title, _PANEL, theme.CYAN)
        self._now, self._pick, self._offers_all = now, pick, offers_all
        self._chooser = GameChooser(self, posters, _GAMES, 8, 2, now)
        self.focus = self._chooser.featured.game if self._chooser.featured else "close"

    def pictures(self) -> Iterable[Picture]:
        return self._chooser.pictures()

    def scrolls(self) -> list[Scroll]:
        return [self._chooser.scroll]

    def _choose(self, game: str) -> None:
        self.answer(partial(self._pick, game))

    def own_controls(self) -> Iterator[Control]:
        yield from self._chooser.controls(self._choose, self._now)
        if self._offers_all:
            every = partial(self._choose, "")
            yield Tile(EVERY_GAME, _EVERY, every, id="all games", icon="cards", chosen=not self._now)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._chooser.update()

    def paint_behind(self, canvas: Canvas) -> None:
        self._chooser.paint(canvas)
        if poster := self._chooser.featured:
            canvas.still(paint_strip, poster, _STRIP)
