"""The chooser over another screen, for the places that have room only to name the game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from game.art.picture import Picture
from game.scenes.chooser.grid import GameChooser
from game.scenes.chooser.tiles import strip
from game.scenes.poster import Poster
from game.ui import theme
from game.ui.controls import Control, Tile
from game.ui.dialogs import Dialog
from game.ui.geometry import Rect
from game.ui.layout import Box, Pinned, column
from game.ui.scrolling import Scroll
from game.ui.window import Window

EVERY_GAME = "All games"
_PANEL = Rect.between(34, 70, 1886, 1010)
_EVERY = Rect(_PANEL.left + 180, _PANEL.top + 48, 300, 60)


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
        self._chooser = GameChooser(self, posters, 8, 2, now)
        self.focus = self._chooser.featured.game if self._chooser.featured else "close"

    def pictures(self) -> Iterable[Picture]:
        return self._chooser.pictures()

    def scrolls(self) -> list[Scroll]:
        return [self._chooser.scroll]

    def _choose(self, game: str) -> None:
        self.answer(partial(self._pick, game))

    def arranged_for(self) -> object:
        return self._chooser.featured

    def arrange(self) -> Box:
        games = column(
            self._chooser.box(self._choose, self._now), strip(self._chooser.featured, self.look), gap=20
        )
        return Pinned(games, _PANEL.inset(left=40, top=104, right=40, bottom=30))

    def own_controls(self) -> Iterator[Control]:
        yield from self.placed.controls
        if self._offers_all:
            every = partial(self._choose, "")
            yield Tile(EVERY_GAME, _EVERY, every, id="all games", icon="cards", chosen=not self._now)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._chooser.update()
