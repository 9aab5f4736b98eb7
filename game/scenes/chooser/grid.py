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
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.fields import Choice, scrolled
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.scrolling import Scroll

_FILTERS, _FILTER_WIDTH = 56, 300
_MARGIN = 9
"""Round each tile, where it glows."""
_LENGTHS = 3, 5, 10, 15, 20, 30, 60
_LONGEST_SEARCH = 30
_QUESTIONS = {"players": "How many players?", "minutes": "How long a deal?", "kind": "What kind of game?"}
_CAPTIONS = {"players": "Players", "minutes": "Length", "kind": "Kind"}


class GameChooser:
    """Its scene lists its `controls` and its `scroll`, and passes on `update` and `paint`."""

    def __init__(
        self, scene: Scene, posters: Sequence[Poster], area: Rect, across: int, down: int, game: str = ""
    ) -> None:
        """So many tiles are in sight at once. It opens on `game`, or else on the first."""
        self._scene, self._across, self._down = scene, across, down
        self._bar = Rect(area.x, area.top + _FILTERS / 2, area.width, _FILTERS)
        grid = area.grown(_MARGIN).inset(top=_FILTERS + 2 * _MARGIN)
        self.scroll = Scroll("games", grid, grid.height / down)
        self.scroll.notch = self.scroll.step
        self._wanted, self._game = GameFilter(), game
        self._drawn: set[tuple[str, ...]] = {()}
        self.show(posters)

    def show(self, posters: Sequence[Poster]) -> None:
        """The filters stay as they are."""
        self._posters = posters
        self._narrow()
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

    def _filters(self) -> Iterator[Control]:
        has_company = any(poster.company for poster in self._posters)
        keys = [key for key in _QUESTIONS if not (key == "players" and has_company)]
        room = min(self._bar.width - _FILTERS - 12, (_FILTER_WIDTH + 12) * (len(keys) + 1))
        *places, box = self._bar.inset(right=self._bar.width - room).columns(len(keys) + 1, 12)
        for key, rect in zip(keys, places, strict=True):
            now = getattr(self._wanted, key)
            value = self._answers(key).get(now, str(now)) if now else "Any"
            ask = partial(self._ask, key)
            yield Choice(_CAPTIONS[key], rect, ask, id=f"by {key}", value=value, chosen=bool(now))
        search = partial(self._want, "name")
        yield self._scene.text_field("search", "Search", box, self._wanted.name, _LONGEST_SEARCH, search)
        if any(self._wanted):
            rect = Rect(box.right + 12 + _FILTERS / 2, box.y, _FILTERS, _FILTERS)
            yield Tile("Show every game", rect, self._clear, id="every game", mark="cross", colour=theme.PINK)

    # Tiles.

    def _row(self, at: int) -> Iterator[tuple[Poster, Rect]]:
        places = (place.grown(-_MARGIN) for place in self.scroll.row(at).columns(self._across, 0))
        return zip(self.found[at * self._across :], places, strict=False)

    def controls(
        self, pick: Callable[[str], object], chosen: str = "", read: Callable[[str], object] | None = None
    ) -> Iterator[Control]:
        """With `read`, the featured game has a button for its rules."""
        scene, featured, tiles = self._scene, self.featured, []
        for poster, rect in (place for at in self.scroll.near() for place in self._row(at)):
            tile = GameTile(
                poster.title,
                rect,
                partial(pick, poster.game),
                id=poster.game,
                poster=poster if poster.cards in self._drawn else poster._replace(cards=()),
                time=scene.drift,
                chosen=poster.game == chosen,
                is_lit=poster is featured and scene.focus == "rules",
            )
            tiles.append(tile)
        yield from (*scrolled(self.scroll, tiles, theme.CYAN), *self._filters())
        if (
            read
            and featured
            and (tile_of := next((each for each in tiles if each.id == featured.game), None))
        ):
            tab = Rect(tile_of.rect.right - 44, tile_of.rect.top + 21, 96, 50)
            if self.scroll.area.holds(Point(tab.x, tab.top + 4)) and tab.bottom < self.scroll.area.bottom:
                yield RulesTab("Rules", tab, partial(read, featured.game), id="rules", colour=featured.accent)

    def pictures(self) -> list[Picture]:
        """Of the games that it opens on. The rest lie face down until `update` has drawn them."""
        self._drawn.update(poster.cards for poster in self._in_sight)
        faces = (card for poster in self._in_sight for card in poster.pictures())
        return [*faces, *([card_back()] if len(self._posters) > len(self._in_sight) else [])]

    def update(self) -> None:
        if any(poster.game == self._scene.focus for poster in self.found):
            self._game = self._scene.focus
        cache, density = self._scene.window.picture_cache, self._scene.window.scene_canvas.density
        if poster := next((each for each in self._in_sight if each.cards not in self._drawn), None):
            # A card a frame, so that scrolling stays smooth.
            if missing := next(
                (card for card in poster.pictures() if not cache.is_ready(card, density)), None
            ):
                cache.image(missing, density)
            if not missing or not cache.is_ready(missing, density):  # without a cache it never will be
                self._drawn.add(poster.cards)

    def paint(self, canvas: Canvas) -> None:
        count, bar = f"{len(self._posters)} games", self._bar
        if bar.width > 5 * _FILTER_WIDTH:
            words = f"{len(self.found)} of {count}" if any(self._wanted) else count
            canvas.text(words, bar.right, bar.y, theme.STRONG, theme.MIST, align="right", room=_FILTER_WIDTH)
        if not self.found:
            area = self.scroll.area.grown(-_MARGIN)
            canvas.panel(area, radius=30, fill=theme.INK)
            canvas.text("No game fits all of that", area.x, area.y - 26, theme.TITLE)
            canvas.text(
                "Change a filter, or clear them with the cross.",
                area.x,
                area.y + 30,
                theme.STRONG,
                theme.MIST,
            )
