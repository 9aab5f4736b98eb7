"""The chooser itself: a grid of games that scrolls, under the filters that narrow it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from game.art.cards import card_back
from game.art.picture import Picture
from game.game_filter import GameFilter
from game.scenes.chooser.tiles import GameTile, RulesTab
from game.scenes.poster import Poster
from game.ui import theme
from game.ui.controls import Control, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.fields import Choice, scrolled
from game.ui.geometry import CANVAS, Point, Rect, at_least
from game.ui.layout import Box, Controls, Panel, Paragraph, Slot, Text, column, row
from game.ui.scene import Scene
from game.ui.scrolling import Scroll

_FILTER, _CLEAR = at_least(height=56), at_least(56, 56)
_WIDE = 6
"""With so many tiles across, there is room to say how many games there are."""
_MARGIN = 9
"""Round each tile, where it glows."""
_LENGTHS = 3, 5, 10, 15, 20, 30, 60
_LONGEST_SEARCH = 30
_QUESTIONS = {"players": "How many players?", "minutes": "How long a deal?", "kind": "What kind of game?"}
_CAPTIONS = {"players": "Players", "minutes": "Length", "kind": "Kind"}


class GameChooser:
    """Its scene arranges its `box` for its `featured` game, lists its `scroll`, and passes on `update`."""

    def __init__(
        self, scene: Scene, posters: Sequence[Poster], across: int, down: int, game: str = ""
    ) -> None:
        """So many tiles are in sight at once. It opens on `game`, or else on the first."""
        self._scene, self._across, self._down = scene, across, down
        self.scroll = Scroll("games", CANVAS, CANVAS.height / down)
        self._wanted, self._game = GameFilter(), game
        self.show(posters)

    def show(self, posters: Sequence[Poster]) -> None:
        """The filters stay as they are."""
        self._posters = posters
        self._narrow()
        self._reveal()

    def _reveal(self) -> None:
        at = self.found.index(self.featured) if self.featured else 0
        self.scroll.reveal(self.scroll.row(at // self._across).y)
        self.scroll.update(math.inf)

    @property
    def featured(self) -> Poster | None:
        """The game last pointed at, if the filters have left it."""
        return next((each for each in self.found if each.game == self._game), next(iter(self.found), None))

    @property
    def _in_sight(self) -> list[Poster]:
        rows = (at for at in self.scroll.near() if self.scroll.shows(self.scroll.row(at).grown(-_MARGIN)))
        return [poster for at in rows for poster, _ in self._row(at)]

    # Filters.

    def _narrow(self) -> None:
        self.found = [poster for poster in self._posters if self._wanted.admits(poster, poster.kind)]
        self.scroll.rows = math.ceil(len(self.found) / self._across)

    def _want(self, key: str, value: Any) -> None:
        self._wanted = self._wanted._replace(**{key: value})
        self._narrow()
        self.scroll.go_to(0)
        self.scroll.update(math.inf)

    def _clear(self) -> None:
        self._wanted = GameFilter()
        self.show(self._posters)
        self._scene.focus = self.featured.game if self.featured else "search"

    def _answers(self, key: str) -> Mapping[object, str]:
        """Those that some game fits."""
        known = [poster for poster in self._posters if poster.kind]
        if key == "players":
            return {count: str(count) for count in sorted({count for each in known for count in each.seats})}
        if key == "kind":
            return {kind: kind.capitalize() for kind in sorted({poster.kind for poster in known})}
        bounds = {next((most for most in _LENGTHS if poster.minutes <= most), 0) for poster in known}
        return {most: f"Up to {most} min" for most in sorted(bounds - {0})}

    def _ask(self, key: str) -> None:
        now, labels = (
            getattr(self._wanted, key),
            {GameFilter._field_defaults[key]: "Any", **self._answers(key)},
        )
        size, across = (UNPLACED._replace(width=130), 6) if key == "players" else (UNPLACED, 3)
        answers = [
            Tile(label, size, partial(self._want, key, value), id=f"{key} {value}", chosen=value == now)
            for value, label in labels.items()
        ]
        window = self._scene.window
        window.open_scene(Question(window, _QUESTIONS[key], answers, theme.CYAN, across=across))

    def _filters(self) -> Box:
        has_company = any(poster.company for poster in self._posters)
        choices = []
        for key in (key for key in _QUESTIONS if not (key == "players" and has_company)):
            now, ask = getattr(self._wanted, key), partial(self._ask, key)
            value = self._answers(key).get(now, str(now)) if now else "Any"
            choices.append(
                Choice(_CAPTIONS[key], _FILTER, ask, id=f"by {key}", value=value, chosen=bool(now))
            )
        name, is_narrowed = self._wanted.name, any(self._wanted)
        search = self._scene.text_field(
            "search",
            "Search",
            _FILTER._replace(width=200),
            name,
            _LONGEST_SEARCH,
            partial(self._want, "name"),
        )
        clear = Tile("Show every game", _CLEAR, self._clear, id="every game", mark="cross", colour=theme.PINK)
        count = f"{f'{len(self.found)} of ' if is_narrowed else ''}{len(self._posters)} games"
        words = Text(
            count, theme.NOTE, theme.MIST, width=self._scene.look.width("00 of 00 games", theme.NOTE)
        )
        tally = Panel(words, theme.RULE, radius=14, padding=(20, 0)) if self._across >= _WIDE else None
        return row(*choices, Slot(search, grows=True), clear if is_narrowed else None, tally, gap=12)

    # Tiles.

    def _row(self, at: int) -> Iterator[tuple[Poster, Rect]]:
        places = (place.grown(-_MARGIN) for place in self.scroll.row(at).columns(self._across, 0))
        return zip(self.found[at * self._across :], places, strict=False)

    def box(
        self, pick: Callable[[str], object], chosen: str = "", read: Callable[[str], object] | None = None
    ) -> Box:
        """With `read`, the featured game has a button for its rules."""
        games: Box = Controls(partial(self._tiles, pick, chosen, read), grows=True)
        if not self.found:
            advice = Paragraph(
                "Change a filter, or clear them with the cross.", theme.STRONG, theme.MIST, "centre"
            )
            games = Panel(
                column(Text("No game fits all of that", theme.TITLE), advice, gap=12), radius=26, grows=True
            )
        return column(self._filters(), games, gap=2 * _MARGIN, grows=True)

    def _tiles(
        self, pick: Callable[[str], object], chosen: str, read: Callable[[str], object] | None, area: Rect
    ) -> Iterator[Control]:
        scroll, featured, area = self.scroll, self.featured, area.grown(_MARGIN)
        if area != scroll.area:
            scroll.area = area
            scroll.notch = scroll.step = area.height / self._down
            self._reveal()
        tiles = [
            GameTile(
                poster.title,
                rect,
                partial(pick, poster.game),
                id=poster.game,
                poster=poster,
                scene=self._scene,
                chosen=poster.game == chosen,
                is_featured=poster is featured,
            )
            for at in scroll.near()
            for poster, rect in self._row(at)
        ]
        yield from scrolled(scroll, tiles, theme.CYAN)
        if read and (tile := next((each for each in tiles if each.is_featured), None)):
            tab = Rect(tile.rect.right - 44, tile.rect.top + 21, 96, 50)
            if area.holds(Point(tab.x, tab.top + 4)) and tab.bottom < area.bottom:
                yield RulesTab("Rules", tab, partial(read, tile.id), id="rules", colour=tile.poster.accent)

    def pictures(self) -> list[Picture]:
        """Of the games that it opens on. The rest lie face down until they have been drawn."""
        _ = self._scene.placed  # which tells the scroll its area
        art = (picture for poster in self._in_sight for picture in poster.art())
        return [*art, *([card_back()] if len(self._posters) > len(self._in_sight) else [])]

    def update(self) -> None:
        if any(poster.game == self._scene.focus for poster in self.found):
            self._game = self._scene.focus
