"""A long list shown a page at a time, by arrows or as tabs."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from game.ui import theme
from game.ui.controls import Control, Tile
from game.ui.geometry import Rect
from game.ui.layout import Box, Controls
from game.ui.theme import Colour

T = TypeVar("T")
_ARROW, _GAP = 52, 10
_ARROWS = ("Earlier", "left", -1, _ARROW + 10), ("More", "right", 1, 0)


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

    def controls(self, right: float, y: float, colour: Colour = theme.CYAN) -> Iterator[Control]:
        name = self._name
        for label, mark, way, inset in _ARROWS if self.has_more else ():
            rect, turn = Rect(right - inset - _ARROW / 2, y, _ARROW, _ARROW), partial(self.turn, way)
            yield Tile(f"{label} {name}", rect, turn, id=f"{name} {way:+}", mark=mark, colour=colour)

    def box(self, colour: Colour = theme.CYAN) -> Box | None:
        """Its arrows for a row, if it needs any."""
        arrows = Controls(
            lambda at: self.controls(at.right, at.y, colour), width=2 * _ARROW + _GAP, height=_ARROW
        )
        return arrows if self.has_more else None


class Tabs:
    """Names to choose one of, in even rows. If they need pages, the last place turns to the next."""

    def __init__(self, name: str, labels: Sequence[str], across: int, most: int) -> None:
        self._name, self._places = name, min(most, len(labels))
        self._pager = Pager(name, list(enumerate(labels)), most if len(labels) <= most else most - 1)
        self._rows = math.ceil(self._places / across)

    def height(self, first_row: Rect) -> float:
        return self._rows * (first_row.height + _GAP) - _GAP

    def controls(
        self, first_row: Rect, chosen: str | None, choose: Callable[[int], object], colour: Colour
    ) -> Iterator[Control]:
        rows = (first_row.moved(0, at * (first_row.height + _GAP)) for at in range(self._rows))
        places = [place for row in rows for place in row.columns(math.ceil(self._places / self._rows), _GAP)]
        for (at, label), rect in zip(self._pager.shown, places, strict=False):
            press = partial(choose, at)
            yield Tile(label, rect, press, id=f"{self._name} {at}", chosen=label == chosen, colour=colour)
        if self._pager.has_more:
            yield Tile("More…", places[-1], partial(self._pager.turn, 1), id=f"{self._name}s", colour=colour)
