"""More games: every game, with a search and filters. Those without a cabinet in the hall come first."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from game.art.picture import Picture
from game.scenes import routes
from game.scenes.chooser.grid import GameChooser
from game.scenes.chooser.tiles import strip
from game.scenes.menu.overview import read_overview
from game.scenes.menu.stands import game_stands
from game.scenes.poster import Poster
from game.ui import theme
from game.ui.layout import Box, column, padded
from game.ui.pane import TitleSign
from game.ui.plates import GAP, page
from game.ui.scene import Scene
from game.ui.scrolling import Scroll
from game.ui.window import Window


class Library(Scene):
    title_sign = TitleSign("MORE GAMES", theme.CYAN)

    def __init__(self, window: Window, posters: Sequence[Poster]) -> None:
        super().__init__(window)
        self._chooser = GameChooser(self, _in_order(posters), 8, 2)
        self.focus = self._chooser.found[0].game

    def resume(self) -> None:
        super().resume()
        self._chooser.show(_in_order(read_overview(self.window.home).posters))

    def pictures(self) -> Iterable[Picture]:
        return self._chooser.pictures()

    def scrolls(self) -> list[Scroll]:
        return [self._chooser.scroll]

    def drop(self, file: Path) -> None:
        self.window.go(routes.Dropped(file))

    def arranged_for(self) -> object:
        return self._chooser.featured

    def arrange(self) -> Box:
        go = self.window.go
        games = self._chooser.box(
            lambda game: go(routes.Setup(game)), read=lambda game: go(routes.Rules(game))
        )
        return page(
            padded(column(games, strip(self._chooser.featured, self.look), gap=GAP), 10, 0), self.back
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._chooser.update()


def _in_order(posters: Sequence[Poster]) -> list[Poster]:
    return sorted(posters, key=lambda poster: poster.game in game_stands())
