"""A long list shown a page at a time, by arrows or as tabs."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from game.ui import theme
from game.ui.controls import Tile
from game.ui.geometry import at_least
from game.ui.layout import Box, Confined, grid, row
from game.ui.theme import Colour

T = TypeVar("T")
_ARROW, _TAB, _GAP = at_least(52, 52), at_least(height=56), 10
_ARROWS = ("Earlier", "left", -1), ("More", "right", 1)


class Pager(Generic[T]):
    def __init__(self, name: str, entries: Sequence[T], a_page: int) -> None:
        self._name, self._entries, self._a_page = name, entries, a_page
        self._page, self._pages = 0, max(1, math.ceil(len(entries) / a_page))

    @property
    def shown(self) -> Sequence[T]:
        return self._entries[self._page * self._a_page :][: self._a_page]

    @property
    def has_more(self) -> bool:
        return self._pages > 1

    def turn(self, pages: int) -> None:
        """It wraps round, so that neither arrow ever vanishes from under the focus."""
        self._page = (self._page + pages) % self._pages

    def box(self, colour: Colour = theme.CYAN) -> Box | None:
        """Its arrows for a row, if it needs any."""
        name = self._name
        arrows = (
            Tile(
                f"{label} {name}",
                _ARROW,
                partial(self.turn, way),
                id=f"{name} {way:+}",
                mark=mark,
                colour=colour,
            )
            for label, mark, way in _ARROWS
        )
        return row(*arrows, gap=_GAP) if self.has_more else None


class Tabs:
    """Names to choose one of, in even rows. If they need pages, the last place turns to the next."""

    def __init__(self, name: str, labels: Sequence[str], across: int, most: int) -> None:
        self._name, self._places = name, min(most, len(labels))
        self._pager = Pager(name, list(enumerate(labels)), most if len(labels) <= most else most - 1)
        self._rows = math.ceil(self._places / across)

    def box(self, chosen: str | None, choose: Callable[[int], object], colour: Colour) -> Box:
        tab = partial(Tile, rect=_TAB, colour=colour)
        tiles: list[Box] = [
            Confined(tab(label, press=partial(choose, at), id=f"{self._name} {at}", chosen=label == chosen))
            for at, label in self._pager.shown
        ]
        if self._pager.has_more:
            tiles += [Box()] * (self._places - 1 - len(tiles))
            tiles.append(Confined(tab("More…", press=partial(self._pager.turn, 1), id=f"{self._name}s")))
        return grid(tiles, math.ceil(self._places / self._rows), _GAP)
